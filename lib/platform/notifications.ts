import browser from 'webextension-polyfill';

const PAGE = 'options.html#';

/** A click opens the options page at the route. The id holds the route, since the worker may be gone by then. */
export async function notify(route: string, title: string, message: string): Promise<void> {
  const iconUrl = browser.runtime.getURL(browser.runtime.getManifest().icons?.[128] ?? '');
  await browser.notifications.create(PAGE + route, { type: 'basic', iconUrl, title, message });
}

export function openClickedNotifications(): void {
  browser.notifications.onClicked.addListener(async (id) => {
    if (!id.startsWith(PAGE)) return;
    await browser.tabs.create({ url: browser.runtime.getURL(id) });
    await browser.notifications.clear(id);
  });
}

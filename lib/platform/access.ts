import browser from 'webextension-polyfill';

/** The user can take it away at any time, and every request then fails as if its host were down. */
export const hasHostAccess = (): Promise<boolean> =>
  browser.permissions.contains({ origins: ['http://*/*', 'https://*/*'] });

export function onHostAccessChanged(listener: (isGranted: boolean) => void): void {
  const { onAdded, onRemoved } = browser.permissions;
  for (const event of [onAdded, onRemoved]) event.addListener(() => void hasHostAccess().then(listener));
}

/** Only whether there are any: their values go nowhere. */
export const hasCookies = async (url: string): Promise<boolean> => (await browser.cookies.getAll({ url })).length > 0;

import browser, { type Tabs } from 'webextension-polyfill';

export interface Tab {
  id: number;
  /** Empty where the browser keeps it from us. */
  url: string;
  title: string;
  loading: boolean;
  /** Firefox: the tab has cookies of its own, which the background's requests do not carry. */
  inContainer: boolean;
}

export const toTab = ({ id = -1, url = '', title = '', status, cookieStoreId }: Tabs.Tab): Tab => ({
  id,
  url,
  title,
  loading: status === 'loading',
  inContainer: cookieStoreId !== undefined && cookieStoreId !== 'firefox-default',
});

/** Undefined when it was closed. */
export const getTab = (tabId: number): Promise<Tab | undefined> => browser.tabs.get(tabId).then(toTab, () => undefined);

export const activeTab = async (): Promise<Tab | undefined> =>
  (await browser.tabs.query({ active: true, currentWindow: true })).map(toTab)[0];

export const allTabs = async (): Promise<Tab[]> => (await browser.tabs.query({})).map(toTab);

export const openTab = async (url: string): Promise<Tab> => toTab(await browser.tabs.create({ url }));

export const openOptions = (route: string): Promise<Tab> => openTab(browser.runtime.getURL(`/options.html#${route}`));

export async function focusTab(tabId: number): Promise<void> {
  const { windowId } = await browser.tabs.update(tabId, { active: true });
  if (windowId !== undefined) await browser.windows.update(windowId, { focused: true });
}

const POLL_MS = 25;

/** Waits until a tab has loaded such an address or is closed, but no longer than it is told. */
export async function untilShown(tabId: number, isMeant: (url: string) => boolean, patienceMs: number): Promise<void> {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; ) {
    const tab = await getTab(tabId);
    if (!tab || (!tab.loading && isMeant(tab.url))) return;
    await new Promise((done) => setTimeout(done, POLL_MS));
  }
}

export const mayAccess = ({ protocol, hostname }: URL): Promise<boolean> =>
  browser.permissions.contains({ origins: [`${protocol}//${hostname}/*`] });

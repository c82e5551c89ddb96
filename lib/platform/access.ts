import browser from 'webextension-polyfill';
import { listen } from './listen';

const WEB = ['http://*/*', 'https://*/*'];

/** The user can take it away at any time, and every request then fails as if its host were down. */
export const hasHostAccess = (): Promise<boolean> => browser.permissions.contains({ origins: WEB });

/** The browser asks the user. Call it straight from a click. Firefox's own switch knows only the manifest's pattern. */
export const requestHostAccess = (): Promise<boolean> =>
  browser.permissions.request({ origins: import.meta.env.FIREFOX ? ['<all_urls>'] : WEB });

/** Tells whether there is access, now and at each change, until the signal aborts. */
export function watchHostAccess(listener: (isGranted: boolean) => void, signal: AbortSignal): void {
  const look = (): void => void hasHostAccess().then(listener);
  listen(signal, browser.permissions.onAdded, look);
  listen(signal, browser.permissions.onRemoved, look);
  look();
}

export function onHostAccessChanged(listener: (isGranted: boolean) => void): void {
  const { onAdded, onRemoved } = browser.permissions;
  for (const event of [onAdded, onRemoved]) event.addListener(() => void hasHostAccess().then(listener));
}

/** With first-party isolation on, Firefox refuses a question about cookies that names no first party. */
const UNISOLATED = import.meta.env.FIREFOX ? { firstPartyDomain: '' } : {};

/** Only whether there are any: their values go nowhere. */
export const hasCookies = async (url: string): Promise<boolean> =>
  (await browser.cookies.getAll({ url, ...UNISOLATED })).length > 0;

/** Firefox lists only the containers that have a tab open, and numbers them all from 1. */
const CONTAINERS = Array.from({ length: 20 }, (_, index) => `firefox-container-${index + 1}`);

/** Whether Firefox holds cookies for an address in a container or under first-party isolation, which our requests lack. */
export async function hasCookiesOutOfReach(url: string): Promise<boolean> {
  const open = (await browser.cookies.getAllCookieStores()).map(({ id }) => id);
  const found = await Promise.allSettled(
    [...new Set([...open, ...CONTAINERS])].map((storeId) =>
      browser.cookies.getAll({ url, storeId, firstPartyDomain: null }),
    ),
  );
  return found
    .flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
    .some(({ storeId, firstPartyDomain }) => storeId !== 'firefox-default' || firstPartyDomain);
}

import browser, { type Cookies, type WebRequest } from 'webextension-polyfill';
import { registrableDomain } from '../links/site';
import { listen } from './listen';

const hostOf = ({ domain }: Cookies.Cookie): string => domain.replace(/^\./, '');

function put(cookie: Cookies.Cookie): Promise<unknown> {
  const { domain, hostOnly, session: _, ...rest } = cookie;
  const url = `${cookie.secure ? 'https' : 'http'}://${hostOf(cookie)}${cookie.path}`;
  return browser.cookies.set({ ...rest, url, ...(!hostOnly && { domain }) });
}

/**
 * Chromium obeys Clear-Site-Data before a rule can remove that header. Until the signal ends it, this puts back the
 * cookies of a site that sends the header to a tab. Word of the header and of the loss comes in either order.
 */
export function keepCookies(tabId: number, signal: AbortSignal): void {
  const clearingSites = new Set<string>();
  const lost = new Set<Cookies.Cookie>();

  function restore(): void {
    const cleared = [...lost].filter((cookie) => clearingSites.has(registrableDomain(hostOf(cookie))));
    for (const cookie of cleared) lost.delete(cookie);
    void Promise.allSettled(cleared.map(put));
  }
  function noteHeaders({ url, responseHeaders }: WebRequest.OnHeadersReceivedDetailsType): void {
    if (!responseHeaders?.some(({ name }) => name.toLowerCase() === 'clear-site-data')) return;
    clearingSites.add(registrableDomain(new URL(url).hostname));
    restore();
  }
  function noteChange({ cookie, removed, cause }: Cookies.OnChangedChangeInfoType): void {
    if (!removed || cause !== 'explicit') return;
    lost.add(cookie);
    restore();
  }

  const filter = { urls: ['http://*/*', 'https://*/*'], tabId };
  listen(signal, browser.webRequest.onHeadersReceived, noteHeaders, filter, ['responseHeaders']);
  listen(signal, browser.cookies.onChanged, noteChange);
}

import browser, { type WebRequest } from 'webextension-polyfill';

/** What fetch hides: the answer behind an opaque redirect, and why a request failed. */
export interface RequestEvent {
  redirect?: { status: number; statusLine: string; headers: Record<string, string>; url?: string };
  error?: string;
}

/** The fragment reaches the browser's listeners and rules, and not the server. */
export const TAG = '#linksweep-';

const waiting = new Map<string, (event: RequestEvent) => void>();
const isFirefox = import.meta.env.FIREFOX;

const tagOf = (url: string): string => url.slice(url.lastIndexOf(TAG));

function onRedirect(details: WebRequest.OnHeadersReceivedDetailsType | WebRequest.OnBeforeRedirectDetailsType): void {
  const { url, statusCode: status, statusLine, responseHeaders = [] } = details;
  const tag = tagOf(url);
  const tell = waiting.get(tag);
  if (!tell || status < 300 || status > 399) return;
  const headers: Record<string, string> = Object.create(null);
  for (const { name, value = '' } of responseHeaders) headers[name.toLowerCase()] ??= value;
  const target = 'redirectUrl' in details ? details.redirectUrl.replace(tag, '') : undefined;
  tell({ redirect: { status, statusLine, headers, url: target } });
}

/** Chromium ends each redirect that is not followed with this error, which says nothing. */
function onError({ url, error }: WebRequest.OnErrorOccurredDetailsType): void {
  if (error !== 'net::ERR_ABORTED') waiting.get(tagOf(url))?.({ error });
}

let users = 0;

/** Listens until the signal aborts. A listener that stayed would wake the worker for ordinary browsing. */
export function listenToRequests(signal: AbortSignal): void {
  const { onBeforeRedirect, onHeadersReceived, onErrorOccurred } = browser.webRequest;
  if (users++ === 0) {
    const filter: WebRequest.RequestFilter = { urls: ['<all_urls>'], types: ['xmlhttprequest'], tabId: -1 };
    // Chromium tells of redirects alone, which spares an event for every other answer.
    if (isFirefox) onHeadersReceived.addListener(onRedirect, filter, ['responseHeaders']);
    else onBeforeRedirect.addListener(onRedirect, filter, ['responseHeaders', 'extraHeaders']);
    onErrorOccurred.addListener(onError, filter);
  }
  signal.addEventListener('abort', () => {
    if (--users > 0) return;
    (isFirefox ? onHeadersReceived : onBeforeRedirect).removeListener(onRedirect);
    onErrorOccurred.removeListener(onError);
  });
}

export interface Expectation {
  /** The event may come after fetch has settled, or never. */
  within(ms: number): Promise<RequestEvent>;
  close(): void;
}

export function expectEvent(tag: string): Expectation {
  const { promise, resolve } = Promise.withResolvers<RequestEvent>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  waiting.set(tag, resolve);
  return {
    within(ms) {
      timer = setTimeout(() => resolve({}), ms);
      return promise;
    },
    close() {
      clearTimeout(timer);
      waiting.delete(tag);
    },
  };
}

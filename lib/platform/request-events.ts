import browser, { type WebRequest } from 'webextension-polyfill';

/** What fetch hides: the answer behind an opaque redirect, its cookies, and why a request failed. */
export interface RequestEvent {
  answer?: { status: number; statusLine: string; headers: WebRequest.HttpHeaders; redirectUrl?: string };
  error?: string;
}

/** The fragment reaches the browser's listeners and rules, and not the server. */
export const TAG = '#linksweep-';

const FILTER: WebRequest.RequestFilter = { urls: ['<all_urls>'], types: ['xmlhttprequest'], tabId: -1 };
const waiting = new Map<string, (event: RequestEvent) => void>();
let users = 0;
let hearsAll = false;

const tagOf = (url: string): string => url.slice(url.lastIndexOf(TAG));

function onAnswer(details: WebRequest.OnHeadersReceivedDetailsType | WebRequest.OnBeforeRedirectDetailsType): void {
  const { url, statusCode: status, statusLine, responseHeaders: headers = [] } = details;
  const tag = tagOf(url);
  const redirectUrl = 'redirectUrl' in details ? details.redirectUrl.replace(tag, '') : undefined;
  waiting.get(tag)?.({ answer: { status, statusLine, headers, redirectUrl } });
}

/** Chromium ends each redirect that is not followed with this error, which says nothing. */
function onError({ url, error }: WebRequest.OnErrorOccurredDetailsType): void {
  if (error !== 'net::ERR_ABORTED') waiting.get(tagOf(url))?.({ error });
}

export const hearsAllAnswers = (): boolean => hearsAll;

/** Hears of every answer from now on, and not only of redirects. */
export function hearAllAnswers(): void {
  if (users === 0 || hearsAll) return;
  hearsAll = true;
  browser.webRequest.onHeadersReceived.addListener(
    onAnswer,
    FILTER,
    import.meta.env.FIREFOX ? ['responseHeaders'] : ['responseHeaders', 'extraHeaders'],
  );
}

/** Listens until the signal aborts. A listener that stayed would wake the worker for ordinary browsing. */
export function listenToRequests(signal: AbortSignal): void {
  const { onBeforeRedirect, onHeadersReceived, onErrorOccurred } = browser.webRequest;
  if (users++ === 0) {
    // Chromium can tell of redirects alone, which spares an event for every other answer.
    if (import.meta.env.FIREFOX) hearAllAnswers();
    else onBeforeRedirect.addListener(onAnswer, FILTER, ['responseHeaders', 'extraHeaders']);
    onErrorOccurred.addListener(onError, FILTER);
  }
  signal.addEventListener('abort', () => {
    if (--users > 0) return;
    hearsAll = false;
    onBeforeRedirect.removeListener(onAnswer);
    onHeadersReceived.removeListener(onAnswer);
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
      // A busy worker gets its events seconds late. The answer to a call queues behind them.
      timer = setTimeout(() => browser.runtime.getPlatformInfo().finally(() => resolve({})), ms);
      return promise;
    },
    close() {
      clearTimeout(timer);
      waiting.delete(tag);
    },
  };
}

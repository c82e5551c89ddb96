import browser from 'webextension-polyfill';
import { type Answer, failed, type HopRequest, type Transport } from '../check/transport';
import { isSecureOrigin } from '../links/site';
import type { Run } from '../model/run';
import { hasCookiesOutOfReach } from './access';
import { keepCookies } from './cookie-keeper';
import { CookieRelay } from './cookie-relay';
import { type Exchange, exchange } from './exchange';
import { hearAllAnswers, listenToRequests } from './request-events';
import { addRequestRules, tagFor } from './request-rules';

const NO_TAB = -1;
/** The statuses after which Chromium holds back an extension's requests to a path, without a word. */
const THROTTLING = new Set([500, 503, 509]);

let serial = 0;

/** Firefox fetches no file, whatever the user allows. */
const canReadFiles = async (): Promise<boolean> =>
  !import.meta.env.FIREFOX && browser.extension.isAllowedFileSchemeAccess();

const pathOf = (url: string): string => url.split('?', 1)[0] ?? url;

const isSilent = ({ failure, statusText }: Answer): boolean =>
  failure === 'blocked' && statusText === failed('blocked', 0).statusText;

/** What a server that wants HTTP authentication or a client certificate answers to a request without credentials. */
const lacksCredentials = ({ status, headers, failure }: Answer, isFirst: boolean): boolean =>
  status === 401
    ? 'www-authenticate' in headers
    : isFirst && (status === 400 || status === 403 || failure === 'certificate' || failure === 'other');

/** A transport over the browser's own network stack, for one run and until the signal aborts. */
export async function connect({ id, kind, settings }: Run, signal: AbortSignal): Promise<Transport> {
  const inFlight = new Set<AbortController>();
  const relay = new CookieRelay(signal);
  /** Whether an origin has shown that cookies are enough, or that it needs the browser's other credentials too. */
  const origins = new Map<string, 'relayed' | 'direct'>();
  const failingPaths = new Set<string>();
  let keepsCookies = false;
  signal.addEventListener('abort', () => {
    for (const abort of inFlight) abort.abort();
  });
  if (!signal.aborted) listenToRequests(signal);
  await addRequestRules(id, settings.userAgent, signal);

  async function send(
    request: HopRequest,
    credentials: RequestCredentials,
    slot?: number,
    onHeaders?: Exchange['onHeaders'],
    isSecondTry = false,
  ): Promise<Answer> {
    if (signal.aborted) return failed('other', 0);
    const abort = new AbortController();
    inFlight.add(abort);
    const answer = await exchange({
      request,
      credentials,
      abort,
      onHeaders,
      tag: tagFor(id, ++serial, request.asPage, slot),
    });
    inFlight.delete(abort);
    if (THROTTLING.has(answer.status)) failingPaths.add(pathOf(request.url));
    if (!isSilent(answer)) return answer;
    if (request.url.startsWith('file:')) return (await canReadFiles()) ? failed('no-file', answer.ms) : answer;
    if (failingPaths.has(pathOf(request.url))) return failed('throttled', answer.ms);
    // A redirect without a target is opaque too, and has no event of its own. Or the event was only late.
    hearAllAnswers();
    return isSecondTry ? answer : send(request, credentials, slot, onHeaders, true);
  }

  async function sendRelayed(request: HopRequest, url: URL): Promise<Answer> {
    const slot = await relay.prepare(url);
    if (slot !== undefined) hearAllAnswers();
    const answer = await send(request, 'omit', slot, {
      always: slot !== undefined,
      take: (headers) => relay.take(url, headers),
    });
    const isFirst = !origins.has(url.origin);
    if (!lacksCredentials(answer, isFirst)) {
      if (isFirst && !answer.failure) origins.set(url.origin, 'relayed');
      return answer;
    }
    if (!keepsCookies) keepCookies(NO_TAB, signal);
    keepsCookies = true;
    const direct = await send(request, 'include');
    if (direct.status !== answer.status) origins.set(url.origin, 'direct');
    else if (isFirst) origins.set(url.origin, 'relayed');
    return direct;
  }

  /** A bookmark belongs to no container, so its login may be in any. */
  async function confirmInFirefox(request: HopRequest): Promise<Answer> {
    const answer = await send(request, 'include');
    const isMissing = answer.status === 404 || answer.status === 410;
    return isMissing && (await hasCookiesOutOfReach(request.url)) ? { ...answer, missesLogin: true } : answer;
  }

  return (request) => {
    if (!request.cookies) return send(request, 'omit');
    if (import.meta.env.FIREFOX && kind === 'bookmarks') return confirmInFirefox(request);
    const url = import.meta.env.FIREFOX ? undefined : new URL(request.url);
    if (!url || !isSecureOrigin(url) || origins.get(url.origin) === 'direct') return send(request, 'include');
    return sendRelayed(request, url).catch(() => failed('other', 0));
  };
}

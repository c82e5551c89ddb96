import { parseAddress, withoutFragment } from '../links/address';
import { isOutsideDns } from '../links/site';
import type { Facts, Failure } from '../model/observation';
import type { Reason } from '../model/verdict';
import type { Chain } from './chain';
import { anchorName, hasAnchor } from './fragments';
import { isLoginAddress } from './signs/login';
import { isErrorAddress, mayDiscussErrors } from './signs/not-found';
import { isParked, isParkingAddress } from './signs/parking';
import { distrustsStatus, ignoresFragment } from './signs/quirks';
import { isRedirect, isSuccess } from './transport';

const MAX_BROWSER_REDIRECTS = 20;
const ASSET = /\.(png|jpe?g|gif|webp|avif|svg|ico|css|m?js|woff2?|mp[34]|webm)(\?|$)/i;

const FAILURES: Record<Failure, Reason> = {
  dns: 'dns',
  refused: 'refused',
  dropped: 'network-error',
  timeout: 'timeout',
  certificate: 'certificate',
  blocked: 'blocked-by-browser',
  throttled: 'unavailable',
  'unsafe-redirect': 'unsupported-scheme',
  strained: 'network-error',
  'told-to-wait': 'rate-limited',
  'no-file': 'not-found',
  other: 'network-error',
};

/** An error that is not listed may be about the way we asked, and tells nothing for sure. */
const STATUSES: Record<number, Reason> = {
  204: 'empty',
  205: 'empty',
  300: 'multiple-choices',
  400: 'client-error',
  401: 'login-required',
  402: 'forbidden',
  403: 'forbidden',
  404: 'not-found',
  407: 'login-required',
  408: 'timeout',
  410: 'gone',
  414: 'client-error',
  422: 'client-error',
  423: 'forbidden',
  429: 'rate-limited',
  451: 'forbidden',
  500: 'server-error',
  502: 'unavailable',
  503: 'unavailable',
  504: 'unavailable',
  511: 'login-required',
  520: 'unavailable',
  521: 'unavailable',
  522: 'unavailable',
  523: 'unavailable',
  524: 'unavailable',
};

function is(sign: (url: URL) => boolean, address: string): boolean {
  const url = parseAddress(address);
  return url !== undefined && sign(url);
}

/** Whether a redirect took the link to an address with a sign that its own does not have. */
const wasSentTo = (sign: (url: URL) => boolean, { url, end }: Chain): boolean =>
  withoutFragment(url) !== end && is(sign, end) && !is(sign, url);

function failureReason(failure: Failure, { vouched, url }: Facts): Reason {
  const needsWitness = failure === 'dns' || failure === 'refused';
  return needsWitness && (!vouched || is(isOutsideDns, url)) ? 'network-error' : FAILURES[failure];
}

function statusReason({ status, url }: Facts): Reason | undefined {
  if (isSuccess(status)) return STATUSES[status];
  if (is((address) => distrustsStatus(address, status), url)) return 'bot-wall';
  return STATUSES[status] ?? (isRedirect(status) ? 'bad-redirect' : 'unusual-status');
}

function contentReason(chain: Chain, { evidence, title = '' }: Facts, savedTitle?: string): Reason | undefined {
  if (evidence?.portal || wasSentTo(isLoginAddress, chain)) return 'login-required';
  if (!evidence) return undefined;
  // Whoever links to a login or error page by its name gets what they meant.
  if (evidence.login && !is(isLoginAddress, chain.url)) return 'login-required';
  if (isParked(evidence, title, savedTitle)) return 'parked';
  const saysNotFound = evidence.notFound === 'sure' || (evidence.notFound && wasSentTo(isErrorAddress, chain));
  return saysNotFound && !is(mayDiscussErrors, chain.url) ? 'soft-404' : undefined;
}

/** A login page that rejects us, or that only the intranet reaches, says nothing about the page behind it. */
const AT_THE_LOGIN = new Set<Reason>(['action-link', 'client-error', 'server-error', 'dns', 'refused']);

/** What is wrong with a chain by its own answers, if anything. */
export function faultOf(chain: Chain, savedTitle?: string): Reason | undefined {
  const fault = faultAtEnd(chain, savedTitle);
  return fault && AT_THE_LOGIN.has(fault) && wasSentTo(isLoginAddress, chain) ? 'login-required' : fault;
}

function faultAtEnd(chain: Chain, savedTitle?: string): Reason | undefined {
  const last = chain.hops.at(-1);
  if (chain.stop || !last) return chain.stop?.reason;
  if (wasSentTo(isParkingAddress, chain)) return 'parked';
  if (last.failure) return failureReason(last.failure, last);
  if (last.wall || last.evidence?.wall) return 'bot-wall';
  if (last.missesLogin) return 'login-required';
  // Sites set a cookie, send the visitor on, and reject one who comes without it.
  if (last.status === 400 && chain.hops.some((hop) => hop !== last && hop.setsCookie && !hop.cookies))
    return 'needs-cookies';
  const fault = statusReason(last) ?? contentReason(chain, last, savedTitle);
  if (fault || chain.hops.length <= MAX_BROWSER_REDIRECTS) return fault;
  const redirects = chain.hops.filter((hop) => isRedirect(hop.status)).length;
  return redirects > MAX_BROWSER_REDIRECTS ? 'too-long-for-browsers' : undefined;
}

/** For what a page embeds: a server that answers every address with its app does so for a missing picture too. */
export const assetFault = ({ hops, end }: Chain): Reason | undefined =>
  hops.at(-1)?.evidence?.shell && ASSET.test(end) ? 'soft-404' : undefined;

/** What is wrong with the fragment of a chain that ends well. */
export function fragmentFault({ hops, fragment, end }: Chain): Reason | undefined {
  const page = hops.at(-1);
  const name = anchorName(fragment);
  if (name === undefined || !page?.anchors || hasAnchor(page.anchors, name)) return undefined;
  if (is((url) => ignoresFragment(url, name), end)) return undefined;
  if (page.partial) return 'too-large';
  return page.evidence?.shell && !page.rendered ? 'needs-scripts' : 'missing-fragment';
}

/** How a chain that ends well got there. */
export function arrivalOf({ hops }: Chain): 'reachable' | 'moved' | 'redirected' {
  const redirects = hops.filter((hop) => hop.next !== undefined && !hop.invented);
  if (redirects.length === 0) return 'reachable';
  return redirects.every(({ status }) => status === 301 || status === 308) ? 'moved' : 'redirected';
}

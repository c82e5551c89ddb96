import { getDomain } from 'tldts';

const PRIVATE_IPV4 = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;
const PRIVATE_IPV6 = /^\[(::1?\]|f[cd][\da-f]{2}:|fe[89a-f][\da-f]:)/;
const MAPPED_IPV4 = /^\[::(?:ffff:)?([\da-f]{1,4}):[\da-f]{1,4}\]$/;
const PRIVATE_SUFFIXES = [
  'localhost',
  'local',
  'internal',
  'intranet',
  'lan',
  'home',
  'corp',
  'localdomain',
  'home.arpa',
];

/** Judged by the host as written, in the form that `URL.hostname` gives. */
export function isPrivateHost(hostname: string): boolean {
  if (hostname.startsWith('[')) {
    const high = MAPPED_IPV4.exec(hostname)?.[1];
    if (high === undefined) return PRIVATE_IPV6.test(hostname);
    const octets = Number.parseInt(high, 16);
    return PRIVATE_IPV4.test(`${octets >> 8}.${octets & 255}.`);
  }
  if (/^[\d.]+$/.test(hostname)) return PRIVATE_IPV4.test(hostname);
  const name = hostname.replace(/\.$/, '');
  return !name.includes('.') || PRIVATE_SUFFIXES.some((suffix) => name.endsWith(`.${suffix}`));
}

/** Names that only a special browser or resolver finds. */
export const isOutsideDns = ({ hostname }: URL): boolean => /\.(onion|i2p|loki|eth|bit|alt)\.?$/.test(hostname);

/** Browsers trust loopback as they do https:. */
export const isSecureOrigin = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' || /^((.*\.)?localhost\.?|127\.[\d.]+|\[::1\])$/.test(hostname);

/** The name that somebody registered: `example.co.uk` for `www.example.co.uk`. */
export const registrableDomain = (hostname: string): string => getDomain(hostname) ?? hostname;

export const withoutWww = (host: string): string => host.replace(/^www\./, '');

/** Whether an address is on an origin, its https upgrade or its `www.` twin. */
export const isOnOrigin = (url: URL, origin: URL): boolean =>
  withoutWww(url.host) === withoutWww(origin.host) &&
  (url.protocol === origin.protocol || (url.protocol === 'https:' && origin.protocol === 'http:'));

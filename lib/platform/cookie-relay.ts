import { parseSetCookie } from 'set-cookie-parser';
import browser, { type Cookies, type WebRequest } from 'webextension-polyfill';
import { registrableDomain } from '../links/site';
import { listen } from './listen';
import { COOKIE_RULES, removeCookieRules, setCookieRule } from './request-rules';

const SAME_SITE: Record<string, Cookies.SameSiteStatus> = { none: 'no_restriction', lax: 'lax', strict: 'strict' };

/** What is known of one site's cookies, until one of them changes. */
interface Jar {
  paths: Promise<string[]>;
  /** By origin and matching paths: the slot of the rule with the Cookie header, if there are cookies to send. */
  slots: Map<string, Promise<number | undefined>>;
}

const isUnder = (pathname: string, path: string): boolean =>
  pathname === path || pathname.startsWith(path.endsWith('/') ? path : `${path}/`);

/** The partition of a visit to this address. */
const partitionOf = ({ protocol, hostname }: URL): Cookies.PartitionKey => ({
  topLevelSite: `${protocol}//${registrableDomain(hostname)}`,
});

let nextSlot = 0;

/**
 * Chromium obeys Clear-Site-Data on any request with credentials, before a rule can remove the header.
 * So requests to secure origins go without credentials, and this carries the browser's cookies there and back.
 */
export class CookieRelay {
  private readonly jars = new Map<string, Jar>();
  /** A slot is kept when its cookies change, so that a request on its way still finds a rule. */
  private readonly slots = new Map<string, number>();

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener('abort', () => {
      if (this.slots.size > 0) void removeCookieRules([...this.slots.values()]);
    });
  }

  /** Readies the cookies for an address. Resolves to the slot that the request's tag must name, if there are any. */
  async prepare(url: URL): Promise<number | undefined> {
    const jar = this.jarOf(registrableDomain(url.hostname));
    const paths = (await jar.paths).filter((path) => isUnder(url.pathname, path));
    if (paths.length === 0) return undefined;
    const key = `${url.origin} ${paths.join(' ')}`;
    const slot = jar.slots.get(key) ?? this.writeRule(key, url);
    jar.slots.set(key, slot);
    return slot;
  }

  /** Stores the cookies of an answer. The browser refuses those that the address may not set. */
  async take(url: URL, headers: WebRequest.HttpHeaders): Promise<void> {
    const lines = headers.filter(({ name }) => name.toLowerCase() === 'set-cookie').map(({ value = '' }) => value);
    if (lines.length === 0) return;
    const stored = parseSetCookie(lines, { decodeValues: false, split: false }).map((cookie) => {
      const { name, value, domain, path, secure, httpOnly, maxAge, expires, sameSite = '', partitioned } = cookie;
      const expiry = maxAge === undefined ? Number(expires) : Date.now() + maxAge * 1000;
      return browser.cookies.set({
        url: url.href,
        name,
        value,
        secure,
        httpOnly,
        domain: domain || undefined,
        path: path?.startsWith('/') ? path : undefined,
        sameSite: SAME_SITE[sameSite.toLowerCase()],
        expirationDate: Number.isNaN(expiry) ? undefined : Math.max(1, expiry / 1000),
        partitionKey: partitioned ? partitionOf(url) : undefined,
      });
    });
    await Promise.allSettled(stored);
    this.jars.delete(registrableDomain(url.hostname));
  }

  private readonly forget = ({ cookie }: Cookies.OnChangedChangeInfoType): void => {
    this.jars.delete(registrableDomain(cookie.domain.replace(/^\./, '')));
  };

  private jarOf(domain: string): Jar {
    const known = this.jars.get(domain);
    if (known) return known;
    if (!browser.cookies.onChanged.hasListener(this.forget))
      listen(this.signal, browser.cookies.onChanged, this.forget);
    const paths = browser.cookies
      .getAll({ domain, partitionKey: {} })
      .then((cookies) => [...new Set(cookies.map(({ path }) => path))].sort());
    const jar: Jar = { paths, slots: new Map() };
    this.jars.set(domain, jar);
    return jar;
  }

  private async writeRule(key: string, url: URL): Promise<number | undefined> {
    const found = await Promise.all([
      browser.cookies.getAll({ url: url.href }),
      browser.cookies.getAll({ url: url.href, partitionKey: partitionOf(url) }),
    ]);
    const pairs = found.flat().map(({ name, value }) => (name ? `${name}=${value}` : value));
    if (pairs.length === 0 || this.signal.aborted) return undefined;
    if (this.slots.size >= COOKIE_RULES / 2 && !this.slots.has(key)) {
      // The oldest slots are about to be used again.
      this.slots.clear();
      this.jars.clear();
    }
    const slot = this.slots.get(key) ?? nextSlot++ % COOKIE_RULES;
    this.slots.set(key, slot);
    await setCookieRule(slot, url.origin, pairs.join('; '));
    return slot;
  }
}

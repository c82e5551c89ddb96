import type { HopRequest } from '../check/transport';
import { maskPassword, parseAddress } from '../links/address';
import type { Place } from '../links/scope';
import { isOnOrigin } from '../links/site';

/** Headers for one origin alone. */
export interface Secrets {
  origin: string;
  headers: Record<string, string>;
}

/** The passwords in a run's addresses, by `user@origin`. */
export type Passwords = Record<string, string>;

const accountOf = ({ origin, username }: URL): string => `${username}@${origin}`;

/** Basic takes the bytes that the percent escapes stand for. */
const toBytes = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** What a run's requests may carry but its database may not. */
export class Credentials {
  private readonly secretOrigin: URL | undefined;

  constructor(
    private readonly secrets: Secrets | undefined,
    private readonly usesCookies: boolean,
    private readonly passwords: Passwords,
  ) {
    this.secretOrigin = secrets && new URL(secrets.origin);
  }

  /** Keeps an address's password aside, and returns the address with it masked. */
  mask(address: string): string {
    const masked = maskPassword(address);
    const url = masked === address ? undefined : parseAddress(address);
    if (url) this.passwords[accountOf(url)] = url.password;
    return masked;
  }

  forRequest({ url, origin }: Place, withLogin: boolean): Pick<HopRequest, 'url' | 'cookies' | 'headers'> {
    // With the login setting off, only a recheck that asks for another site's cookies gets any.
    const cookies = withLogin && (this.usesCookies || !(origin.isSite || origin.isListed));
    const headers =
      withLogin && this.secretOrigin && isOnOrigin(origin.url, this.secretOrigin) ? { ...this.secrets?.headers } : {};
    const named = url.includes('@') ? new URL(url) : undefined;
    if (!named?.username && !named?.password) return { url, cookies, headers };
    // fetch refuses an address with credentials in it.
    const password = this.passwords[accountOf(named)];
    if (password !== undefined) headers.authorization = `Basic ${btoa(toBytes(`${named.username}:${password}`))}`;
    return { url: `${named.origin}${named.pathname}${named.search}`, cookies, headers };
  }
}

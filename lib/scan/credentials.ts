import type { HopRequest } from '../check/transport';
import { maskPassword, parseAddress } from '../links/address';
import type { Place } from '../links/scope';
import { isOnOrigin } from '../links/site';

/** Headers for one origin alone. */
export interface Secrets {
  origin: string;
  headers: Record<string, string>;
}

const accountOf = ({ origin, username }: URL): string => `${username}@${origin}`;

/** Basic takes the bytes that the percent escapes stand for. */
const toBytes = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** What a run's requests may carry but its database may not. */
export class Credentials {
  private readonly passwords = new Map<string, string>();
  private readonly secretOrigin: URL | undefined;

  constructor(
    private readonly secrets: Secrets | undefined,
    private readonly sendsSiteCookies: boolean,
  ) {
    this.secretOrigin = secrets && new URL(secrets.origin);
  }

  /** Keeps an address's password in memory, and returns the address with it masked. */
  mask(address: string): string {
    const masked = maskPassword(address);
    const url = masked === address ? undefined : parseAddress(address);
    if (url) this.passwords.set(accountOf(url), url.password);
    return masked;
  }

  forRequest({ url, origin }: Place, withLogin: boolean): Pick<HopRequest, 'url' | 'cookies' | 'headers'> {
    const cookies = withLogin && (this.sendsSiteCookies || !origin.isSite);
    const headers =
      withLogin && this.secretOrigin && isOnOrigin(origin.url, this.secretOrigin) ? { ...this.secrets?.headers } : {};
    const named = url.includes('@') ? new URL(url) : undefined;
    if (!named?.username && !named?.password) return { url, cookies, headers };
    // fetch refuses an address with credentials in it.
    const password = this.passwords.get(accountOf(named));
    if (password !== undefined) headers.authorization = `Basic ${btoa(toBytes(`${named.username}:${password}`))}`;
    return { url: `${named.origin}${named.pathname}${named.search}`, cookies, headers };
  }
}

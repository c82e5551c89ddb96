import { isWeb, parseAddress } from './address';
import { actionInAddress } from './guard';
import { isPrivateHost } from './site';

const ARCHIVE = 'https://web.archive.org/web/';

const SECRET =
  /[?&;#]([\w.-]*(token|secret|signature|passw(or)?d|nonce|session|sessid|sess_?key|api_?key|auth(?!or)|csrf|xsrf|credential)[\w.-]*|key|sig|sid|pwd|code|jwt)=/i;

/**
 * The Wayback Machine's copy nearest to a date, or its latest. Undefined for an address that a third party must not
 * learn: a private one, or one with credentials, a token or an action.
 */
export function archiveUrl(url: string, date?: number): string | undefined {
  const address = parseAddress(url);
  if (!address || !isWeb(address.href) || address.href.startsWith(ARCHIVE)) return undefined;
  if (isPrivateHost(address.hostname) || address.username || address.password) return undefined;
  if (SECRET.test(url) || actionInAddress(address)) return undefined;
  const day = date ? `${new Date(date).toISOString().slice(0, 10).replaceAll('-', '')}/` : '';
  return ARCHIVE + day + address.href;
}

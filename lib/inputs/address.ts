import { parse } from 'tldts';
import { parseAddress } from '../links/address';
import { isPrivateHost } from '../links/site';

/** A host, perhaps a port, and then the end, a path, a query or a fragment. */
const BARE = /^(\[[\da-f:.]+\]|[^\s/\\?#@:.][^\s/\\?#@:]*)(:\d{1,5})?([/?#]|$)/i;

/** `tel:5550100` is no host with a port. */
const NUMBER_SCHEMES = /^(tel|sms|fax|callto|facetime|sip|geo|isbn|urn|javascript|data)$/i;

/**
 * Gives `example.com/x` its scheme: https:, or http: for a private host, an IP address or a port of its own.
 * What has a scheme, or is no address, stays as typed.
 */
export function completeAddress(typed: string): string {
  const text = typed.trim();
  const bare = text.replace(/^\/\//, '');
  const [, host, port, path] = BARE.exec(bare) ?? [];
  const hostname = host && parseAddress(`http://${bare}`)?.hostname;
  if (!host || !hostname || NUMBER_SCHEMES.test(host)) return text;
  const { isIp } = parse(hostname);
  // The URL parser makes an IP address of any number.
  if (isIp && !host.startsWith('[') && host !== hostname) return text;
  const isWord = !isIp && !hostname.includes('.') && hostname !== 'localhost';
  if (isWord && !port && !(path && bare !== text)) return text;
  const secure = port ? /^:8?443$/.test(port) : !isIp && !isPrivateHost(hostname);
  return `${secure ? 'https' : 'http'}://${bare}`;
}

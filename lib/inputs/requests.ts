import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readDocument } from '../extract/document';
import { DEEPEST_XML, readXml } from '../extract/xml';
import { isWeb, maskPassword, normalise, parseAddress, withoutFragment } from '../links/address';
import type { FoundLink, Seed } from '../model/found';
import type { RunRequest } from '../model/run';
import { completeAddress } from './address';
import { refuseLarge, refuseMany } from './limits';
import { entriesOf } from './list';
import { unpackSitemap } from './unpack';

function request(title: string, seed: Seed): RunRequest {
  if (seed.links.length === 0) throw new Error(`${title} holds no addresses.`);
  refuseMany(title, seed.links.length);
  return { kind: 'check', title, seeds: [seed] };
}

const listOf = (links: FoundLink[]): Seed => ({ url: '', title: '', links });

function typedLinks(name: string, entries: string[]): FoundLink[] {
  refuseMany(name, entries.length);
  return entries.map((typed) => ({ url: normalise(completeAddress(typed)), element: 'list', use: 'page', text: '' }));
}

/** Each text is one address, such as an argument of a command. */
export function addressesRequest(typed: string[]): RunRequest {
  const links = typedLinks('The list', typed);
  const first = maskPassword(links[0]?.url ?? 'The list');
  return request(links.length > 1 ? `${first} (+${(links.length - 1).toLocaleString()})` : first, listOf(links));
}

export function pastedRequest(text: string): RunRequest {
  refuseLarge('The list', text.length);
  return addressesRequest(entriesOf(text));
}

/** A text or CSV file in UTF-8, or in UTF-16 with a byte order mark. */
export function listRequest(name: string, bytes: Uint8Array): RunRequest {
  refuseLarge(name, bytes.length);
  const text = legacyHookDecode(bytes, 'utf-8');
  if (text.includes('\0')) throw new Error(`${name} is not a text file. Save it as CSV or as text, in UTF-8.`);
  if (/^\s*<(?:[!?]|html|urlset|sitemapindex)/i.test(text))
    throw new Error(`${name} is not a list. Check it as an HTML file or as a sitemap.`);
  const entries = entriesOf(text, /\.[ct]sv$/i.test(name));
  // Checked with a wrong letter in it, a live address would be reported dead.
  const garbled = entries.find((entry) => entry.includes('\ufffd'));
  if (garbled)
    throw new Error(`${name} is not in UTF-8, so ${maskPassword(garbled)} cannot be read. Save it as UTF-8.`);
  return request(name, listOf(typedLinks(name, entries)));
}

function addressOf(typed: string, what: string, allowed: (url: string) => boolean): string {
  const url = parseAddress(completeAddress(typed))?.href;
  if (url && allowed(url)) return withoutFragment(url);
  throw new Error(`${what} must be a web address such as https://example.com/, and "${maskPassword(typed)}" is not.`);
}

/** `base` is where the file would be published: its own address, or that of its folder with a final slash. */
export function htmlRequest(name: string, bytes: Uint8Array, base = ''): RunRequest {
  refuseLarge(name, bytes.length);
  const hasBase = base.trim() !== '';
  const place = hasBase ? addressOf(base, 'The base', (url) => isWeb(url) || url.startsWith('file:')) : 'file:///';
  const url = place.endsWith('/') ? place + encodeURIComponent(name.split(/[/\\]/).at(-1) ?? name) : place;
  // No server names the encoding of a file on disk, and browsers read such a file as UTF-8 if it is.
  const type = new TextDecoder().decode(bytes).includes('\ufffd') ? 'text/html' : 'text/html; charset=utf-8';
  const { links, title, anchors } = readDocument(bytes, url, type, { links: true });
  if (!hasBase && links.some((link) => link.url.startsWith('file:') && withoutFragment(link.url) !== url))
    throw new Error(`${name} has relative links. Give the base address at which it is published.`);
  return request(name, { url, title, links, anchors });
}

/** A sitemap or sitemap index in XML, or a sitemap in plain text; gzipped or not. */
export async function sitemapRequest(name: string, packed: Uint8Array): Promise<RunRequest> {
  refuseLarge(name, packed.length);
  const bytes = await unpackSitemap(packed);
  const text = legacyHookDecode(bytes, 'utf-8').trim();
  if (!text.startsWith('<')) return listRequest(name, bytes);
  const links = readXml(bytes, 'about:blank', 'application/xml', () => {
    throw new Error(`${name} nests its elements more than ${DEEPEST_XML} deep.`);
  });
  if (!links.some(({ element }) => element === 'sitemap')) throw new Error(`${name} is not a sitemap with entries.`);
  if (!/<\/(?:[\w-]+:)?(?:urlset|sitemapindex)\s*>/.test(text)) throw new Error(`${name} has been cut short.`);
  return request(name, listOf(links));
}

/** The engine fetches it, and the sitemaps that it names. A site's own address stands for its `/sitemap.xml`. */
export function sitemapAddressRequest(typed: string): RunRequest {
  const given = new URL(addressOf(typed, "A sitemap's address", isWeb));
  const url = given.pathname === '/' && !given.search ? `${given.href}sitemap.xml` : given.href;
  return request(maskPassword(url), listOf([{ url, element: 'sitemap', use: 'file', text: '' }]));
}

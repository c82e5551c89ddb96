import { Parser } from 'htmlparser2';
import { parseAddress } from '../links/address';
import { wordSet } from '../links/words';
import type { FoundLink, Use } from '../model/found';
import { decode } from './decode';
import { readMarkup } from './document';
import { createResolver, type Resolver } from './resolve';

export const DEEPEST_XML = 256;
/** Elements whose text is an address, even a relative one, and what it leads to. */
const TEXT_USES = new Map<string, Use>([
  ['loc', 'page'],
  ['link', 'page'],
  ['comments', 'page'],
  ['uri', 'page'],
  ['url', 'file'],
  ['icon', 'file'],
  ['logo', 'file'],
  ['content_loc', 'file'],
  ['thumbnail_loc', 'file'],
]);
/** Elements whose text looks like an address and is only a name. */
const NAMES = wordSet('id identifier namespace docs generator');
const HOLDS_HTML = wordSet('description encoded content summary');
const ATTRIBUTES = ['href', 'xlink:href', 'src', 'url', 'xmlUrl', 'htmlUrl'];
const ABSOLUTE = /^https?:\/\/\S+$/i;

interface Open {
  name: string;
  attributes: Record<string, string>;
  base: string;
  resolve: Resolver;
  text: string;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function useOfText({ name, attributes, text }: Open, parent: string): Use | undefined {
  const local = localName(name);
  if (local === 'loc') return parent === 'url' ? 'page' : 'file';
  if (NAMES.has(local) || (local === 'guid' && attributes.isPermaLink === 'false')) return undefined;
  if (ABSOLUTE.test(text)) return TEXT_USES.get(local) ?? 'page';
  return local === 'link' || /^\.{0,2}\//.test(text) ? TEXT_USES.get(local) : undefined;
}

function useOfAttribute({ name, attributes }: Open, attribute: string): Use | undefined {
  const { rel = 'alternate', type = 'html' } = attributes;
  if (/^(?:hub|edit|edit-media|https?:.*)$/.test(rel)) return undefined;
  const leadsToPage = /^(?:link|a)$/.test(localName(name)) && rel !== 'enclosure' && type.includes('html');
  return leadsToPage || attribute === 'htmlUrl' ? 'page' : 'file';
}

/** The addresses in a sitemap, a sitemap index, a feed or any other XML document. Reading ends where it nests too deeply. */
export function readXml(bytes: Uint8Array, url: string, contentType: string, onTooDeep?: () => void): FoundLink[] {
  const links: FoundLink[] = [];
  const root: Open = { name: '', attributes: {}, base: url, resolve: createResolver(url), text: '' };
  const stack: Open[] = [];
  let element: 'sitemap' | 'feed' | undefined;

  function add({ resolve }: Open, reference: string | undefined, use: Use | undefined): void {
    const address = use && reference && !reference.startsWith('#') && resolve(reference);
    if (!address) return;
    // Only the entries of a sitemap are its own: its images and translations are plain addresses.
    const entry =
      element === 'sitemap' && stack.length === 2 && /^(?:url|sitemap)$/.test(localName(stack[1]?.name ?? ''));
    links.push({ url: address, element: entry ? 'sitemap' : 'feed', use, text: '' });
  }

  function addEmbedded({ text, base }: Open): void {
    for (const link of readMarkup(text, base, { links: true }).links) {
      if (!link.url.startsWith(`${base}#`)) links.push({ ...link, element: 'feed' });
    }
  }

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        element ??= /^(?:urlset|sitemapindex)$/.test(localName(name)) ? 'sitemap' : 'feed';
        const parent = stack.at(-1) ?? root;
        const declared = attributes['xml:base'];
        const base = (declared && parseAddress(declared, parent.base)?.href) || parent.base;
        const resolve = base === parent.base ? parent.resolve : createResolver(base);
        const open = { name, attributes, base, resolve, text: '' };
        if (stack.push(open) > DEEPEST_XML) {
          parser.pause();
          onTooDeep?.();
        }
        for (const key of ATTRIBUTES) if (key in attributes) add(open, attributes[key], useOfAttribute(open, key));
      },
      ontext(text) {
        const open = stack.at(-1);
        if (open) open.text += text;
      },
      onclosetag(_, implied) {
        const open = stack.pop();
        // An element that the end of the file cut off holds half an address.
        if (!open || implied) return;
        open.text = open.text.trim();
        if (HOLDS_HTML.has(localName(open.name)) && open.text.includes('<')) addEmbedded(open);
        add(open, open.text, useOfText(open, localName(stack.at(-1)?.name ?? '')));
      },
    },
    { xmlMode: true },
  );
  parser.end(decode(bytes, contentType, 'xml').text);
  return links;
}

// The one table of link-bearing attributes, for fetched documents and live pages alike.
import { type AttributeGetter, actionInIcon, actionInLabel, actionInMarkup } from '../links/link-guard';
import { ELEMENTS, type ElementName } from '../model/element';
import type { FoundLink, Use } from '../model/found';
import { linksInCss } from './css-links';
import { isRedLink } from './red-links';
import { parseRefresh } from './refresh';
import type { Resolver } from './resolve';
import { oneLine } from './text';

/** An element, as the parser or a live page gives it. */
export interface LinkElement {
  /** In lower case. */
  tag: string;
  attribute: AttributeGetter;
  /** The text inside an `a`. */
  text?: string;
  /** The `alt` of an image inside an `a`. */
  imageText?: string;
  /** The class of an `i`, `span` or `svg` that an `a` starts with. */
  iconClass?: string;
  /** The class of a `span` right around an `a`. */
  wrapperClass?: string;
}

interface Bearer {
  name: string;
  /** A function gives no use when the attribute is no link on this element. */
  use: Use | ((attribute: AttributeGetter) => Use | undefined);
  references?: (value: string) => string[];
}

const lower = (attribute: AttributeGetter, name: string): string => attribute(name)?.trim().toLowerCase() ?? '';

/** The addresses of a `srcset`, which may hold commas themselves. */
function candidates(srcset: string): string[] {
  const candidate = /[^\t\n\f\r ,](?:[^\t\n\f\r ]*[^\t\n\f\r ,])?(?=([^,(]*(?:\([^)]*\)?[^,(]*)*))/g;
  const references: string[] = [];
  for (let match = candidate.exec(srcset); match; match = candidate.exec(srcset)) {
    references.push(match[0]);
    candidate.lastIndex += match[1]?.length ?? 0;
  }
  return references;
}

/** Relations that name a host, a vocabulary or an endpoint for programs: a GET says nothing about them. */
const NO_TARGET =
  /(?:^|\s)(?:preconnect|dns-prefetch|pingback|webmention|profile|edituri|hub|micropub|microsub|openid\S*|\w+_endpoint|schema\.\S+|https?:\S+)(?:\s|$)/;

function useOfLink(attribute: AttributeGetter): Use | undefined {
  const rel = lower(attribute, 'rel');
  if (/\bstylesheet\b/.test(rel)) return 'style';
  if (NO_TARGET.test(rel)) return undefined;
  const as = rel === 'modulepreload' ? 'script' : lower(attribute, 'as');
  if (as === 'script' || as === 'style') return as;
  const isPage = /\b(?:canonical|alternate|next|prev|previous|up|first|last|index|contents|help|amphtml)\b/.test(rel);
  return isPage && /^$|html/.test(lower(attribute, 'type')) ? 'page' : 'file';
}

function useOfMeta(attribute: AttributeGetter): Use | undefined {
  const name = lower(attribute, 'property') || lower(attribute, 'name');
  return /^(?:og:(?:image|video|audio)(?::url|:secure_url)?|twitter:image(?::src)?)$/.test(name) ? 'file' : undefined;
}

const file = (name: string): Bearer => ({ name, use: 'file' });
const hrefs = (use: Use): Bearer[] => [
  { name: 'href', use },
  { name: 'xlink:href', use: (attribute) => (typeof attribute('href') === 'string' ? undefined : use) },
];
const SRCSET: Bearer = { ...file('srcset'), references: candidates };
const BACKGROUND = [file('background')];

const BEARERS = new Map<string, Bearer[]>(
  Object.entries({
    a: hrefs('page'),
    area: [{ name: 'href', use: 'page' }],
    img: [file('src'), SRCSET],
    source: [file('src'), SRCSET],
    video: [file('src'), file('poster')],
    audio: [file('src')],
    track: [file('src')],
    script: [{ name: 'src', use: 'script' }, ...hrefs('script')],
    link: [
      { name: 'href', use: useOfLink },
      { ...SRCSET, name: 'imagesrcset' },
    ],
    iframe: [{ name: 'src', use: (attribute) => (typeof attribute('srcdoc') === 'string' ? undefined : 'frame') }],
    frame: [{ name: 'src', use: 'frame' }],
    object: [file('data')],
    embed: [file('src')],
    input: [{ name: 'src', use: (attribute) => (lower(attribute, 'type') === 'image' ? 'file' : undefined) }],
    meta: [
      { name: 'content', use: useOfMeta },
      {
        name: 'content',
        use: (attribute) => (lower(attribute, 'http-equiv') === 'refresh' ? 'page' : undefined),
        references: (content) => [parseRefresh(content)?.reference ?? ''],
      },
    ],
    image: hrefs('file'),
    feimage: hrefs('file'),
    // A bare fragment names a symbol that scripts often add later.
    use: hrefs('file').map((bearer) => ({ ...bearer, references: (href) => (href.startsWith('#') ? [] : [href]) })),
    body: BACKGROUND,
    table: BACKGROUND,
    tr: BACKGROUND,
    td: BACKGROUND,
    th: BACKGROUND,
  } satisfies Record<string, Bearer[]>),
);

const ELEMENT_NAMES = new Map<string, ElementName>(ELEMENTS.map((name) => [name, name]));

/** The tags that `linksOf` may find links on. Any other can have them only in its `style`. */
export const LINK_TAGS: ReadonlySet<string> = new Set(BEARERS.keys());

function anchorLink(link: FoundLink, element: LinkElement, reference: string): FoundLink {
  const { attribute, text = '', imageText = '', wrapperClass = '' } = element;
  const labels = [text, attribute('aria-label'), attribute('title'), attribute('alt') ?? imageText];
  // A link into its own page requests nothing, and must not get that page refused.
  const requests = !reference.startsWith('#');
  let action = requests ? actionInMarkup(attribute) : undefined;
  for (const label of labels) {
    if (!label) continue;
    const line = oneLine(label);
    link.text ||= line;
    if (!requests && link.text) break;
    if (requests) action ??= actionInLabel(line, link.url);
  }
  if (requests && !link.text) action ??= actionInIcon(element.iconClass ?? '');
  if (action) link.action = action;
  if (requests && isRedLink(link.url, attribute, wrapperClass)) link.missingPage = true;
  return link;
}

/** The links in an element's attributes, its `style` included. */
export function linksOf(source: LinkElement, resolve: Resolver): FoundLink[] {
  const { tag, attribute } = source;
  const style = attribute('style');
  const links = style ? linksInCss(style, resolve) : [];
  const element = ELEMENT_NAMES.get(tag) ?? 'other';
  for (const bearer of BEARERS.get(tag) ?? []) {
    const value = attribute(bearer.name);
    const use = value && (typeof bearer.use === 'string' ? bearer.use : bearer.use(attribute));
    if (!value || !use) continue;
    for (const reference of bearer.references?.(value) ?? [value]) {
      const url = resolve(reference);
      if (url === undefined) continue;
      const link: FoundLink = { url, element, use, text: '' };
      if (tag === 'a' || tag === 'area') anchorLink(link, source, reference.trimStart());
      else link.text = oneLine(attribute('alt') || attribute('aria-label') || attribute('title') || '');
      links.push(link);
    }
  }
  return links;
}

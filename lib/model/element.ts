/** Where a link stands. The position in this list is stored: append only, and at most 31. */
export const ELEMENTS = [
  'a',
  'area',
  'img',
  'source',
  'video',
  'audio',
  'track',
  'script',
  'link',
  'iframe',
  'frame',
  'object',
  'embed',
  'input',
  'meta',
  'image',
  'use',
  /** A URL in a style sheet, a style element or a style attribute. */
  'css',
  /** Any other element, such as a table with a `background`. */
  'other',
  /** An entry of a sitemap. */
  'sitemap',
  /** An address in a feed or another XML document. */
  'feed',
  'bookmark',
  /** An address that the user gave. */
  'list',
] as const;

export type ElementName = (typeof ELEMENTS)[number];

const CODES = new Map(ELEMENTS.map((name, code) => [name, code]));

export const elementCode = (name: ElementName): number => CODES.get(name) ?? 0;

export const elementName = (code: number): ElementName => ELEMENTS[code] ?? 'other';

export const elementBit = (name: ElementName): number => 1 << elementCode(name);

export const elementsIn = (bits: number): ElementName[] => ELEMENTS.filter((name) => bits & elementBit(name));

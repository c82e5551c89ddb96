import type { Link, Page } from '../model/link';

/** JSON of tuples: several times quicker to store and to load than the objects are. */
export type PackedLinks = string;

type LinkTuple = [
  id: number,
  url: string,
  internal: number,
  depth: number,
  text: string,
  elements: number,
  marks: number,
  reason: Link['reason'],
  status: number,
  ms: number,
  chain: number[],
  notes: number,
  rare?: Pick<Link, 'stop' | 'finalUrl' | 'replacement' | 'action' | 'away'>,
];

export function packLinks(links: Link[]): PackedLinks {
  const tuples = links.map((link): LinkTuple => {
    const { id, url, depth, text, elements, marks, reason, status, ms, chain, notes } = link;
    const { stop, finalUrl, replacement, action, away } = link;
    const tuple: LinkTuple = [id, url, +link.internal, depth, text, elements, marks, reason, status, ms, chain, notes];
    if (stop ?? finalUrl ?? replacement ?? action ?? away) tuple.push({ stop, finalUrl, replacement, action, away });
    return tuple;
  });
  return JSON.stringify(tuples);
}

export const unpackLinks = (packed: PackedLinks): Link[] =>
  (JSON.parse(packed) as LinkTuple[]).map(
    ([id, url, internal, depth, text, elements, marks, reason, status, ms, chain, notes, rare]) => ({
      id,
      url,
      internal: internal === 1,
      depth,
      text,
      elements,
      marks,
      reason,
      status,
      ms,
      chain,
      notes,
      stop: rare?.stop,
      finalUrl: rare?.finalUrl,
      replacement: rare?.replacement,
      action: rare?.action,
      away: rare?.away,
    }),
  );

/** The occurrences of all pages of a batch stand end to end in two arrays. */
export interface PackedPages {
  heads: [id: number, url: string, title: string, occurrences: number][];
  links: Uint32Array;
  elements: Uint8Array;
}

export function packPages(pages: Page[]): PackedPages {
  const total = pages.reduce((sum, page) => sum + page.links.length, 0);
  const packed: PackedPages = { heads: [], links: new Uint32Array(total), elements: new Uint8Array(total) };
  let offset = 0;
  for (const { id, url, title, links, elements } of pages) {
    packed.heads.push([id, url, title, links.length]);
    packed.links.set(links, offset);
    packed.elements.set(elements, offset);
    offset += links.length;
  }
  return packed;
}

export function unpackPages({ heads, links, elements }: PackedPages): Page[] {
  let end = 0;
  return heads.map(([id, url, title, occurrences]) => {
    const start = end;
    end += occurrences;
    return { id, url, title, links: links.subarray(start, end), elements: elements.subarray(start, end) };
  });
}

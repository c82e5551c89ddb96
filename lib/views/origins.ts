import type { Page } from '../model/link';

export interface Origin {
  page: Page;
  /** Of each occurrence among the page's links. */
  positions: number[];
}

/** Searching 5 million occurrences takes less time than building an index of them would. */
export function originsOf(pages: Iterable<Page>, linkId: number): Origin[] {
  const origins: Origin[] = [];
  for (const page of pages) {
    const positions: number[] = [];
    for (let at = page.links.indexOf(linkId); at >= 0; at = page.links.indexOf(linkId, at + 1)) positions.push(at);
    if (positions.length > 0) origins.push({ page, positions });
  }
  return origins;
}

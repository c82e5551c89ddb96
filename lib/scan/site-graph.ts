import type { Context } from '../check/route';
import { detached } from '../extract/text';
import { parseAddress, withoutFragment } from '../links/address';
import { isSecureOrigin } from '../links/site';
import { Traps } from '../links/traps';
import { elementCode } from '../model/element';
import type { FoundLink, PageEvidence, Use } from '../model/found';
import { type Link, Mark, type Page, packTexts } from '../model/link';
import type { Credentials } from './credentials';
import type { Ledger } from './ledger';

const MARK_OF_USE: Record<Use, number> = { page: Mark.page, frame: Mark.page, style: Mark.style, script: 0, file: 0 };

/** A page whose links are taken in, and the standing that it gives them. */
export interface Source {
  url: string;
  title: string;
  depth: number;
  marks: number;
  away?: number;
  evidence?: PageEvidence;
}

export const pageOf = (link: Link): string => link.finalUrl ?? withoutFragment(link.url);

function isInsecure(address: string): boolean {
  const url = address.startsWith('http:') ? parseAddress(address) : undefined;
  return url !== undefined && !isSecureOrigin(url);
}

function marksOf({ url, use, action, missingPage }: FoundLink, source: Source): number {
  const isMixed = use !== 'page' && use !== 'file' && source.url.startsWith('https:') && isInsecure(url);
  // A page's own buttons often point at the page itself.
  const isAction = action && withoutFragment(url) !== source.url;
  return (
    source.marks |
    MARK_OF_USE[use] |
    (isMixed ? Mark.mixedContent : 0) |
    (isAction ? Mark.action : 0) |
    (missingPage ? Mark.missingPage : 0)
  );
}

/** Which page links to what, and how far each lies from the start. */
export class SiteGraph {
  private readonly pages = new Map<string, { links: Uint32Array; depth: number }>();
  /** By link id: the page on which it was first seen. */
  private readonly foundOn: string[] = [];
  private readonly traps = new Traps();

  constructor(
    private readonly context: Context,
    private readonly ledger: Ledger,
    private readonly credentials: Credentials,
    /** Hears of each link that is new, or whose verdict may have to change. */
    private readonly onChanged: (link: Link) => void,
  ) {}

  get size(): number {
    return this.pages.size;
  }

  has(url: string): boolean {
    return this.pages.has(url);
  }

  isTrap(link: Link, url: string): boolean {
    return this.traps.isTrap(url, this.foundOn[link.id] ?? '');
  }

  restore(pages: Page[]): void {
    const { notebook, actions } = this.context;
    for (const { url, links } of pages.toSorted((a, b) => a.id - b.id)) {
      this.pages.set(url, { links, depth: Number.POSITIVE_INFINITY });
      this.noteFirstSeen(url, links, (notebook.get(url, true) ?? notebook.get(url, false))?.evidence);
    }
    for (const link of this.ledger.links) {
      const page = this.pages.get(pageOf(link));
      if (page) page.depth = Math.min(page.depth, link.depth);
      if (link.marks & Mark.action) actions.set(withoutFragment(link.url), link.action ?? 'markup');
    }
  }

  take(source: Source, found: FoundLink[]): void {
    const earlier = this.pages.get(source.url);
    const depth = Math.min(source.depth, earlier?.depth ?? source.depth);
    // The wiki page may have been written since.
    for (const link of this.linksOf(earlier?.links)) this.setMarks(link, link.marks & ~Mark.missingPage);

    const links = new Uint32Array(found.length);
    const elements = new Uint8Array(found.length);
    for (const [index, occurrence] of found.entries()) {
      const element = elementCode(occurrence.element);
      elements[index] = element;
      links[index] = this.takeLink(occurrence, 1 << element, source, depth + 1).id;
    }
    this.pages.set(source.url, { links, depth });
    this.ledger.recordPage({
      url: source.url,
      title: source.title,
      links,
      elements,
      texts: packTexts(found.map(({ text }) => text)),
    });
    if (earlier) this.markUnlinked(earlier.links, links);
    else this.noteFirstSeen(source.url, links, source.evidence);
  }

  /** A link has turned out to lead to a page. If it is a shorter way there, it is one to all that the page links to. */
  reach(link: Link): void {
    const page = this.pages.get(pageOf(link));
    if (!page || page.depth <= link.depth) return;
    page.depth = link.depth;
    for (const child of this.linksOf(page.links)) this.shorten(child, link.depth + 1);
  }

  private takeLink(found: FoundLink, elementBit: number, source: Source, depth: number): Link {
    const { ledger, context } = this;
    const url = this.credentials.mask(found.url);
    let link = ledger.find(url);
    if (!link) {
      link = ledger.add(url, context.scope.place(withoutFragment(url))?.internal ?? false, depth, source.away);
      this.onChanged(link);
    }
    const marks = marksOf(found, source);
    if (marks & Mark.action && found.action) context.actions.set(withoutFragment(url), found.action);
    this.setMarks(link, (link.marks | marks) & ~Mark.unlinked);
    this.shorten(link, depth);
    if (link.away !== undefined && (source.away ?? 0) < link.away) {
      link.away = source.away;
      this.changed(link);
    }
    if (!(link.elements & elementBit) || (!link.text && found.text)) {
      link.elements |= elementBit;
      link.text ||= detached(found.text);
      ledger.touch(link);
    }
    return link;
  }

  private noteFirstSeen(url: string, ids: Uint32Array, evidence: PageEvidence | undefined): void {
    if (this.context.run.kind !== 'crawl') return;
    const addresses = new Set<string>();
    for (const id of ids) {
      const link = this.foundOn[id] === undefined ? this.ledger.links[id] : undefined;
      if (!link) continue;
      this.foundOn[id] = url;
      if (link.internal && link.marks & Mark.page) addresses.add(withoutFragment(link.url));
    }
    addresses.delete(url);
    this.traps.notePage(url, evidence, [...addresses]);
  }

  private markUnlinked(before: Uint32Array, now: Uint32Array): void {
    const dropped = new Set(before).difference(new Set(now));
    for (const page of this.pages.values()) {
      if (dropped.size === 0) return;
      for (const id of page.links) dropped.delete(id);
    }
    for (const link of this.linksOf(dropped)) if (link.depth > 0) this.setMarks(link, link.marks | Mark.unlinked);
  }

  private linksOf(ids: Iterable<number> = []): Link[] {
    return Array.from(ids, (id) => this.ledger.links[id]).filter((link) => link !== undefined);
  }

  private setMarks(link: Link, marks: number): void {
    if (marks === link.marks) return;
    link.marks = marks;
    this.changed(link);
  }

  private shorten(link: Link, depth: number): void {
    if (link.depth <= depth) return;
    link.depth = depth;
    this.changed(link);
  }

  private changed(link: Link): void {
    this.ledger.touch(link);
    this.onChanged(link);
  }
}

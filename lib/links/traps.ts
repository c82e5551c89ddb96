import type { PageEvidence } from '../model/found';
import { type Kind, repeatsItself, type Shape, shapeOf, withoutSession } from './trap-shapes';
import { hashText } from './words';

/** How many pages that bring nothing new a family may have before its own links are no longer followed. */
const PATIENCE: Record<Kind, number> = { revision: 20, calendar: 40, facet: 100, paging: 300, plain: 300 };
/** How many links a family may add before those of its pages that brought nothing are judged. */
const MOST_COPIES_IN_A_GROWING_PATH = 20;
/** What a page with new text counts for where text proves little, since such pages never repeat. */
const NEW_TEXT_WEIGHT = 0.1;
const YEARS_AHEAD = 5;
const FIRST_YEAR = 1970;

interface Family {
  /** Pages since the last one that led out of the family. */
  barren: number;
  /** The filters that its pages have been seen to change. */
  varied: Set<string>;
}

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

const grows = (from: string, to: string): boolean =>
  to.startsWith(folderOf(from)) && folderOf(to).length > folderOf(from).length;

/** Adds to a set, and says whether the value was there before. */
const seenBefore = (seen: Set<number>, value: number): boolean => seen.size === seen.add(value).size;

/**
 * Ends the parts of a site that have no end. A link is refused only when it was found inside such a part:
 * whatever an ordinary page links to is still checked.
 */
export class Traps {
  private readonly gists = new Set<number>();
  private readonly texts = new Set<number>();
  /** The hashed addresses of pages that repeat another page. */
  private readonly copies = new Set<number>();
  private readonly families = new Map<string, Family>();
  /** For an address without its session id, the one spelling of it that is requested. */
  private readonly sessions = new Map<number, number>();
  private growingCopies = 0;

  constructor(private readonly thisYear = new Date().getFullYear()) {}

  /** Takes note of a parsed page, and of the site's pages that were first seen on it. */
  notePage(url: string, evidence: PageEvidence | undefined, newLinks: string[]): void {
    const sameGist = !!evidence && seenBefore(this.gists, evidence.gist);
    const isCopy = evidence?.exact !== undefined && seenBefore(this.texts, evidence.exact);
    const shape = shapeOf(url);
    const { kind } = shape;
    if (kind === 'plain' && !isCopy && (!sameGist || /\d\W*(?:\.\w+)?$/.test(url))) return;

    const links = newLinks.map(shapeOf);
    if (sameGist && links.some(({ path }) => grows(shape.path, path))) {
      this.copies.add(hashText(url));
      this.growingCopies++;
    }
    if (kind === 'plain' && (!isCopy || (!url.includes('?') && links.length > 2))) return;
    if (isCopy) this.copies.add(hashText(url));
    const family = this.familyOf(shape);
    if (kind === 'facet') noteVariedFilters(family, shape, links);
    const leadsOut = links.some(
      (link) => link.kind === 'plain' && (kind !== 'plain' || (link.family !== shape.family && !isCopy)),
    );
    if (leadsOut && kind !== 'revision') family.barren = 0;
    else if (sameGist || kind === 'revision') family.barren++;
    else if (shape.named || shape.filters.length > 2) family.barren += NEW_TEXT_WEIGHT;
  }

  isTrap(url: string, foundOn: string): boolean {
    if (this.repeatsSession(url)) return true;
    const shape = shapeOf(url);
    if (repeatsItself(shape.path)) return true;
    if (shape.kind === 'plain' && !this.copies.has(hashText(foundOn))) return false;
    const parent = shapeOf(foundOn);
    if (this.growingCopies > MOST_COPIES_IN_A_GROWING_PATH && grows(parent.path, shape.path)) {
      if (this.copies.has(hashText(foundOn))) return true;
    }
    const family = this.families.get(keyOf(shape));
    if (!family) return false;
    const exhausted = family.barren >= PATIENCE[shape.kind];
    if (shape.kind === 'facet') {
      const refines =
        parent.path === shape.path && parent.filters.length > 0 && `${parent.filters}` !== `${shape.filters}`;
      return exhausted && refines && (family.varied.size > 1 || this.copies.has(hashText(foundOn)));
    }
    return parent.kind === shape.kind && (exhausted || (family.barren > 1 && this.isOutOfTime(shape)));
  }

  private isOutOfTime({ year }: Shape): boolean {
    return year !== undefined && (year > this.thisYear + YEARS_AHEAD || year < FIRST_YEAR);
  }

  private repeatsSession(url: string): boolean {
    const bare = withoutSession(url);
    if (bare === undefined) return false;
    const key = hashText(bare);
    const first = this.sessions.get(key) ?? hashText(url);
    this.sessions.set(key, first);
    return first !== hashText(url);
  }

  private familyOf(shape: Shape): Family {
    const family = this.families.get(keyOf(shape)) ?? { barren: 0, varied: new Set() };
    this.families.set(keyOf(shape), family);
    return family;
  }
}

const keyOf = ({ kind, family }: Shape): string => `${kind} ${family}`;

function noteVariedFilters({ varied }: Family, page: Shape, links: Shape[]): void {
  for (const link of links) {
    if (varied.size > 1) return;
    if (link.path !== page.path) continue;
    for (const filter of link.filters) if (!page.filters.includes(filter)) varied.add(filter.replace(/=.*/s, ''));
  }
}

import type { PageEvidence } from '../model/found';
import { type Kind, repetitions, type Shape, shapeOf, withoutSession, withoutTokens } from './trap-shapes';
import { hashText, unescaped } from './words';

/** How a page's text compares with those before it: the same, the same but for numbers and dates, or new. */
type Novelty = 'copy' | 'alike' | 'new';

/** What a page that leads to no ordinary page costs its family. */
const COSTS: Record<Kind, Record<Novelty, number>> = {
  revision: { copy: 200, alike: 200, new: 200 },
  calendar: { copy: 20, alike: 20, new: 16 },
  dated: { copy: 20, alike: 8, new: 1 },
  facet: { copy: 20, alike: 20, new: 10 },
  paging: { copy: 20, alike: 1.6, new: 0 },
  plain: { copy: 8, alike: 0, new: 0 },
};
/** Past this, the links of a family's pages that repeat others are cut; past twice this, those of all its pages. */
const BUDGET = 2000;
/** Pages that a wrong relative link may add before such links are cut. */
const MOST_GROWTH = 50;
const MOST_REPETITIONS = 6;
const YEARS_AHEAD = 10;

interface Family {
  /** Spent since the last page that led out of the family. */
  cost: number;
  /** Two of the filters that its pages' links change, if there are so many. */
  varied: Set<string>;
}

/** 53 bits, so that no two of a site's pages share a key by chance. */
const keyOf = (url: string): number => hashText(url) * 2 ** 23 + (hashText(url, 1) >> 7);

const folderOf = (url: string): string => url.slice(0, url.lastIndexOf('/', url.search(/\?|$/)) + 1);

const liesDeeper = (link: string, folder: string): boolean =>
  link.startsWith(folder) && folderOf(link).length > folder.length;

/** Adds to a set, and says whether the value was there before. */
const seenBefore = (seen: Set<number>, value: number): boolean => seen.size === seen.add(value).size;

/**
 * Ends the parts of a site that have no end. A link is refused only when it was found inside such a part:
 * whatever an ordinary page links to is still checked.
 */
export class Traps {
  private readonly gists = new Set<number>();
  private readonly texts = new Set<number>();
  /** Suspicious pages that repeat another and lead to nothing new. */
  private readonly stale = new Map<number, Novelty>();
  private readonly families = new Map<string, Family>();
  /** For an address without its session id, the first spelling of it that was asked about. */
  private readonly spellings = new Map<number, number>();
  /** For a link that leads deeper and has not been read yet, the gist of the page above it. */
  private readonly gistsAbove = new Map<number, number>();
  /** Pages that only repeat the page above them, or the folders above them. */
  private readonly grown = new Set<number>();

  constructor(private readonly thisYear = new Date().getFullYear()) {}

  /** Takes note of a parsed page, and of the site's pages that were first seen on it. */
  notePage(url: string, evidence: PageEvidence | undefined, newLinks: string[]): void {
    const novelty = this.noveltyOf(evidence);
    this.noteGrowth(url, evidence, novelty, newLinks);
    const shape = shapeOf(url);
    const { kind } = shape;
    if (kind === 'plain' && novelty !== 'copy') return;

    const family = this.families.get(shape.family) ?? { cost: 0, varied: new Set() };
    this.families.set(shape.family, family);
    const links = newLinks.filter((link) => !mentions(link, url)).map(shapeOf);
    if (kind === 'facet') noteVariedFilters(family, shape, links);
    const fruitful = isFruitful(url, shape, links);
    if (novelty === 'copy' || (novelty === 'alike' && !fruitful)) this.stale.set(keyOf(url), novelty);
    if (!fruitful)
      family.cost += kind === 'facet' && novelty === 'new' && shape.filters.length < 3 ? 0 : COSTS[kind][novelty];
    // A calendar's empty months may each have a link of their own, such as one to print them.
    else family.cost = kind === 'calendar' && novelty !== 'new' ? family.cost + 4 : 0;
  }

  isTrap(url: string, foundOn: string): boolean {
    const staleness = this.stale.get(keyOf(foundOn));
    if (this.isRespelling(url, withoutSession(url))) return true;
    if (this.isRespelling(url, withoutTokens(url)) && staleness === 'copy') return true;
    if (this.isOvergrown(url, foundOn)) return true;
    if (this.families.size === 0) return false;

    const shape = shapeOf(url);
    const family = this.families.get(shape.family);
    if (!family) return false;
    const parent = shapeOf(foundOn);
    if (isDate(shape) && isDate(parent) && (shape.year ?? 0) > this.thisYear + YEARS_AHEAD) return true;
    if (family.cost < (staleness ? BUDGET : 2 * BUDGET)) return false;
    if (shape.kind === 'plain') return staleness === 'copy';
    if (shape.kind !== 'facet') return parent.kind === shape.kind || (isDate(shape) && isDate(parent));
    const refines =
      parent.path === shape.path && parent.filters.length > 0 && `${parent.filters}` !== `${shape.filters}`;
    return refines && (family.varied.size > 1 || staleness === 'copy');
  }

  private noveltyOf(evidence: PageEvidence | undefined): Novelty {
    if (!evidence) return 'new';
    const alike = seenBefore(this.gists, evidence.gist);
    const copy = evidence.exact !== undefined && seenBefore(this.texts, evidence.exact);
    if (copy && alike) return 'copy';
    return alike ? 'alike' : 'new';
  }

  private noteGrowth(url: string, evidence: PageEvidence | undefined, novelty: Novelty, newLinks: string[]): void {
    const key = keyOf(url);
    const numbered = /\d\/?(?:\w{0,9}\.\w{1,5})?$/.test(url);
    const repeatsAbove = !!evidence && this.gistsAbove.get(key) === evidence.gist && (novelty === 'copy' || !numbered);
    this.gistsAbove.delete(key);
    const folder = folderOf(url);
    const deeper = newLinks.filter((link) => liesDeeper(link, folder));
    if (deeper.length > 0 && (repeatsAbove || repetitions(url) >= 2)) this.grown.add(key);
    if (evidence) for (const link of deeper) this.gistsAbove.set(keyOf(link), evidence.gist);
  }

  private isOvergrown(url: string, foundOn: string): boolean {
    if (url.length <= foundOn.length) return false;
    const repeated = repetitions(url);
    if (repeated >= MOST_REPETITIONS && repetitions(foundOn) > 1) return true;
    if (this.grown.size <= MOST_GROWTH || !this.grown.has(keyOf(foundOn))) return false;
    const above = repetitions(foundOn);
    return liesDeeper(url, folderOf(foundOn)) && (above < 2 || repeated > above || this.stale.has(keyOf(foundOn)));
  }

  private isRespelling(url: string, bare: string | undefined): boolean {
    if (bare === undefined) return false;
    const first = this.spellings.get(keyOf(bare)) ?? keyOf(url);
    this.spellings.set(keyOf(bare), first);
    return first !== keyOf(url);
  }
}

const isDate = ({ kind }: Shape): boolean => kind === 'calendar' || kind === 'dated';

/** Whether a link carries a page's address in its query, as one to sign in or to share does. */
function mentions(link: string, page: string): boolean {
  const query = link.indexOf('?');
  return query >= 0 && unescaped(link.slice(query)).includes(unescaped(page.slice(page.indexOf('/', 8))));
}

/** Whether a suspicious page showed the way to pages that are worth having. */
function isFruitful(url: string, { kind }: Shape, links: Shape[]): boolean {
  if (kind === 'revision') return false;
  // A pager moves on by a link or two. More is the web of an ordinary site.
  if (kind === 'plain') return links.length > 2 && !url.includes('?');
  return links.some((link) => link.kind === 'plain') || (kind === 'paging' && links.length > 3);
}

function noteVariedFilters({ varied }: Family, page: Shape, links: Shape[]): void {
  for (const link of links) {
    if (varied.size > 1) return;
    if (link.path !== page.path) continue;
    for (const filter of link.filters) {
      const key = filter.slice(0, filter.indexOf('='));
      // A list in one parameter is as many filters as it has entries.
      if (!page.filters.includes(filter)) varied.add(/[,|]/.test(filter) ? filter : key);
    }
  }
}

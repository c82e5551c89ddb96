import { withoutFragment } from '../links/address';
import type { Link, Page } from '../model/link';
import type { Run } from '../model/run';
import { isProblem, type Verdict, verdictOf } from '../model/verdict';

/** A link's verdict, unless the user ignores it. In the order of reading. */
export const STANDINGS = ['broken', 'suspect', 'unknown', 'ignored', 'skipped', 'pending', 'ok'] as const;
export type Standing = Verdict | 'ignored';

export interface RunSnapshot {
  run: Run;
  /** By id. */
  links: readonly Link[];
  /** By address. */
  pages: ReadonlyMap<string, Page>;
}

export const canIgnore = ({ reason }: Link): boolean => verdictOf(reason) !== 'ok' && verdictOf(reason) !== 'pending';

export const isGuarded = (link: Link): boolean => link.reason === 'action-link' || link.action !== undefined;

/** A run at one moment, as the report shows it. */
export class RunView {
  readonly run: Run;
  readonly links: readonly Link[];
  readonly pages: ReadonlyMap<string, Page>;
  /** Each link's position in `STANDINGS`. */
  private readonly ranks: Uint8Array;
  private pageCounts: Uint32Array | undefined;

  constructor({ run, links, pages }: RunSnapshot, ignored: ReadonlySet<string>) {
    this.run = run;
    // The snapshot's own list grows while this view is still on screen.
    this.links = links.slice();
    this.pages = pages;
    this.ranks = new Uint8Array(links.length);
    for (const link of links)
      this.ranks[link.id] = STANDINGS.indexOf(
        canIgnore(link) && ignored.has(link.url) ? 'ignored' : verdictOf(link.reason),
      );
  }

  rank(linkId: number): number {
    return this.ranks[linkId] ?? STANDINGS.indexOf('pending');
  }

  standing(linkId: number): Standing {
    return STANDINGS[this.rank(linkId)] ?? 'pending';
  }

  isProblem(linkId: number): boolean {
    const standing = this.standing(linkId);
    return standing !== 'ignored' && isProblem(standing);
  }

  /** The page that a link leads to, if the run read it. */
  pageOf(link: Link): Page | undefined {
    return this.pages.get(link.finalUrl ?? withoutFragment(link.url));
  }

  /** A link that leads to a page: the page's own address if the run has it. */
  linkTo(page: Page): Link | undefined {
    return this.links.find(({ url }) => url === page.url) ?? this.links.find((link) => this.pageOf(link) === page);
  }

  /** A page's distinct links, in document order. */
  linksOn(page: Page): Link[] {
    return [...new Set(page.links)].flatMap((id) => this.links[id] ?? []);
  }

  /** Visits each link once for each page that it stands on. */
  eachPlace(visit: (linkId: number, pageIndex: number) => void): void {
    const lastPage = new Int32Array(this.links.length).fill(-1);
    let index = 0;
    for (const { links } of this.pages.values()) {
      // Millions of turns: an iterator over a typed array takes several times as long.
      for (let position = 0; position < links.length; position++) {
        const id = links[position] ?? 0;
        if (lastPage[id] === index) continue;
        lastPage[id] = index;
        visit(id, index);
      }
      index++;
    }
  }

  /** On how many pages a link stands. */
  pageCount(linkId: number): number {
    if (!this.pageCounts) {
      const counts = new Uint32Array(this.links.length);
      this.eachPlace((id) => {
        counts[id] = (counts[id] ?? 0) + 1;
      });
      this.pageCounts = counts;
    }
    return this.pageCounts[linkId] ?? 0;
  }
}

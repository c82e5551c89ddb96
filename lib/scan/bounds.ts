import type { Need } from '../check/chain';
import { type Assessment, unrequested } from '../check/outcome';
import { withoutFragment } from '../links/address';
import { type Link, Mark, unchecked } from '../model/link';
import { Want } from '../model/observation';
import type { Run } from '../model/run';

/** Whether a need is that of a crawl for one more page of its site. */
export const extendsCrawl = (link: Link, need: Need): boolean =>
  (need.wants & Want.links) !== 0 &&
  need.place.internal &&
  need.after.length === 0 &&
  link.id !== 0 &&
  !(link.marks & Mark.requested);

/** How far a run goes. Beyond its bounds nothing is requested, though answers that it has anyway are used. */
export class Bounds {
  /** The pages beside the start, which always counts. */
  private readonly admitted = new Set<string>();
  private readonly trapped = new Set<string>();

  constructor(
    private readonly run: Run,
    links: Link[],
  ) {
    if (run.settings.pageLimit === null) return;
    for (const { url, internal, marks, chain, id } of links) {
      if (id !== 0 && internal && marks & Mark.page && chain.length > 0) this.admitted.add(withoutFragment(url));
    }
  }

  noteTrap(url: string): void {
    this.trapped.add(url);
  }

  /** What a link is left as, if its need lies beyond the bounds. */
  withhold(link: Link, need: Need): Assessment | undefined {
    const { kind, origin, settings } = this.run;
    const isCrawl = kind === 'crawl';
    if (link.marks & Mark.requested || (isCrawl && link.id === 0)) return undefined;
    if (isCrawl && link.depth > (settings.depth ?? link.depth)) return unrequested('depth', 'Beyond the depth');
    if (
      !settings.external &&
      origin !== undefined &&
      !need.place.internal &&
      !(link.internal && need.place.origin.isSiteHost)
    )
      return unchecked();
    if (!extendsCrawl(link, need)) return undefined;
    if (this.trapped.has(need.place.url)) return unrequested('crawl-trap', 'Endless series');
    return this.admits(need.place.url) ? undefined : unrequested('page-limit', 'Beyond the page limit');
  }

  private admits(url: string): boolean {
    const { pageLimit } = this.run.settings;
    if (pageLimit === null) return true;
    if (this.admitted.size + 1 < pageLimit) this.admitted.add(url);
    return this.admitted.has(url);
  }
}

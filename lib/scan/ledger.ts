import type { Assessment } from '../check/outcome';
import { type Link, type PageWithTexts, unchecked } from '../model/link';
import type { Facts, Observation } from '../model/observation';
import { type Counts, noCounts, verdictOf } from '../model/verdict';
import type { Batch } from './store';

const MOST_OUTDATED = 30_000;

const emptyBatch = (): Omit<Batch, 'links'> => ({ pages: [], observations: [], forgotten: [] });

/** What of an observation stays in memory. */
export function factsOf({ at, method, statusText, headers, ...facts }: Observation): Facts {
  return facts;
}

/** A run's links, and what has changed since the last commit. */
export class Ledger {
  readonly counts: Counts = noCounts();
  /** The greatest depth at which a link was checked. */
  depth = 0;
  lastObservationId = -1;
  lastPageId = -1;
  private readonly byUrl = new Map<string, Link>();
  private readonly changed = new Set<Link>();
  private batch = emptyBatch();
  private written = 0;

  constructor(
    /** By id. */
    readonly links: Link[],
    private readonly onChange: () => void,
  ) {
    for (const link of links) {
      this.byUrl.set(link.url, link);
      this.count(link);
    }
  }

  find(url: string): Link | undefined {
    return this.byUrl.get(url);
  }

  add(url: string, internal: boolean, depth: number, away?: number): Link {
    const link: Link = {
      id: this.links.length,
      url,
      internal,
      depth,
      away,
      text: '',
      elements: 0,
      marks: 0,
      reason: 'not-checked',
      status: 0,
      ms: 0,
      chain: [],
      notes: 0,
      stop: undefined,
      finalUrl: undefined,
      replacement: undefined,
      action: undefined,
    };
    this.links.push(link);
    this.byUrl.set(url, link);
    this.counts.pending++;
    this.touch(link);
    return link;
  }

  touch(link: Link): void {
    this.changed.add(link);
    this.onChange();
  }

  settle(link: Link, outcome: Assessment): void {
    this.counts[verdictOf(link.reason)]--;
    link.reason = outcome.reason;
    link.status = outcome.status;
    link.ms = outcome.ms;
    link.chain = outcome.chain;
    link.notes = outcome.notes;
    link.stop = outcome.stop;
    link.finalUrl = outcome.finalUrl;
    link.replacement = outcome.replacement;
    link.action = outcome.action;
    this.count(link);
    this.touch(link);
  }

  reopen(link: Link): void {
    if (link.reason !== 'not-checked') this.settle(link, unchecked());
  }

  record(seen: Omit<Observation, 'id'>): Facts {
    const observation = { id: ++this.lastObservationId, ...seen };
    this.batch.observations.push(observation);
    this.onChange();
    return factsOf(observation);
  }

  recordPage(page: Omit<PageWithTexts, 'id'>): void {
    this.batch.pages.push({ id: ++this.lastPageId, ...page });
    this.onChange();
  }

  forget(ids: number[]): void {
    this.batch.forgotten = this.batch.forgotten.concat(ids);
  }

  /** The last batch of a long run sums up the others, so that its report opens without reading each link's past. */
  takeBatch(isLast: boolean): Batch {
    this.written += this.changed.size;
    const sumsUp = isLast && this.written - this.links.length > MOST_OUTDATED;
    const batch = { ...this.batch, links: [...this.changed], allLinks: sumsUp ? this.links : undefined };
    this.batch = emptyBatch();
    this.changed.clear();
    return batch;
  }

  private count(link: Link): void {
    this.counts[verdictOf(link.reason)]++;
    if (link.chain.length > 0) this.depth = Math.max(this.depth, link.depth);
  }
}

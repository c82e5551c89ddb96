import type { Link, Page } from '../model/link';
import type { Run } from '../model/run';
import { database } from './database';
import { unpackLinks, unpackPages } from './packing';
import { rowsOf } from './rows';

/** A run's links and pages in memory. Each refresh reads only the batches that are new. */
export class RunContents {
  run: Run | undefined;
  /** By id. */
  readonly links: Link[] = [];
  /** By address. A page that was read again replaces its earlier reading. */
  readonly pages = new Map<string, Page>();
  private batches = 0;

  constructor(readonly runId: number) {}

  /** Resolves to the links that are new or changed. */
  async refresh(): Promise<Link[]> {
    const { runs, links, pages } = database;
    const [run, linkRows, pageRows] = await database.transaction('r', [runs, links, pages], () =>
      Promise.all([
        runs.get(this.runId),
        rowsOf(links, this.runId, this.batches).toArray(),
        rowsOf(pages, this.runId, this.batches).toArray(),
      ]),
    );
    const changed = linkRows.flatMap((row) => unpackLinks(row.packed));
    for (const link of changed) this.links[link.id] = link;
    for (const page of pageRows.flatMap((row) => unpackPages(row.packed))) this.pages.set(page.url, page);
    this.run = run;
    this.batches = run?.batches ?? 0;
    return changed.filter((link) => this.links[link.id] === link);
  }
}

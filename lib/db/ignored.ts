import type { Run } from '../model/run';
import { type Counts, verdictOf } from '../model/verdict';
import { database } from './database';
import { unpackLinks } from './packing';
import { rowsOf } from './rows';

/** Addresses whose problems the user does not want to hear of again, in any run. */
export const ignoredUrls = async (): Promise<Set<string>> =>
  new Set(await database.ignored.toCollection().primaryKeys());

/** A run's counts without the links that the user ignores. */
export async function heededCounts(run: Run): Promise<Counts> {
  const counts = { ...run.counts };
  if (counts.broken + counts.suspect + counts.unknown === 0) return counts;
  const ignored = await ignoredUrls();
  if (ignored.size === 0) return counts;
  const rows = await rowsOf(database.links, run.id, 0).toArray();
  const links = rows.flatMap(({ packed }) => unpackLinks(packed).filter(({ url }) => ignored.has(url)));
  // A later batch replaces a link's earlier outcome.
  for (const verdict of new Map(links.map(({ id, reason }) => [id, verdictOf(reason)])).values())
    if (verdict !== 'ok' && verdict !== 'pending') counts[verdict]--;
  return counts;
}

export async function setIgnored(urls: string[], ignored: boolean): Promise<void> {
  if (ignored) await database.ignored.bulkPut(urls.map((url) => ({ url, at: Date.now() })));
  else await database.ignored.bulkDelete(urls);
}

import type { Cleanup, Journal } from '../bookmarks/journal';
import type { BrowserScan } from '../bookmarks/scan';
import { database } from './database';

const scans = database.table<BrowserScan, number>('bookmarkScans');
const cleanups = database.table<Cleanup, number>('bookmarkJournal');
const kept = database.table<{ url: string }, string>('keptBookmarks');

export const saveScan = (scan: BrowserScan): Promise<number> => scans.put(scan);

export const getScan = (runId: number): Promise<BrowserScan | undefined> => scans.get(runId);

export const latestScanId = async (): Promise<number | undefined> => (await scans.toCollection().primaryKeys()).at(-1);

/** Whether a run checked the browser's own bookmarks, and not a file. */
export const isBrowserBookmarkRun = async (runId: number): Promise<boolean> =>
  (await scans.where({ runId }).count()) > 0;

export const getCleanup = (id: number): Promise<Cleanup | undefined> => cleanups.get(id);

export const journal: Journal = {
  all: () => cleanups.toArray(),
  // A bulk write goes on after a row fails, unless a transaction is around it.
  save: (changed) => database.transaction('rw', cleanups, async () => void (await cleanups.bulkPut(changed))),
  forget: (ids) => cleanups.bulkDelete(ids),
};

/** What the user does not want to be asked about again: link addresses, and the keys of duplicates and folders. */
export const keptUrls = async (): Promise<Set<string>> => new Set(await kept.toCollection().primaryKeys());

export async function setKept(keys: string[], keep: boolean): Promise<void> {
  if (keep) await kept.bulkPut(keys.map((url) => ({ url })));
  else await kept.bulkDelete(keys);
}

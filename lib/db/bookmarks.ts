import type { BrowserScan } from '../bookmarks/scan';
import { database } from './database';

const scans = database.table<BrowserScan, number>('bookmarkScans');
const kept = database.table<{ url: string }, string>('keptBookmarks');

export const saveScan = (scan: BrowserScan): Promise<number> => scans.put(scan);

/** Whether a run checked the browser's own bookmarks, and not a file. */
export const isBrowserBookmarkRun = async (runId: number): Promise<boolean> =>
  (await scans.where({ runId }).count()) > 0;

/** Link addresses about which the user does not want to be asked again. */
export const keptUrls = async (): Promise<Set<string>> => new Set(await kept.toCollection().primaryKeys());

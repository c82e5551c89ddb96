import * as v from 'valibot';
import type { Link } from '../model/link';
import { BOOKMARKS, type Subject, watchSchema } from '../watch/site';
import { noProgress, type Progress, type Watched } from '../watch/watched';
import { database } from './database';
import { deleteHistories } from './histories';
import { unpackLinks } from './packing';
import { rowsOf } from './rows';

type NewRow = Omit<Watched, 'id'> & { id?: Subject };

/** The bookmarks have a row among the sites, under their name, once there is something to say about them. */
const table = database.table<Watched, Subject, NewRow>('sites');

const bookmarksAtFirst = (): Watched => ({
  id: BOOKMARKS,
  name: BOOKMARKS,
  watch: v.parse(watchSchema, {}),
  progress: noProgress(0),
});

export const getWatched = async (id: Subject): Promise<Watched | undefined> =>
  (await table.get(id)) ?? (id === BOOKMARKS ? bookmarksAtFirst() : undefined);

/** The saved sites, oldest first, and then the bookmarks. */
export async function allWatched(): Promise<Watched[]> {
  const rows = await table.toArray();
  return rows.at(-1)?.id === BOOKMARKS ? rows : [...rows, bookmarksAtFirst()];
}

/** All or none. */
export const putWatched = (rows: NewRow[]): Promise<unknown> =>
  database.transaction('rw', table, () => table.bulkPut(rows));

export const updateProgress = (id: Subject, change: Partial<Progress>): Promise<void> =>
  database.transaction('rw', table, async () => {
    const row = await getWatched(id);
    if (row) await table.put({ ...row, progress: { ...row.progress, ...change } });
  });

export const deleteWatched = (id: Subject): Promise<void> =>
  database.transaction('rw', [table, database.table('histories')], async () => {
    await Promise.all([table.delete(id), deleteHistories(id)]);
  });

/** The latest form of each link that changed from a batch on. */
export async function linksChangedSince(runId: number, batch: number): Promise<Link[]> {
  const links = new Map<number, Link>();
  await rowsOf(database.links, runId, batch).each(({ packed }) => {
    for (const link of unpackLinks(packed)) links.set(link.id, link);
  });
  return [...links.values()];
}

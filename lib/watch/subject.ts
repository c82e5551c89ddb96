import { isBrowserBookmarkRun } from '../db/bookmarks';
import { allRuns } from '../db/runs';
import { allWatched } from '../db/watched';
import type { Run } from '../model/run';
import type { OwnedRun } from './prune';
import { BOOKMARKS, type Subject } from './site';
import type { Watched } from './watched';

/** A loaded report may name a site of another browser, and the runs of a site that was removed are nobody's. */
async function ownerOf(run: Run, all: Watched[]): Promise<Watched | undefined> {
  const ofBookmarks = run.kind === 'bookmarks' && (await isBrowserBookmarkRun(run.id));
  const subject = ofBookmarks ? BOOKMARKS : !run.imported && run.siteId;
  return all.find(({ id, progress }) => id === subject || progress.madeFrom === run.id);
}

/** Whose history a run belongs to. */
export const watchedOf = async (run: Run | undefined): Promise<Watched | undefined> =>
  run && ownerOf(run, await allWatched());

/** Newest first. */
export async function ownedRuns(): Promise<OwnedRun[]> {
  const all = await allWatched();
  const owned: OwnedRun[] = [];
  for (const run of await allRuns()) owned.push({ run, subject: (await ownerOf(run, all))?.id });
  return owned;
}

export const runsAmong = (owned: OwnedRun[], id: Subject): Run[] =>
  owned.filter(({ subject }) => subject === id).map(({ run }) => run);

import { isBrowserBookmarkRun } from '../db/bookmarks';
import { allRuns } from '../db/runs';
import { allWatched, getWatched } from '../db/watched';
import type { Run } from '../model/run';
import type { OwnedRun } from './prune';
import { BOOKMARKS, type Subject } from './site';
import type { Watched } from './watched';

/** A loaded report may name a site of another browser. */
async function subjectOf(run: Run): Promise<Subject | undefined> {
  if (run.imported) return undefined;
  return run.kind === 'bookmarks' && (await isBrowserBookmarkRun(run.id)) ? BOOKMARKS : run.siteId;
}

/** Whose history a run belongs to. */
export async function watchedOf(run: Run | undefined): Promise<Watched | undefined> {
  const subject = run && (await subjectOf(run));
  return subject === undefined ? undefined : getWatched(subject);
}

/** Newest first. The runs of a site that was removed are nobody's. */
export async function ownedRuns(): Promise<OwnedRun[]> {
  const known = new Set<Subject | undefined>((await allWatched()).map(({ id }) => id));
  const owned: OwnedRun[] = [];
  for (const run of await allRuns()) {
    const subject = await subjectOf(run);
    owned.push(known.has(subject) ? { run, subject } : { run });
  }
  return owned;
}

export const runsAmong = (owned: OwnedRun[], id: Subject): Run[] =>
  owned.filter(({ subject }) => subject === id).map(({ run }) => run);

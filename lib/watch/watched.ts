import type { RunState } from '../model/run';
import type { Channel } from './history';
import type { SavedSite, Subject, Watch } from './site';

/** What has happened to something that is watched. No part of it is exported. */
export interface Progress {
  /** The schedule counts from here: the last start, or when the schedule was set. */
  countsFrom: number;
  /** The crawl from which the site was saved. It counts as the site's first run. */
  madeFrom?: number;
  /** The start of the last run that was completed. */
  lastCompleteAt?: number;
  /** By run id: the state in which the run was last seen to end, and how many of its batches are in the history. */
  recorded: Record<number, { state: RunState; batches: number }>;
  /** The scheduled run whose alert has yet to be tried. */
  alertFor?: number;
  /** The channels that have told of a run that could not be done, since the last complete one. */
  toldFailure: Channel[];
  /** Why the last scheduled start or alert failed. */
  error?: string;
}

/** A saved site, or the browser's bookmarks. */
export interface Watched {
  id: Subject;
  name: string;
  watch: Watch;
  progress: Progress;
}

export type WatchedSite = Watched & SavedSite;

export const noProgress = (now: number): Progress => ({ countsFrom: now, recorded: {}, toldFailure: [] });

export const isSite = (watched: Watched): watched is WatchedSite => typeof watched.id === 'number';

/** A schedule that is switched on waits one period before its first run. */
export const progressAfterEdit = (before: Watched | undefined, now: number): Progress =>
  before?.watch.everyHours ? before.progress : { ...(before?.progress ?? noProgress(now)), countsFrom: now };

import type { Settings } from '../settings/schema';
import type { Seed } from './found';
import type { Counts } from './verdict';

export type RunKind = 'page' | 'crawl' | 'bookmarks' | 'check';

export type RunState = 'running' | 'paused' | 'stopped' | 'done';

/** Why a run paused or stopped by itself. */
export type RunReason =
  | 'signed-out'
  | 'offline'
  | 'no-host-access'
  | 'storage-failed'
  /** The start page cannot be read, or is a wall or a login page. Link 0 tells which. */
  | 'start-failed'
  | 'internal-error';

export interface WaitingHost {
  host: string;
  /** Requests queued or in flight. */
  requests: number;
  /** When the host lets us ask again, if it told us to wait. */
  until?: number;
}

export interface Run {
  id: number;
  kind: RunKind;
  /** The start address, a file's name, or the names of bookmark folders. */
  title: string;
  /** The checked site's origin: where the start address landed. Absent for bookmarks and lists. */
  origin?: string;
  /** Where a crawl's start address landed. */
  home?: string;
  /** The browser held cookies for the site. */
  signedIn?: true;
  /** During a recheck of a paused or stopped run: the state to go back to. */
  returnTo?: Pick<Run, 'state' | 'reason'>;
  state: RunState;
  reason: RunReason | null;
  settings: Settings;
  startedAt: number;
  /** Time spent running, until the last result was committed. */
  durationMs: number;
  counts: Counts;
  pages: number;
  /** The greatest depth at which a link was checked. */
  depth: number;
  /** The few hosts with the most work left. */
  waitingFor: WaitingHost[];
  /** How many batches are stored. */
  batches: number;
  /** The saved site that it belongs to. */
  siteId?: number;
  /** A schedule started it, and nobody is watching. */
  scheduled?: true;
  /** It was loaded from a report file. */
  imported?: true;
}

export interface RunRequest {
  kind: RunKind;
  title: string;
  /** Where a crawl starts, or the address of the checked page. */
  start?: string;
  /** The links to begin with. A crawl needs none. */
  seeds?: Seed[];
  /** Laid over the user's own defaults. */
  settings?: Partial<Settings>;
  /** Sent to the checked origin alone, and never stored in the database. */
  secretHeaders?: Record<string, string>;
  siteId?: number;
  scheduled?: true;
}

export interface RecheckRequest {
  runId: number;
  linkIds: number[];
  /**
   * `again` also checks links that were left pending or out of scope, and reads a crawled page anew.
   * `allow` lets the links past the action guard.
   */
  how: 'again' | 'with-login' | 'render' | 'as-visitor' | 'allow';
}

import type { ElementName } from '../model/element';
import type { ActionSign } from '../model/found';
import type { Hop } from '../model/hop';
import type { RunKind, RunReason, RunState } from '../model/run';
import { type Counts, isProblem, type Reason, type Verdict } from '../model/verdict';
import type { Settings } from '../settings/schema';
import type { NoteName } from './notes';

export const FORMAT_VERSION = 1;

export interface RunSummary {
  kind: RunKind;
  state: RunState;
  reason: RunReason | null;
  durationMs: number;
  title: string;
  origin?: string;
  startedAt: string;
  depth: number;
  pages: number;
  /** Of the whole run. An ignored link counts as `ignored` alone. */
  counts: Counts & { ignored: number };
  problemsOnly: boolean;
  settings: Omit<Settings, 'allow' | 'loginSites'>;
}

/** A page, a bookmark folder or a list. */
export interface Place {
  url: string;
  title: string;
}

/** What is known of a link without reading its chain or origins. */
export interface Finding {
  id: number;
  url: string;
  verdict: Verdict;
  reason: Reason;
  status: number;
  ignored: boolean;
  /** A click on it might do something, so it is never a live link. */
  guarded: boolean;
  removable: boolean;
  notes: NoteName[];
}

export const standingOf = ({ verdict, ignored }: Finding): Verdict | 'ignored' => (ignored ? 'ignored' : verdict);

export const isOpenProblem = ({ verdict, ignored }: Finding): boolean => isProblem(verdict) && !ignored;

export interface Origin {
  page: string;
  text: string;
  element: ElementName;
}

export interface Entry extends Finding {
  internal: boolean;
  depth: number;
  elements: ElementName[];
  action?: ActionSign;
  finalUrl?: string;
  replacement?: string;
  chain: Hop[];
  ms: number;
  /** The time of each hop for which a request was sent. */
  hopMs: number[];
  checkedAt?: string;
  origins: Origin[];
}

export interface LinkOnPage {
  finding: Finding;
  text: string;
}

/** One moment of a run, which every format is written from. Details are read as they are asked for. */
export interface Report {
  run: RunSummary;
  /** The links that the report lists, in the order of discovery. */
  findings: Finding[];
  /** Every link of the run, listed or not. */
  everything: Finding[];
  places: Place[];
  entries(findings: Finding[]): AsyncIterable<Entry>;
  /** The distinct listed links of a place, by its position in `places`. */
  linksOn(place: number): LinkOnPage[];
}

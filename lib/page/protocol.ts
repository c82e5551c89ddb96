import type { FoundLink } from '../model/found';
import type { Reason } from '../model/verdict';

/** Part of a frame: the links to one address, or those that the selection touches. */
export type Scope = { link: string } | 'selection';

export interface FrameContent {
  type: string;
  title: string;
  links: FoundLink[];
  anchors: string[];
}

export interface FrameSource {
  url: string;
  status: number;
  markup: string;
  /** Where a confined page tried to go. */
  destination?: string;
}

export type LinkMark = [url: string, reason: Reason, status: number];

/** What stops a link from being seen. `within` names the nearest thing around it that can be. */
export type Sighting =
  { place: 'shown' | 'absent' } | { place: 'unseen-element'; element: string } | { place: 'hidden'; within: string };

export interface TabCheck {
  runId: number;
  marked: boolean;
  /** The page's scripts have gone on to another address since. */
  moved?: boolean;
}

/** What the page script does in its frame when the extension asks. */
export interface FrameCommands {
  /** Starts afresh: the marks of an earlier check go. */
  collect(scope?: Scope): FrameContent;
  source(): FrameSource;
  /** Ties what was collected to a run, and shows its marks from now on. */
  adopt(runId: number): void;
  lastCheck(): TabCheck | undefined;
  mark(runId: number, marks: LinkMark[]): void;
  clear(): void;
  find(url: string): Sighting;
  /** Scrolls to a link and flashes it, or what is around it if it is hidden. */
  reveal(url: string): Sighting;
  say(text: string): void;
  serviceWorker(): Promise<'none' | 'installed' | 'in-control'>;
  /** Resolves once the document has not changed for so long, or has kept changing for several times that. */
  quiet(ms: number): Promise<void>;
}

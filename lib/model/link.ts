import type { ActionSign } from './found';
import type { Reason } from './verdict';

/** What is known about a link from where it stands and what the user asked for. Stored as bits. */
export const Mark = {
  /** Something navigates to it, so it is asked for as a page. */
  page: 1 << 0,
  style: 1 << 1,
  /** A script, style sheet or frame over http: on an https: page. */
  mixedContent: 1 << 2,
  missingPage: 1 << 3,
  /** The user or the checked site named it, so it may get the site's cookies. */
  trusted: 1 << 4,
  /** The user or a page on a private address named it. */
  mayBePrivate: 1 << 5,
  /** The user let it past the action guard. */
  allowed: 1 << 6,
  /** The user asked for a check with their login on its own site. */
  withLogin: 1 << 7,
  /** The user asked for a look in a real tab. */
  render: 1 << 8,
  /** The user asked whether it works without cookies too. */
  asVisitor: 1 << 9,
  /** The user asked for it, whatever the run's scope. */
  requested: 1 << 10,
  /** Its text or markup shows it to be an action. */
  action: 1 << 11,
  /** The user or a file of theirs named it, so it may be a file: address. */
  mayBeFile: 1 << 12,
  /** The pages that linked to it were read again, and none does now. */
  unlinked: 1 << 13,
} as const;

/** Remarks on an outcome. Stored as bits. */
export const Note = {
  /** Proposed for removal from the bookmarks. */
  removable: 1 << 0,
  /** Scripts might change the verdict: a look in a real tab would tell. */
  doubtful: 1 << 1,
  /** It works only when signed in. */
  loginOnly: 1 << 2,
  /** The page was over the size limit, or never ended, and was read in part. */
  partial: 1 << 3,
  /** It failed without cookies, and may be a private page. */
  triedWithoutLogin: 1 << 4,
  /** The verdict comes from a look in a real tab. */
  rendered: 1 << 5,
} as const;

export interface Outcome {
  reason: Reason;
  /** Of the last hop: -1 without an HTTP answer, 0 while pending. */
  status: number;
  /** The time of all hops together. */
  ms: number;
  /** Ids of the observations, hop by hop. */
  chain: number[];
  /** `Note` bits. */
  notes: number;
  /** The status text of a last hop for which no request was sent. */
  stop?: string;
  /** Where the chain ends, without a fragment, if it was redirected. */
  finalUrl?: string;
  /** The address to use instead: a safe permanent move, or the https: twin. */
  replacement?: string;
}

/** One distinct address of a run, fragment included. */
export interface Link extends Outcome {
  /** Counts from 0 in the order of discovery. */
  id: number;
  /** With its password masked. */
  url: string;
  internal: boolean;
  /** The shortest way from the start, which is 0. */
  depth: number;
  /** The text of its first occurrence that has one. */
  text: string;
  /** `elementBit`s of all its occurrences. */
  elements: number;
  /** `Mark` bits. */
  marks: number;
  /** Why the guard refused it. */
  action?: ActionSign;
  /** How many pages of other sites lie on the way to it, if any do. */
  away?: number;
}

export const unchecked = (): Outcome => ({ reason: 'not-checked', status: 0, ms: 0, chain: [], notes: 0 });

/** A document, bookmark folder or list whose links were read. */
export interface Page {
  /** Counts from 0 in the order of reading. */
  id: number;
  /** The final address without a fragment; a folder's path; empty for a list. */
  url: string;
  title: string;
  /** The link id of each occurrence, in document order. */
  links: Uint32Array;
  /** The `elementCode` of each occurrence. */
  elements: Uint8Array;
}

export interface PageWithTexts extends Page {
  /** The text of each occurrence, by `packTexts`. */
  texts: string;
}

/** A link's text is one line, so a page's texts are one string. */
export const packTexts = (texts: string[]): string =>
  texts.map((text) => (text.includes('\n') ? text.replaceAll('\n', ' ') : text)).join('\n');

export const unpackTexts = (packed: string): string[] => packed.split('\n');

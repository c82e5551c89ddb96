import type { PageEvidence } from './found';

/** What is wanted of an address beyond its status. Stored as bits. */
export const Want = {
  /** An answer to GET: one to HEAD will not do. */
  get: 1 << 0,
  /** Asked for as a navigation does, and enough of the body to judge it. */
  page: 1 << 1,
  /** All of its ids. */
  anchors: 1 << 2,
  /** Its links, if it is a page. */
  links: 1 << 3,
  /** Its links, if it is a style sheet. */
  style: 1 << 4,
  sitemap: 1 << 5,
  robots: 1 << 6,
  render: 1 << 7,
  /** A second visit, with the cookie that the first one set. */
  revisit: 1 << 8,
} as const;

/** Why a request got no HTTP answer. */
export type Failure =
  | 'dns'
  | 'refused'
  | 'dropped'
  | 'timeout'
  | 'certificate'
  | 'blocked'
  /** The browser holds back requests to a path that keeps failing. */
  | 'throttled'
  /** A redirect to a scheme that the browser does not reveal to us. */
  | 'unsafe-redirect'
  /** The browser ran out of sockets, or the network changed under it. */
  | 'strained'
  /** The host told us to stay away for longer than we wait, so no request was sent. */
  | 'told-to-wait'
  | 'no-file'
  | 'other';

/** What judging needs to know of one request's answer. A run keeps these in memory. */
export interface Facts {
  id: number;
  /** Without a fragment. */
  url: string;
  /** Whether cookies were sent. */
  cookies: boolean;
  /** -1 without an HTTP answer. */
  status: number;
  ms: number;
  failure?: Failure;
  /** Another host answered after this failure, so the network was up. */
  vouched?: true;
  /** Where a redirect or an immediate refresh leads: absolute, or as sent if it does not parse. */
  next?: string;
  /** The browser made this redirect up, for HSTS. */
  invented?: true;
  setsCookie?: true;
  /** It failed, and the user has cookies for the address that we cannot send. */
  missesLogin?: true;
  /** The headers are those of a bot wall. */
  wall?: true;
  /** The `Want` bits that it satisfies. */
  serves: number;
  /** The body was over the size limit, or did not end in time. */
  partial?: true;
  /** The text of a robots.txt. */
  rules?: string;
  /** Its content is what a real tab showed. */
  rendered?: true;
  /** The whole page was read, and has no script. */
  scriptless?: true;
  title?: string;
  /** Sorted hashes of the document's ids. */
  anchors?: Uint32Array;
  evidence?: PageEvidence;
}

/** One request and its answer, as stored. */
export interface Observation extends Facts {
  at: number;
  method: 'GET' | 'HEAD';
  statusText: string;
  /** Lower-case names; none that carries a secret. */
  headers: Record<string, string>;
}

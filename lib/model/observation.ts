import type { PageEvidence } from './found';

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
  /** The headers are those of a bot wall. */
  wall?: true;
  /** The answer is an HTML document. */
  html?: true;
  /** How much of the body was read: nothing, its start, all that the limits allow, or all. */
  read: 'none' | 'start' | 'partial' | 'all';
  /** Its links were taken into the run. */
  parsed?: true;
  /** Its content is what a real tab showed. */
  rendered?: true;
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

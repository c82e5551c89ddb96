import type { Failure } from '../model/observation';

export interface HopRequest {
  /** Without a fragment or credentials. */
  url: string;
  method: 'GET' | 'HEAD';
  cookies: boolean;
  /** Ask as a navigation does. */
  asPage: boolean;
  headers: Record<string, string>;
  timeoutMs: number;
  signal: AbortSignal;
  /** How much of the body to read, once the headers are in. */
  bodyLimit(status: number, headers: Record<string, string>): BodyLimit | undefined;
}

export interface BodyLimit {
  bytes: number;
  ms: number;
}

export interface Body {
  bytes: Uint8Array;
  /** Why reading ended before the body did. */
  cut?: 'limit' | 'dropped';
}

export interface Answer {
  /** -1 without an HTTP answer. */
  status: number;
  statusText: string;
  /** Lower-case names. */
  headers: Record<string, string>;
  /** Until the headers were in, or the request failed. */
  ms: number;
  failure?: Failure;
  /** Where the browser itself would go next. */
  redirectUrl?: string;
  /** The browser made this redirect up, for HSTS. */
  invented?: true;
  /** The user has cookies for this address that we cannot send. */
  missesLogin?: true;
  body?: Body;
}

/** Sends one request, and follows no redirect. It never rejects: a failure is an answer too. */
export type Transport = (request: HopRequest) => Promise<Answer>;

const FAILURE_TEXTS: Record<Failure, string> = {
  dns: 'Name not resolved',
  refused: 'Connection refused',
  dropped: 'Connection dropped',
  timeout: 'Timeout',
  certificate: 'Certificate error',
  blocked: 'Blocked by the browser',
  throttled: 'Held back by the browser',
  'unsafe-redirect': 'Redirect to an address that is not a web page',
  strained: 'Network overloaded',
  'told-to-wait': 'Told to wait',
  'no-file': 'File not found',
  other: 'Network error',
};

export const failed = (failure: Failure, ms: number, detail?: string): Answer => ({
  status: -1,
  statusText: detail ? `${FAILURE_TEXTS[failure]} (${detail})` : FAILURE_TEXTS[failure],
  headers: {},
  ms,
  failure,
});

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

export const isRedirect = (status: number): boolean => [301, 302, 303, 307, 308].includes(status);

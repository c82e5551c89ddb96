import type { Answer } from '../check/transport';

const FIRST_WAIT_MS = 400;
/** Chromium holds a failing path back for seconds, and longer with each failure. */
const THROTTLED = { tries: 8, waitMs: 200 };

/** Why an answer may be different next time. */
export type Trouble = 'busy' | 'dropped' | 'error' | 'timeout' | 'throttled';

export type Tries = Partial<Record<Trouble, number>>;

/** `hostHasAnswered`: a host that answered before has not vanished, so it may be restarting. */
export function troubleIn({ status, failure, body }: Answer, hostHasAnswered: boolean): Trouble | undefined {
  if (status === 429 || status === 503) return 'busy';
  if (status === 408 || status === 500 || status === 502 || status === 504 || failure === 'other') return 'error';
  if (failure === 'dropped' || failure === 'strained' || body?.cut === 'dropped') return 'dropped';
  if (failure === 'dns' || failure === 'refused') return hostHasAnswered ? 'dropped' : undefined;
  return failure === 'timeout' || failure === 'throttled' ? failure : undefined;
}

/** Counts a try, and says how long to wait before the next. Undefined when there is none. */
export function nextWait(trouble: Trouble, tries: Tries, retries: number): number | undefined {
  const spent = tries[trouble] ?? 0;
  tries[trouble] = spent + 1;
  if (trouble === 'throttled') return spent < THROTTLED.tries ? THROTTLED.waitMs : undefined;
  // A timeout has taken long enough already.
  if (trouble === 'timeout') return spent < Math.min(retries, 1) ? 0 : undefined;
  // A busy host has said that it will answer, so it gets twice the patience.
  return spent < (trouble === 'busy' ? retries * 2 : retries) ? FIRST_WAIT_MS * 2 ** Math.min(spent, 4) : undefined;
}

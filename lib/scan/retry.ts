import { isWall } from '../check/signs/walls';
import type { Answer } from '../check/transport';

const FIRST_WAIT_MS = 400;
/** Chromium holds a failing path back for seconds, and longer with each failure. */
const THROTTLED = { tries: 40, waitMs: 300 };
const PASSING_ERRORS = new Set([408, 500, 502, 504, 520, 521, 522, 523, 524]);

/** Why an answer may be different next time. `limited` is about us; `busy` may be about one page. */
export type Trouble = 'limited' | 'busy' | 'dropped' | 'error' | 'timeout' | 'throttled';

export type Tries = Partial<Record<Trouble, number>>;

/** `hostHasAnswered`: a host that answered before has not vanished, so it may be restarting. */
export function troubleIn({ status, headers, failure, body }: Answer, hostHasAnswered: boolean): Trouble | undefined {
  if (isWall(status, headers)) return undefined;
  if (status === 429 || (status === 403 && 'retry-after' in headers)) return 'limited';
  if (status === 503) return 'busy';
  if (PASSING_ERRORS.has(status) || failure === 'other') return 'error';
  if (failure === 'dropped' || failure === 'strained' || body?.cut === 'dropped') return 'dropped';
  if (failure === 'dns' || failure === 'refused') return hostHasAnswered ? 'dropped' : undefined;
  return failure === 'timeout' || failure === 'throttled' ? failure : undefined;
}

/** Counts a try, and says how long to wait before the next. Undefined when there is none. */
export function nextWait(trouble: Trouble, tries: Tries, retries: number): number | undefined {
  const spent = tries[trouble] ?? 0;
  tries[trouble] = spent + 1;
  if (trouble === 'throttled') return spent < THROTTLED.tries ? THROTTLED.waitMs : undefined;
  if (trouble === 'timeout') return spent < retries ? 0 : undefined;
  // A host that asks for patience has said that it will answer.
  const most = trouble === 'limited' ? retries * 3 : trouble === 'busy' ? retries * 2 : retries;
  return spent < most ? FIRST_WAIT_MS * 2 ** Math.min(spent, 3) : undefined;
}

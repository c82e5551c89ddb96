import { isProblem, type Reason, type Verdict, verdictOf } from '../model/verdict';
import { MOST_CHECKS } from './site';

export type Channel = 'notification' | 'webhook' | 'mail';

export interface Check {
  at: number;
  reason: Reason;
  status: number;
  ms: number;
  /** Where the link led, if it was redirected. */
  target?: string;
  lastModified?: string;
}

export interface History {
  /** Oldest first. */
  checks: Check[];
  /** When it was first broken or suspect after its last success. This outlasts the check that it names. */
  failingSince?: number;
  /** The channels that have carried an alert about this failure. */
  told?: Channel[];
}

/** Skipped and pending links were not checked, so they leave no trace. */
export const isChecked = (verdict: Verdict): boolean => verdict !== 'skipped' && verdict !== 'pending';

function trimmed(checks: Check[], keep: number | null): Check[] {
  if (keep !== null) return checks.slice(-keep);
  const lastSuccess = checks.findLastIndex(({ reason }) => verdictOf(reason) === 'ok');
  const kept = checks.slice(Math.max(lastSuccess, 0));
  return kept.toSpliced(1, Math.max(kept.length - MOST_CHECKS, 0));
}

/**
 * A history only moves forward: an older check is dropped, and one of the same moment replaces its twin.
 * So a run may be recorded any number of times. A check that could not tell neither starts nor ends a failure.
 */
export function withCheck(history: History | undefined, check: Check, keep: number | null): History {
  if (history?.checks.some(({ at }) => at > check.at)) return history;
  const checks = trimmed([...(history?.checks.filter(({ at }) => at < check.at) ?? []), check], keep);
  const verdict = verdictOf(check.reason);
  if (verdict === 'ok') return { checks };
  const earlier = history?.failingSince === check.at ? undefined : history?.failingSince;
  return { checks, failingSince: earlier ?? (isProblem(verdict) ? check.at : undefined), told: history?.told };
}

/** Only the first check and the last. */
export const cleaned = (history: History): History => ({
  ...history,
  checks: history.checks.toSpliced(1, history.checks.length - 2),
});

/** Whether its last check found it still failing after the warning interval. Time without a check proves nothing. */
export function isOverdue({ checks, failingSince }: History, warnAfterMs: number): boolean {
  const last = checks.at(-1);
  if (!last || failingSince === undefined) return false;
  return isProblem(verdictOf(last.reason)) && last.at - failingSince >= warnAfterMs;
}

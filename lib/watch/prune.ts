import type { Run } from '../model/run';
import type { Subject } from './site';

export const RUNS_KEPT_PER_SITE = 10;
export const RUNS_KEPT_PER_KIND = 20;

export interface OwnedRun {
  run: Run;
  /** Absent for a run that is of no saved site and not of the browser's bookmarks. */
  subject?: Subject;
}

/** Of runs given newest first, those to delete. One that may go on stays, and so does a group's last complete run. */
export function runsToPrune(runs: OwnedRun[]): Run[] {
  const seen = new Map<Subject | string, number>();
  const completed = new Set<Subject | string>();
  const pruned: Run[] = [];
  for (const { run, subject } of runs) {
    const group = subject ?? `other ${run.kind}`;
    const newer = seen.get(group) ?? 0;
    const isOld = newer >= (subject === undefined ? RUNS_KEPT_PER_KIND : RUNS_KEPT_PER_SITE);
    if (isOld && (run.state === 'stopped' || (run.state === 'done' && completed.has(group)))) pruned.push(run);
    seen.set(group, newer + 1);
    if (run.state === 'done') completed.add(group);
  }
  return pruned;
}

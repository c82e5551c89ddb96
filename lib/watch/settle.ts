import { allWatched, updateProgress } from '../db/watched';
import type { Run } from '../model/run';
import type { RunCommands } from '../scan/commands';
import { sendAlerts } from './alerts';
import { runsToPrune } from './prune';
import { record } from './record';
import { ownedRuns, runsAmong } from './subject';
import type { Progress, Watched } from './watched';

/** What a paused run concluded may yet be withdrawn, so it waits for the run's end. */
async function settleRun(watched: Watched, run: Run, progress: Progress): Promise<Progress> {
  const before = progress.recorded[run.id];
  const from = before?.batches ?? 0;
  const batches = run.state === 'paused' ? from : run.batches;
  if (run.state === 'running' || (before?.state === run.state && batches === from)) return progress;
  if (batches > from) await record(watched, run, from);
  const next = { ...progress, recorded: { ...progress.recorded, [run.id]: { state: run.state, batches } } };
  if (before?.state === run.state) return next;
  if (run.scheduled && (run.state === 'done' || run.reason)) next.alertFor = run.id;
  if (run.state !== 'done') return next;
  return { ...next, toldFailure: [], lastCompleteAt: Math.max(progress.lastCompleteAt ?? 0, run.startedAt) };
}

async function settleSubject(watched: Watched, oldestFirst: Run[]): Promise<void> {
  let { progress } = watched;
  for (const run of oldestFirst) progress = await settleRun(watched, run, progress);
  if (progress !== watched.progress) {
    const recorded = Object.entries(progress.recorded).filter(([id]) => oldestFirst.some((run) => run.id === +id));
    await updateProgress(watched.id, { ...progress, recorded: Object.fromEntries(recorded) });
  }
  if (progress.alertFor !== undefined) await sendAlerts({ ...watched, progress }, progress.alertFor);
}

/**
 * Brings histories, alerts and pruning up to date with the runs that have ended. It works from what is stored alone,
 * and each step may be repeated, so a worker that dies half-way loses nothing.
 */
export async function settle(runs: RunCommands): Promise<void> {
  const owned = await ownedRuns();
  for (const watched of await allWatched()) await settleSubject(watched, runsAmong(owned, watched.id).reverse());
  for (const { id } of runsToPrune(owned)) await runs.deleteRun(id);
}

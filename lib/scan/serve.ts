import { runStore } from '../db/run-store';
import { getRun, runsInState } from '../db/runs';
import type { Run } from '../model/run';
import { renderPage } from '../page/render';
import { hasCookies, hasHostAccess, onHostAccessLost } from '../platform/access';
import { serve } from '../platform/messages';
import { stored, userSettings } from '../platform/storage';
import { connect } from '../platform/transport';
import { onRetryDue, retryLater, stayAwake } from '../platform/wakefulness';
import { systemClock } from './clock';
import type { RunCommands, Runs } from './commands';
import { createRuns } from './runs';

/** Minutes between the tries of a run that waits for a login or the network. After the last, it waits for the user. */
const RETRY_MINUTES = [0.5, 0.5, 1, 1, 2, 5, 10, 10, 30];

const mayPass = (run: Run | undefined): boolean =>
  run?.state === 'paused' && (run.reason === 'signed-out' || run.reason === 'offline');

async function planRetry(run: Run): Promise<void> {
  const tries = stored<number>(`retries:${run.id}`, 'session');
  if (!mayPass(run)) return tries.remove();
  const spent = (await tries.get()) ?? 0;
  const minutes = RETRY_MINUTES[spent];
  if (minutes !== undefined) retryLater(run.id, minutes);
  await tries.set(spent + 1);
}

/** Starts the engine in the background, and takes up the runs that were cut short. */
export function serveRuns(): Runs {
  const runs = createRuns({
    store: runStore,
    clock: systemClock,
    connect,
    render: renderPage,
    hasCookies,
    hasHostAccess,
    userSettings: userSettings.get,
    secrets: (runId) => stored(`secrets:run:${runId}`),
  });
  const running = new Set<number>();
  runs.onCommit(async (run) => {
    if (run.state === 'running') running.add(run.id);
    else running.delete(run.id);
    stayAwake(running.size > 0);
    if (run.state !== 'running') await planRetry(run);
  });
  onRetryDue(async (runId) => {
    if (mayPass(await getRun(runId))) await runs.resumeRun(runId);
  });
  onHostAccessLost(() => runs.pauseAll('no-host-access'));
  serve<RunCommands>(runs.commands);

  void runsInState('running').then(async (cutShort) => {
    await Promise.allSettled(cutShort.filter((run) => !run.imported).map((run) => runs.revive(run.id)));
    stayAwake(running.size > 0);
  });
  return runs;
}

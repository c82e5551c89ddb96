import { runStore } from '../db/run-store';
import { runsInState } from '../db/runs';
import type { Run, RunReason } from '../model/run';
import type { StoredValue } from '../model/stored-value';
import { renderPage } from '../page/render';
import { hasCookies, hasHostAccess, onHostAccessChanged } from '../platform/access';
import { serve } from '../platform/messages';
import { passwordsOf, retireSecrets, secretsOf } from '../platform/secret-store';
import { stored, userSettings } from '../platform/storage';
import { connect } from '../platform/transport';
import { onRetryDue, retryLater, stayAwake } from '../platform/wakefulness';
import { systemClock } from './clock';
import type { RunCommands, Runs } from './commands';
import { createRuns } from './runs';

/** A run whose trouble may pass is tried again at growing intervals for about an hour. Then it waits for the user. */
const RETRY = { tries: 18, firstMinutes: 0.5, growth: 1.3, longestMinutes: 5 };
const MAY_PASS = new Set<RunReason | null>(['signed-out', 'offline', 'storage-failed']);

/** The tries since a run last got further. They end with the browser's session. */
const triesOf = (runId: number): StoredValue<{ spent: number; checked: number }> =>
  stored(`retries:${runId}`, 'session');

async function planRetry({ id, state, reason, counts }: Run): Promise<void> {
  if (state !== 'paused' || !MAY_PASS.has(reason)) return triesOf(id).remove();
  const checked = counts.ok + counts.broken;
  const earlier = await triesOf(id).get();
  const spent = earlier && checked <= earlier.checked ? earlier.spent : 0;
  await triesOf(id).set({ spent: spent + 1, checked });
  if (spent < RETRY.tries) retryLater(id, Math.min(RETRY.longestMinutes, RETRY.firstMinutes * RETRY.growth ** spent));
}

/** Starts the engine in the background, and takes up the runs that were cut short. */
export function serveRuns(): Runs {
  const runs = createRuns(
    {
      store: runStore,
      clock: systemClock,
      connect,
      render: renderPage,
      hasCookies,
      hasHostAccess,
      userSettings: userSettings.get,
      secrets: secretsOf,
    },
    passwordsOf,
  );
  const running = new Set<number>();
  runs.onCommit(async (run) => {
    if (run.state === 'running') running.add(run.id);
    else running.delete(run.id);
    stayAwake(running.size > 0);
    if (run.state !== 'running') await planRetry(run);
    if (run.state === 'done' || run.state === 'stopped') await retireSecrets(run.id);
  });
  onRetryDue(async (runId) => {
    if (await triesOf(runId).get()) await runs.retry(runId).catch(() => triesOf(runId).remove());
  });
  onHostAccessChanged(async (isGranted) => {
    if (!isGranted) return runs.pauseAll('no-host-access');
    const waiting = (await runsInState('paused')).filter(({ reason }) => reason === 'no-host-access');
    await Promise.allSettled(waiting.map(({ id }) => runs.retry(id)));
  });
  serve<RunCommands>(runs.commands);

  void runsInState('running').then(async (cutShort) => {
    await Promise.allSettled(cutShort.filter((run) => !run.imported).map((run) => runs.revive(run.id)));
    stayAwake(running.size > 0);
  });
  return runs;
}

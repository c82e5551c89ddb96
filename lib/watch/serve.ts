import { eraseTraces } from '../db/erase';
import { editAllHistories } from '../db/histories';
import { allRuns, getRun, runsInState } from '../db/runs';
import { allWatched, updateProgress } from '../db/watched';
import { alarm, onAlarmsLost } from '../platform/alarms';
import { serve } from '../platform/messages';
import { openClickedNotifications } from '../platform/notifications';
import { stored } from '../platform/storage';
import type { Runs } from '../scan/commands';
import { dueAlert, markTold, sendTestAlert } from './alerts';
import type { WatchCommands } from './commands';
import { MINUTE } from './duration';
import { cleaned } from './history';
import {
  importSites,
  listed,
  removeSite,
  savedSites,
  saveSite,
  siteNamed,
  watchBookmarks,
  watchedNamed,
} from './saved-sites';
import { type BrowserSession, keepSchedules } from './schedule';
import { setSiteHeaders } from './secrets';
import { settle } from './settle';
import { writeSitesFile } from './sites-file';
import { startRun, startScheduled } from './start';
import { watchedOf } from './subject';

const storedSession = stored<BrowserSession>('browserSession', 'session');

async function session(): Promise<BrowserSession> {
  const known = await storedSession.get();
  if (known) return known;
  const begun = { startedAt: Date.now() };
  await storedSession.set(begun);
  return begun;
}

/** Everything here reads, changes and writes the same few rows, so one task runs at a time. */
const inTurn = async <T>(task: () => Promise<T>): Promise<T> => navigator.locks.request('watch', task);

export function serveWatch(runs: Runs): void {
  const catchUp = (): Promise<void> =>
    inTurn(async () => {
      await settle(runs).finally(schedule);
      await retryAlarm.set(undefined);
    });
  const scheduleAlarm = alarm('watch-schedule', catchUp);
  /** Wakes a worker that died between a run's end and its alert. */
  const retryAlarm = alarm('watch-retry', catchUp);

  const schedule = (): Promise<void> =>
    keepSchedules({
      now: Date.now,
      session,
      watched: allWatched,
      running: async () => (await runsInState('running')).filter(({ scheduled }) => scheduled).length,
      start: (watched) => startScheduled(runs, watched),
      setAlarm: scheduleAlarm.set,
    });

  /** A change may move what is due next. */
  const change = <T>(task: () => Promise<T>): Promise<T> => inTurn(() => task().finally(schedule));

  const settled = <T>(task: () => Promise<T>): Promise<T> => inTurn(() => settle(runs).then(task));

  // Not awaited: settling calls the engine, which may be waiting for its listeners.
  runs.onCommit(({ state, scheduled }) => {
    if (state === 'running') return;
    if (scheduled) void retryAlarm.set(Date.now() + MINUTE);
    void catchUp();
  });
  onAlarmsLost(catchUp);
  openClickedNotifications();
  void catchUp();

  serve<WatchCommands>({
    holdSchedules: () => inTurn(async () => storedSession.set({ ...(await session()), held: true })),

    listSites: async () => (await savedSites()).map(listed),
    saveSite: (site, id) => change(() => saveSite(site, id)),
    removeSite: (name) => change(() => removeSite(name)),
    setSiteSecrets: (name, headers) => inTurn(async () => setSiteHeaders(await siteNamed(name), headers)),
    exportSites: async () => writeSitesFile(await savedSites()),
    importSites: (text) => change(() => importSites(text)),
    watchBookmarks: (watch) => change(() => watchBookmarks(watch)),
    adoptRun: (name, runId) =>
      inTurn(async () => {
        await updateProgress((await siteNamed(name)).id, { madeFrom: runId });
        await settle(runs);
      }),

    runSite: (name, extras) => change(async () => startRun(runs, await watchedNamed(name), extras ?? {})),
    lastCompleteRun: (name) => settled(async () => (await watchedNamed(name)).progress.lastCompleteAt ?? null),

    dueMail: (runId, force) =>
      settled(async () => {
        const watched = await watchedOf(await getRun(runId));
        return watched ? dueAlert(watched, runId, 'mail', force) : null;
      }),
    mailSent: (alert) => inTurn(() => markTold(alert, 'mail')),
    sendTestAlert,

    cleanHistory: (name) => settled(async () => editAllHistories((await watchedNamed(name)).id, cleaned)),
    eraseResults: () =>
      inTurn(async () => {
        for (const { id, state } of await allRuns()) if (state !== 'running') await runs.deleteRun(id);
        await eraseTraces();
      }),
  });
}

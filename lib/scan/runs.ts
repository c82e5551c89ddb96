import { isWeb, maskPassword, parseAddress } from '../links/address';
import type { Link } from '../model/link';
import type { Run, RunRequest, RunState } from '../model/run';
import type { StoredValue } from '../model/stored-value';
import { noCounts } from '../model/verdict';
import { parseSettings } from '../settings/schema';
import type { RunCommands, Runs } from './commands';
import type { Passwords } from './credentials';
import type { Environment } from './environment';
import { Load } from './load';
import { Scan } from './scan';

type Listener = Parameters<Runs['onCommit']>[0];

export interface RunOwner extends Runs {
  commands: RunCommands;
  /** Goes on with a run that is stored as running, but whose worker was killed. */
  revive(runId: number): Promise<void>;
  /** Tries again with a run that paused by itself, unless the user has taken over since. */
  retry(runId: number): Promise<void>;
  pauseAll(reason: Run['reason']): void;
}

function startOf({ kind, start }: RunRequest): URL | undefined {
  const url = start === undefined ? undefined : parseAddress(start);
  if (url && isWeb(url.href)) return url;
  if (kind === 'crawl') throw new Error(`Not an http: or https: address: ${maskPassword(start ?? '')}`);
  return undefined;
}

/** Owns every run: at most one scan of each is in memory, and commands about one run take turns. */
export function createRuns(environment: Environment, passwords: (runId: number) => StoredValue<Passwords>): RunOwner {
  const { store, clock } = environment;
  const load = new Load();
  const scans = new Map<number, Scan>();
  const turns = new Map<number, Promise<unknown>>();
  const listeners: Listener[] = [];

  function onCommit(run: Run, changed: Link[]): void {
    for (const listener of listeners)
      Promise.resolve()
        .then(() => listener(run, changed))
        .catch(console.error);
  }

  function scanOf(run: Run, openedAt = clock.now()): Scan {
    const scan = new Scan(run, { environment, load, onCommit, passwords: passwords(run.id) }, openedAt);
    scans.set(run.id, scan);
    void scan.ended.then(() => scans.delete(run.id));
    return scan;
  }

  /** `scan` is there while the run is running. */
  function inTurn(
    runId: number,
    work: (run: Run, scan: Scan | undefined) => Promise<unknown> | undefined,
  ): Promise<void> {
    const done = Promise.resolve(turns.get(runId)).then(async () => {
      const scan = scans.get(runId);
      let run = await store.get(runId);
      if (scan?.isEnding) run = await scan.ended.then(() => store.get(runId));
      if (!run) throw new Error(`There is no run ${runId}.`);
      await work(run, scans.get(runId));
    });
    turns.set(
      runId,
      done.catch(() => undefined),
    );
    return done;
  }

  /** A report file names any origin it likes, and must not steer the user's cookies. */
  function reopen(run: Run): Scan {
    if (run.imported) throw new Error('A run that was loaded from a file cannot be checked again. Start a new one.');
    return scanOf(run);
  }

  /** Without a batch, the worker died before the links to start with were stored. */
  const resume = (run: Run, byHand = false): Promise<void> =>
    run.batches === 0 ? scanOf(run).end('stopped', 'internal-error') : reopen(run).resume(byHand);

  async function remove(runId: number, scan: Scan | undefined): Promise<void> {
    await scan?.end('stopped');
    await store.remove(runId);
    await Promise.all([environment.secrets(runId).remove(), passwords(runId).remove()]);
  }

  const halt = (state: RunState) => (runId: number) =>
    inTurn(runId, (run, scan) => {
      if (scan) return scan.end(state);
      return run.state === 'running' || run.state === 'paused' ? scanOf(run).end(state) : undefined;
    });

  const commands: RunCommands = {
    async startRun(request) {
      const startedAt = clock.now();
      const { kind, title, siteId, scheduled, secretHeaders = {} } = request;
      const start = startOf(request);
      // Throws for a name or value that no request could carry.
      new Headers(secretHeaders);
      const draft: Omit<Run, 'id'> = {
        kind,
        siteId,
        scheduled,
        startedAt,
        title: maskPassword(title),
        origin: start?.origin,
        settings: parseSettings({ ...(await environment.userSettings()), ...request.settings }),
        state: 'running',
        reason: null,
        durationMs: 0,
        counts: noCounts(),
        pages: 0,
        depth: 0,
        waitingFor: [],
        batches: 0,
      };
      const run = { ...draft, id: await store.create({ ...draft }) };
      const scan = scanOf(run, startedAt);
      const begun = (async (): Promise<void> => {
        if (start && Object.keys(secretHeaders).length > 0)
          await environment.secrets(run.id).set({ origin: start.origin, headers: secretHeaders });
        await scan.begin({ ...request, start: start?.href });
        if (!(await store.get(run.id))?.batches) throw new Error('The run could not be started. Is the disk full?');
      })();
      const cleared = begun.catch(() => remove(run.id, scan)).catch(console.error);
      turns.set(run.id, cleared);
      await cleared;
      await begun;
      return run.id;
    },

    pauseRun: halt('paused'),
    stopRun: halt('stopped'),

    resumeRun: (runId) =>
      inTurn(runId, async (run, scan) => {
        if (scan) scan.widen();
        else if (run.state !== 'done') await resume({ ...run, returnTo: undefined }, true);
      }),

    recheck: (request) => inTurn(request.runId, (run, scan) => (scan ?? reopen(run)).recheck(request)),

    deleteRun: (runId) => inTurn(runId, (_, scan) => remove(runId, scan)),
  };

  return {
    ...commands,
    commands,
    revive: (runId) => inTurn(runId, (run, scan) => (scan || run.state !== 'running' ? undefined : resume(run))),
    retry: (runId) =>
      inTurn(runId, (run, scan) => {
        // It is still stored as running if not even its pause could be written.
        const isWaiting = run.state === 'running' || (run.state === 'paused' && run.reason !== null);
        return !scan && isWaiting ? resume(run) : undefined;
      }),
    onCommit: (listener) => void listeners.push(listener),
    pauseAll(reason) {
      for (const scan of scans.values()) void scan.end('paused', reason);
    },
  };
}

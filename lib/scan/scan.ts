import type { Link } from '../model/link';
import type { RecheckRequest, Run, RunReason, RunRequest, RunState } from '../model/run';
import type { StoredValue } from '../model/stored-value';
import { Timer } from './clock';
import type { Passwords } from './credentials';
import { Engine } from './engine';
import type { Environment } from './environment';
import { HostBook } from './host-book';
import type { Load } from './load';

/** Marks on a page should follow their answers closely. Elsewhere fewer, larger batches are quicker. */
const COMMIT_MS = { page: 50, other: 250 };
const WAITING_HOSTS = 5;

export interface ScanParts {
  environment: Environment;
  load: Load;
  passwords: StoredValue<Passwords>;
  onCommit(run: Run, changed: Link[]): void;
}

/** A run while it is in memory: it commits what the engine finds, until it ends one way or another. */
export class Scan {
  /** Resolves when the last state is stored. */
  readonly ended: Promise<void>;
  private readonly stop = new AbortController();
  private readonly timer: Timer;
  private readonly markEnded: () => void;
  private readonly openedAt: number;
  private readonly earlierMs: number;
  private engine: Engine | undefined;
  private hosts = new HostBook([]);
  private passwords: Passwords = {};
  private stored: Run;
  private writing = Promise.resolve();
  /** The last state is stored, or nothing more can be. */
  private isClosed = false;

  constructor(
    private readonly run: Run,
    private readonly parts: ScanParts,
    openedAt: number,
  ) {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.ended = promise;
    this.markEnded = resolve;
    this.stored = structuredClone(run);
    this.openedAt = openedAt;
    this.earlierMs = run.durationMs;
    this.timer = new Timer(parts.environment.clock, () => void this.commit());
  }

  get isEnding(): boolean {
    return this.stop.signal.aborted;
  }

  /** Begins a new run. Resolves once its first links are stored. */
  begin(request: RunRequest): Promise<void> {
    return this.open(async (engine) => {
      engine.seed(request);
      if (request.start !== undefined) await engine.lookForLogin(request.start);
    });
  }

  /** Goes on with a stored run. Resolves once its state is stored. */
  resume(byHand: boolean): Promise<void> {
    const { id: runId, reason } = this.run;
    return this.open(async (engine) => {
      if (reason === 'start-failed') engine.reopen({ runId, linkIds: [0], how: 'again' });
      if (reason === 'signed-out' && !(await engine.isSignedIn(byHand))) await this.end('paused', 'signed-out');
    });
  }

  async recheck(request: RecheckRequest): Promise<void> {
    if (this.engine) {
      this.engine.check(this.engine.reopen(request));
      return this.commit();
    }
    const { state, reason } = this.run;
    if (state === 'paused' || state === 'stopped') this.run.returnTo ??= { state, reason };
    return this.open(async (engine) => void engine.reopen(request));
  }

  /** A recheck of a paused run turns into the whole run going on. */
  widen(): void {
    if (!this.run.returnTo) return;
    this.run.returnTo = undefined;
    this.engine?.start();
  }

  end(state: RunState, reason: RunReason | null = null): Promise<void> {
    if (this.isEnding) return this.ended;
    this.stop.abort();
    // A recheck that pauses by itself is still only a recheck when it goes on by itself.
    Object.assign(this.run, { state, reason, returnTo: state === 'paused' && reason ? this.run.returnTo : undefined });
    void this.commit().then(this.markEnded);
    return this.ended;
  }

  private async open(prepare: (engine: Engine) => Promise<void>): Promise<void> {
    try {
      const engine = await this.load();
      // No request is answered once the run has ended.
      await Promise.race([prepare(engine), this.ended]);
      if (!(await this.parts.environment.hasHostAccess())) await this.end('paused', 'no-host-access');
      if (this.isEnding) return;
      Object.assign(this.run, { state: 'running', reason: null });
      const stored = this.commit();
      engine.start();
      await stored;
    } catch (cause) {
      await this.fail(cause);
    }
  }

  private async load(): Promise<Engine> {
    const { run, stop } = this;
    const { environment, load } = this.parts;
    const { store } = environment;
    const isNew = run.batches === 0;
    const [transport, memories, secrets, passwords = {}, contents] = await Promise.all([
      environment.connect(run, stop.signal),
      store.hosts(),
      environment.secrets(run.id).get(),
      this.parts.passwords.get(),
      isNew ? undefined : store.contents(run.id),
    ]);
    this.hosts = new HostBook(memories);
    this.passwords = passwords;
    const engine = new Engine({
      run,
      environment,
      transport,
      load,
      secrets,
      passwords,
      links: contents?.links ?? [],
      hosts: this.hosts,
      signal: stop.signal,
      onChange: () => this.isEnding || this.timer.set(run.kind === 'page' ? COMMIT_MS.page : COMMIT_MS.other),
      onPause: (reason) => void this.end('paused', reason),
      onFinished: () => this.finish(),
      onFault: (cause) => void this.fail(cause),
    });
    if (contents) await engine.restore(contents.pages);
    this.engine = engine;
    return engine;
  }

  private finish(): void {
    const { kind, home, returnTo } = this.run;
    this.run.returnTo = undefined;
    if (kind === 'crawl' && home === undefined) void this.end('stopped', 'start-failed');
    else if (returnTo && returnTo.reason !== 'start-failed') void this.end(returnTo.state, returnTo.reason);
    else void this.end('done');
  }

  private fail(cause: unknown): Promise<void> {
    console.error(cause);
    return this.end('paused', 'internal-error');
  }

  /** One write at a time. What changes meanwhile makes the next batch larger. */
  private commit(): Promise<void> {
    this.writing = this.writing.then(() => this.write());
    return this.writing;
  }

  private async write(): Promise<void> {
    this.timer.clear();
    if (this.isClosed) return;
    const { run, engine } = this;
    const { store, clock } = this.parts.environment;
    const batch = engine?.ledger.takeBatch(this.isEnding);
    if (engine) {
      run.counts = { ...engine.ledger.counts };
      run.depth = engine.ledger.depth;
      run.pages = engine.graph.size;
      run.waitingFor = this.isEnding ? [] : engine.scheduler.busiest(WAITING_HOSTS);
      run.batches++;
    }
    run.durationMs = this.earlierMs + clock.now() - this.openedAt;
    this.isClosed = this.isEnding;
    const snapshot = structuredClone(run);
    try {
      await store.commit(snapshot, batch);
      this.stored = snapshot;
      const memories = this.hosts.takeChanges();
      if (memories.length > 0) await store.remember(memories);
      if (Object.keys(this.passwords).length > 0) await this.parts.passwords.set(this.passwords);
      this.parts.onCommit(snapshot, batch?.links ?? []);
    } catch (cause) {
      await this.failToStore(cause);
    }
  }

  /** What is in memory is now ahead of the database, so it is dropped, and a resume starts from the last commit. */
  private async failToStore(cause: unknown): Promise<void> {
    console.error(cause);
    this.isClosed = true;
    const { state, reason, returnTo } = this.run;
    const paused: Run = { ...this.stored, state: 'paused', reason: 'storage-failed', waitingFor: [], returnTo };
    // The next try must not set going what the user has halted.
    if (!reason && (state === 'paused' || state === 'stopped')) paused.returnTo = { state, reason };
    void this.end(paused.state, paused.reason);
    await this.parts.environment.store.commit(paused).catch(console.error);
    this.parts.onCommit(paused, []);
  }
}

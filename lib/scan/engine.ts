import { Assessor } from '../check/assess';
import { Notebook } from '../check/notebook';
import type { Assessment } from '../check/outcome';
import type { Context } from '../check/route';
import type { Transport } from '../check/transport';
import { Scope } from '../links/scope';
import { type Link, Mark, type Page } from '../model/link';
import type { RecheckRequest, Run, RunReason, RunRequest } from '../model/run';
import { verdictOf } from '../model/verdict';
import { Bounds } from './bounds';
import { Credentials, type Passwords, type Secrets } from './credentials';
import type { Environment } from './environment';
import { Frontier } from './frontier';
import type { HostBook } from './host-book';
import { Intake } from './intake';
import { factsOf, Ledger } from './ledger';
import type { Load } from './load';
import { Reader } from './reader';
import { reopenForRecheck } from './recheck';
import { Requester } from './requester';
import { Scheduler } from './scheduler';
import { Sentry } from './sentry';
import { pageOf, SiteGraph } from './site-graph';

export interface EngineParts {
  run: Run;
  links: Link[];
  environment: Environment;
  transport: Transport;
  load: Load;
  hosts: HostBook;
  secrets: Secrets | undefined;
  passwords: Passwords;
  signal: AbortSignal;
  onChange(): void;
  onPause(reason: RunReason): void;
  onFinished(): void;
  onFault(cause: unknown): void;
}

/** Puts the parts that check one run together. */
export class Engine {
  readonly ledger: Ledger;
  readonly graph: SiteGraph;
  readonly scheduler: Scheduler;
  private readonly context: Context;
  private readonly intake: Intake;
  private readonly frontier: Frontier;
  private readonly sentry: Sentry;

  constructor(private readonly parts: EngineParts) {
    const { run, environment, transport, load, hosts, secrets, signal, onFault } = parts;
    const { clock } = environment;
    const { settings } = run;
    const usesLogin =
      (run.kind === 'crawl' || run.kind === 'page' || secrets !== undefined) &&
      (settings.login || secrets !== undefined);
    const context: Context = { run, usesLogin, scope: new Scope(run), notebook: new Notebook(), actions: new Map() };
    const credentials = new Credentials(secrets, settings.login, parts.passwords);
    const ledger = new Ledger(parts.links, parts.onChange);
    const graph = new SiteGraph(context, ledger, credentials, (link) => this.frontier.consider(link));
    const scheduler = new Scheduler(settings, load, clock);
    const requester = new Requester({ settings, transport, scheduler, load, hosts, credentials, clock, signal });
    const assessor = new Assessor(context, (host) => hosts.hasLongVanished(host, clock.now()));
    const onQuiet = (): void => this.lookForEnd();

    this.context = context;
    this.ledger = ledger;
    this.graph = graph;
    this.scheduler = scheduler;
    this.intake = new Intake(
      context,
      ledger,
      graph,
      credentials,
      (home) => void this.lookForLogin(home).catch(onFault),
    );
    this.sentry = new Sentry({
      context,
      ledger,
      hosts,
      environment,
      onQuiet,
      onFault,
      reader: new Reader(context, requester, environment, signal),
      pause: parts.onPause,
      onConfirmed: (links) => this.check(links),
    });
    this.frontier = new Frontier({
      context,
      ledger,
      graph,
      onQuiet,
      onFault,
      signal,
      intake: this.intake,
      bounds: new Bounds(run, ledger.links),
      assess: (link) => assessor.assess(link),
      fetch: (request, isLinksOwn, record) => this.sentry.fetch(request, isLinksOwn, record),
      conclude: (link, outcome) => this.conclude(link, outcome),
    });
    signal.addEventListener('abort', () => {
      scheduler.close();
      this.sentry.close();
    });
  }

  /** Takes in what a new run starts with. */
  seed({ kind, start, seeds = [] }: RunRequest): void {
    if (kind === 'crawl' && start !== undefined) this.intake.takeStart(start);
    for (const seed of seeds) this.intake.takeSeed(seed, this.parts.environment.clock.now());
  }

  /** Takes up what a stored run had learnt. */
  async restore(pages: Page[]): Promise<void> {
    const { ledger, context, graph } = this;
    await this.parts.environment.store.replay(context.run.id, (observation, counts) => {
      ledger.lastObservationId = observation.id;
      if (counts) context.notebook.add(factsOf(observation));
      else context.notebook.drop(observation);
    });
    ledger.lastPageId = pages.reduce((last, { id }) => Math.max(last, id), -1);
    graph.restore(pages);
    if (context.run.signedIn) this.sentry.forgetUnconfirmed();
    for (const link of ledger.links) {
      if (verdictOf(link.reason) !== 'ok') continue;
      this.noteWorking(link);
      const place = link.finalUrl === undefined ? context.scope.place(pageOf(link)) : undefined;
      if (place && this.sentry.mayAskAgain(place))
        this.sentry.network.recall(
          { place, cookies: !context.notebook.get(place.url, false) && context.usesLogin && place.origin.isSite },
          ledger.lastObservationId,
        );
    }
  }

  async lookForLogin(url: string): Promise<void> {
    const { run, environment, secrets } = this.parts;
    if (run.kind === 'crawl' && (secrets || (run.settings.login && (await environment.hasCookies(url)))))
      run.signedIn = true;
  }

  /** Asks the site, before a run that it signed out goes on. */
  async isSignedIn(byHand: boolean): Promise<boolean> {
    const { lost, mayBeDeleted } = await this.sentry.login.inquire(
      this.ledger.links.filter((link) => link.internal && link.reason === 'not-checked'),
    );
    // Otherwise one deleted page would hold the run up for ever.
    if (!byHand || !mayBeDeleted) return lost.length === 0;
    this.reopen({ runId: this.parts.run.id, linkIds: lost.map(({ id }) => id), how: 'again' });
    return true;
  }

  /** Checks what is pending; in a run that is only open for a recheck, what that asked for. */
  start(): void {
    const isDue = (link: Link): boolean =>
      this.parts.run.returnTo
        ? link.reason === 'not-checked' && (link.marks & Mark.requested) !== 0
        : link.reason === 'not-checked' || link.reason === 'depth';
    this.check(this.ledger.links.filter(isDue));
  }

  /** Returns the links to `check`. */
  reopen(request: RecheckRequest): Link[] {
    return reopenForRecheck(this.context, this.ledger, request);
  }

  check(links: Link[]): void {
    for (const link of links) this.frontier.consider(link);
    this.frontier.advance();
  }

  private conclude(link: Link, outcome: Assessment): void {
    const mayBeSignedOut = this.parts.run.signedIn && link.internal && link.reason === 'not-checked';
    if (mayBeSignedOut && this.sentry.login.holds(link, outcome)) return;
    this.ledger.settle(link, outcome);
    this.graph.reach(link);
    if (verdictOf(outcome.reason) === 'ok') this.noteWorking(link);
  }

  private noteWorking(link: Link): void {
    const { run, notebook } = this.context;
    const page =
      run.kind === 'crawl' && link.internal && !link.url.includes('#') ? notebook.get(pageOf(link), true) : undefined;
    const place = page?.evidence && !page.evidence.login && this.context.scope.place(page.url);
    if (place && this.sentry.mayAskAgain(place)) this.sentry.login.noteWorking(link);
  }

  /** "Nothing to request now" is not yet "finished": results may be held back. */
  private lookForEnd(): void {
    const { network, login } = this.sentry;
    if (this.parts.signal.aborted || this.frontier.open > network.held) return;
    if (!network.isSettled) network.settle();
    else if (!login.isSettled) void login.settle();
    else this.parts.onFinished();
  }
}

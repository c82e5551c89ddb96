import { Need } from '../check/chain';
import { faultOf } from '../check/judge';
import { Notebook } from '../check/notebook';
import type { Reading } from '../check/observe';
import { aside, type Context } from '../check/route';
import { isSuccess } from '../check/transport';
import { actionInAddress } from '../links/guard';
import type { Place } from '../links/scope';
import type { Link } from '../model/link';
import { type Facts, type Failure, Want } from '../model/observation';
import type { RunReason } from '../model/run';
import type { Reason } from '../model/verdict';
import type { Environment } from './environment';
import type { HostBook } from './host-book';
import type { Ledger } from './ledger';
import { LoginWatch } from './login-watch';
import { NetworkWatch } from './network-watch';
import type { Reader } from './reader';
import type { Request } from './requester';

export interface SentryParts {
  context: Context;
  ledger: Ledger;
  reader: Reader;
  hosts: HostBook;
  environment: Pick<Environment, 'clock' | 'hasHostAccess'>;
  pause(reason: RunReason): void;
  onConfirmed(links: Link[]): void;
  onQuiet(): void;
  onFault(cause: unknown): void;
}

/** Failures that a link would be blamed for, and that a network which is down causes too. */
const BLAMING = new Set<Failure | undefined>(['dns', 'refused', 'certificate']);

/** Stands between requests and results, so that no failure on our side is taken for a link's. */
export class Sentry {
  readonly network: NetworkWatch;
  readonly login: LoginWatch;

  constructor(private readonly parts: SentryParts) {
    const { context, ledger, reader, environment, onQuiet, onConfirmed } = parts;
    const { clock } = environment;
    this.network = new NetworkWatch({
      clock,
      onQuiet,
      siteIsPrivate: () => context.scope.place(context.run.origin ?? '')?.origin.isPrivate ?? false,
      ask: async (witness) =>
        (await reader.read({ ...witness, wants: Want.get, turn: 'first', once: true })).observation,
      onOffline: () => this.discard('offline', ({ id }) => id > this.network.lastProofId),
    });
    this.login = new LoginWatch({
      clock,
      onConfirmed,
      revisit: (url) => this.revisit(url),
      lastObservationId: () => ledger.lastObservationId,
      onUnreachable: () => parts.pause('offline'),
      onSignedOut: (suspects) =>
        this.discard('signed-out', ({ id, cookies, status, next, evidence }) => {
          const isPage = isSuccess(status) && next === undefined && !evidence?.login;
          return cookies && id > this.login.confirmedThrough && (!isPage || suspects.has(id));
        }),
    });
  }

  fetch(request: Request, isLinksOwn: boolean, record: (reading: Reading) => Facts, isSecondTry = false): void {
    const { reader, hosts, environment, pause, onQuiet, onFault } = this.parts;
    const { place } = request;
    const { origin } = place;
    const take = async (reading: Reading): Promise<void> => {
      const { observation } = reading;
      if (observation.failure === 'blocked' && !(await environment.hasHostAccess())) return pause('no-host-access');
      if (observation.failure !== 'dns') hosts.notePresent(origin.host);
      if (!this.network.concerns(observation, origin)) {
        const facts = record(reading);
        if (isLinksOwn && this.mayAskAgain(place))
          this.network.note(observation, this.parts.context.scope.place(place.url) ?? place, facts.id);
        else this.network.noteLaterHop(observation);
        return;
      }
      const resolve = (networkIsUp: boolean): void => {
        // The network may have come back only just now. A second failure lies between two answers.
        if (networkIsUp && BLAMING.has(observation.failure) && !isSecondTry) {
          this.fetch(request, isLinksOwn, record, true);
          return;
        }
        if (networkIsUp && !this.network.hasAnswered(origin)) observation.vouched = true;
        if (observation.vouched && observation.failure === 'dns')
          hosts.noteVanished(origin.host, environment.clock.now());
        record(reading);
      };
      this.network.hold({ origin, resolve, since: observation.at });
      onQuiet();
    };
    reader.read(request).then(take).catch(onFault);
  }

  /** An action that the user let through happens once, and the page that was open is never asked for. */
  mayAskAgain({ url, action }: Place): boolean {
    const { run, scope, actions, notebook } = this.parts.context;
    if (action || actions.has(url) || (scope.isAllowed(url) && actionInAddress(new URL(url)))) return false;
    return run.kind !== 'page' || !notebook.get(url, true)?.rendered;
  }

  /** What was held back when a run was cut short is from a time in which the login may have been lost. */
  forgetUnconfirmed(): void {
    const { context, ledger } = this.parts;
    const confirmed = new Set(ledger.links.flatMap((link) => link.chain));
    ledger.forget(
      context.notebook.forget(
        ({ id, cookies, status, next, evidence }) =>
          cookies && !confirmed.has(id) && (evidence !== undefined || next !== undefined || !isSuccess(status)),
      ),
    );
  }

  close(): void {
    this.network.close();
    this.login.close();
  }

  /** Walks to a page with answers of its own, which count for no link. */
  private async revisit(url: string): Promise<Reason | undefined> {
    const { context, ledger, reader } = this.parts;
    const scratch = { ...context, notebook: new Notebook(), actions: new Map() };
    const link = ledger.find(url) ?? ledger.links[0];
    for (let id = 0; link; id++) {
      const chain = aside(scratch, link, url, Want.get);
      if (!(chain instanceof Need)) return faultOf(chain) ?? (chain.end === url ? undefined : 'redirected');
      const { place, cookies, wants } = chain;
      const { observation } = await reader.read({ place, cookies, wants: wants & ~Want.render, turn: 'first' });
      scratch.notebook.add({ ...observation, id, serves: observation.serves | wants });
    }
    return undefined;
  }

  private discard(reason: RunReason, isTainted: (facts: Facts) => boolean): void {
    const { context, ledger, pause } = this.parts;
    const forgotten = new Set(context.notebook.forget(isTainted));
    ledger.forget([...forgotten]);
    // What the end of a login would explain was held back, and is still pending.
    if (reason === 'offline')
      for (const link of ledger.links) if (link.chain.some((id) => forgotten.has(id))) ledger.reopen(link);
    pause(reason);
  }
}

import { Need } from '../check/chain';
import type { Reading } from '../check/observe';
import type { Assessment } from '../check/outcome';
import type { Context } from '../check/route';
import { isSuccess } from '../check/transport';
import type { Link } from '../model/link';
import { type Facts, Want } from '../model/observation';
import { type Bounds, extendsCrawl } from './bounds';
import type { Intake } from './intake';
import type { Ledger } from './ledger';
import type { Request } from './requester';
import type { SiteGraph } from './site-graph';

/** The links that wait for one answer, and the request for it once one of them may ask. */
interface Waiting {
  links: Set<Link>;
  request?: Request;
}

export interface FrontierParts {
  context: Context;
  ledger: Ledger;
  graph: SiteGraph;
  intake: Intake;
  bounds: Bounds;
  assess(link: Link): Assessment | Need;
  /** Sends a request. `record` takes its reading, once that can be trusted. */
  fetch(request: Request, isLinksOwn: boolean, record: (reading: Reading) => Facts): void;
  conclude(link: Link, outcome: Assessment): void;
  signal: AbortSignal;
  onQuiet(): void;
  onFault(cause: unknown): void;
}

/** A new answer replaces the earlier one, so it must serve what that one did. */
const stillWanted = (earlier: Facts | undefined): number =>
  earlier
    ? (earlier.serves & (Want.get | Want.page | Want.revisit)) |
      (earlier.anchors ? Want.anchors : 0) |
      (earlier.rendered ? Want.render : 0)
    : 0;

/** Brings links to their verdicts: asks each what it needs, and requests every address once for all that need it. */
export class Frontier {
  /** Requests whose answers are not recorded yet. */
  open = 0;
  private readonly due = new Set<Link>();
  private readonly anonymous = new Map<string, Waiting>();
  private readonly signedIn = new Map<string, Waiting>();

  constructor(private readonly parts: FrontierParts) {}

  consider(link: Link): void {
    this.due.add(link);
  }

  advance(): void {
    const { assess, conclude, signal, onQuiet, onFault } = this.parts;
    if (signal.aborted) return;
    try {
      for (const link of this.due) {
        this.due.delete(link);
        const result = assess(link);
        if (result instanceof Need) this.wait(link, result);
        else conclude(link, result);
      }
      onQuiet();
    } catch (cause) {
      onFault(cause);
    }
  }

  private waitingFor(cookies: boolean): Map<string, Waiting> {
    return cookies ? this.signedIn : this.anonymous;
  }

  private wait(link: Link, need: Need): void {
    const { ledger, bounds, context } = this.parts;
    const { place, cookies } = need;
    const withheld = bounds.withhold(link, need);
    if (withheld && withheld.reason !== 'not-checked') ledger.settle(link, withheld);
    else ledger.reopen(link);
    if (withheld?.reason === 'not-checked') return;

    let waiting = this.waitingFor(cookies).get(place.url);
    if (!waiting) {
      waiting = { links: new Set() };
      this.waitingFor(cookies).set(place.url, waiting);
    }
    waiting.links.add(link);
    if (withheld) return;
    if (waiting.request) waiting.request.wants |= need.wants;
    else this.request(link, need, waiting, need.wants | stillWanted(context.notebook.get(place.url, cookies)));
  }

  private request(link: Link, need: Need, waiting: Waiting, wants: number): void {
    const { context, graph, bounds } = this.parts;
    const { place, cookies, after, purpose } = need;
    const wasMarked = context.actions.has(place.url);
    const mayBeTrap = extendsCrawl(link, need);
    // What was learnt while it waited in the queue counts too.
    const isStillWanted = (): boolean => {
      const isTrap = mayBeTrap && graph.isTrap(link, place.url);
      if (isTrap) bounds.noteTrap(place.url);
      if (!isTrap && wasMarked === context.actions.has(place.url)) return true;
      queueMicrotask(() => this.close(need, waiting));
      return false;
    };
    const isLinksOwn = after.length === 0 && purpose !== 'aside';
    // Style sheets name one another, and at the queue's end each would cost the run a round trip of its own.
    const turn = !isLinksOwn || wants & Want.style ? 'first' : purpose === 'confirmation' ? 'last' : 'normal';
    waiting.request = { place, cookies, wants, turn, isStillWanted };
    this.open++;
    this.parts.fetch(waiting.request, isLinksOwn, (reading) => {
      const facts = this.record(reading, waiting);
      queueMicrotask(() => this.close(need, waiting));
      return facts;
    });
  }

  private record({ observation, links }: Reading, waiting: Waiting): Facts {
    const { context, ledger, intake } = this.parts;
    const earlier = context.notebook.get(observation.url, observation.cookies);
    if (earlier && isSuccess(earlier.status)) {
      observation.serves |= earlier.serves & ~Want.anchors;
      if (earlier.rules !== undefined) observation.rules ??= earlier.rules;
    }
    const facts = ledger.record(observation);
    const twin = context.notebook.add(facts);
    const linkToTwin = twin && ledger.find(twin.url);
    if (linkToTwin) this.consider(linkToTwin);
    intake.takePage(facts, links, [...waiting.links]);
    return facts;
  }

  private close({ place, cookies }: Need, { links }: Waiting): void {
    this.open--;
    this.waitingFor(cookies).delete(place.url);
    for (const link of links) this.consider(link);
    this.advance();
  }
}

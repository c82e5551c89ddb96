import type { Reading } from '../check/observe';
import { isParkingAddress } from '../check/signs/parking';
import { parseAddress } from '../links/address';
import type { Origin, Place } from '../links/scope';
import { registrableDomain } from '../links/site';
import type { Facts, Failure } from '../model/observation';
import { type Clock, Timer } from './clock';

/** How long a failure waits for some other host to answer before we ask one. */
const PATIENCE_MS = 300;
const MANY_HOSTS = 5;
/** With no host known to answer, the run goes on trying until this many have failed for this long. */
const HOPELESS = { hosts: 50, ms: 15_000 };
const WITNESSES = 3;
const OF_THE_NETWORK = new Set<Failure | undefined>([
  'dns',
  'refused',
  'dropped',
  'timeout',
  'certificate',
  'strained',
  'other',
]);

type Seen = Reading['observation'];

/** A failure that is not recorded until it is clear whose fault it is. */
export interface Doubt {
  origin: Origin;
  /** `networkIsUp`: another host has answered since. */
  resolve(networkIsUp: boolean): void;
}

export interface NetworkParts {
  clock: Clock;
  siteIsPrivate(): boolean;
  ask(place: Place): Promise<Seen>;
  onOffline(): void;
  onQuiet(): void;
}

/** Where an answer sends us instead of giving the site's own: a network's sign-in page does so for every site. */
function landingOf({ status, next, evidence }: Facts | Seen, origin: Origin): string | undefined {
  if (status === 511 || evidence?.portal) return 'portal';
  const target = next === undefined ? undefined : parseAddress(next);
  if (!target || registrableDomain(target.hostname) === registrableDomain(origin.url.hostname)) return undefined;
  return isParkingAddress(target) ? `parked ${origin.host}` : `${target.origin}${target.pathname}`;
}

/** Tells a host that is down from a network that is, by whether the run's other hosts answer. */
export class NetworkWatch {
  /** The id of the last observation that showed the network to be up. */
  lastProofId = -1;
  private doubts: Doubt[] = [];
  /** The sites sent to each landing since the last proof, and whether for good. */
  private readonly landings = new Map<string, Map<string, boolean>>();
  /** Hosts that have answered and an address where they did, the latest last. */
  private readonly witnesses = new Map<Origin, Place>();
  private readonly timer: Timer;
  private quietSince: number;
  private isAsking = false;
  private isIdle = false;

  constructor(private readonly parts: NetworkParts) {
    this.timer = new Timer(parts.clock, () => void this.inquire());
    this.quietSince = parts.clock.now();
  }

  get held(): number {
    return this.doubts.length;
  }

  get isSettled(): boolean {
    return this.doubts.length === 0 && !this.isAsking && !this.seesPortal;
  }

  static concerns({ failure }: Seen): boolean {
    return OF_THE_NETWORK.has(failure);
  }

  hasAnswered(origin: Origin): boolean {
    return this.witnesses.has(origin);
  }

  hold(doubt: Doubt): void {
    this.doubts.push(doubt);
    this.timer.set(PATIENCE_MS);
  }

  /** Hears of the first answer of each link. Later hops prove nothing, since a portal answers too. */
  note(answer: Facts | Seen, place: Place): void {
    const { origin } = place;
    if (answer.status < 0 || answer.invented || origin.scheme === 'file:') return;
    const landing = landingOf(answer, origin);
    if (landing === undefined) {
      if ('id' in answer && (!origin.isPrivate || origin.isSiteHost)) this.lastProofId = answer.id;
      this.prove(place);
      return;
    }
    const sites = this.landings.get(landing) ?? new Map<string, boolean>();
    this.landings.set(
      landing,
      sites.set(registrableDomain(origin.url.hostname), answer.status === 301 || answer.status === 308),
    );
    if (this.seesPortal) this.timer.set(PATIENCE_MS);
  }

  /** An address answered before the run was taken up again. */
  recall(place: Place, lastObservationId: number): void {
    this.witnesses.set(place.origin, place);
    this.lastProofId = lastObservationId;
  }

  /** Nothing else is in flight, so no answer will come unasked. */
  settle(): void {
    this.isIdle = true;
    void this.inquire();
  }

  close(): void {
    this.timer.clear();
    this.doubts = [];
    this.landings.clear();
  }

  /** Short links and merged sites move for good to one place, so it takes more of those. */
  private get seesPortal(): boolean {
    return this.landings
      .values()
      .some((sites) => sites.size >= MANY_HOSTS || [...sites.values()].filter((forGood) => !forGood).length >= 2);
  }

  /** A host on this machine says nothing about the internet, and no other host speaks for a site that has gone away. */
  private speaksFor(witness: Origin, { origin }: Doubt): boolean {
    if (origin.isSiteHost && this.witnesses.has(origin)) return witness === origin;
    return origin.isPrivate || !witness.isPrivate;
  }

  private prove(place: Place): void {
    const witness = place.origin;
    const first = this.witnesses.get(witness) ?? place;
    this.witnesses.delete(witness);
    this.witnesses.set(witness, first);
    if (!witness.isPrivate || witness.isSiteHost) {
      this.landings.clear();
      this.quietSince = this.parts.clock.now();
    }
    if (this.doubts.length > 0) this.resolve((doubt) => this.speaksFor(witness, doubt), true);
  }

  private resolve(matches: (doubt: Doubt) => boolean, networkIsUp: boolean): void {
    const resolved = this.doubts.filter(matches);
    this.doubts = this.doubts.filter((doubt) => !matches(doubt));
    for (const doubt of resolved) doubt.resolve(networkIsUp);
  }

  private async inquire(): Promise<void> {
    if (this.isAsking || this.isSettled) return;
    this.timer.clear();
    const wasIdle = this.isIdle;
    this.isIdle = false;
    this.isAsking = true;
    const asked = new Set(this.doubts);
    const isOpen = (doubt: Doubt): boolean => asked.has(doubt);
    const isOfUse = (witness: Origin): boolean =>
      (this.seesPortal && !witness.isPrivate) ||
      this.doubts.some((doubt) => isOpen(doubt) && this.speaksFor(witness, doubt));
    const tried = new Set<Origin>();
    for (;;) {
      const untried = [...this.witnesses.values()].filter(
        ({ origin }) => !tried.has(origin) && (origin.isSiteHost || tried.size < WITNESSES),
      );
      const witness = untried.findLast(({ origin }) => isOfUse(origin));
      if (!witness) break;
      tried.add(witness.origin);
      // Any answer will do, so a link is asked for again only if the least obtrusive address gets none.
      for (const url of [`${witness.origin.url.origin}/robots.txt`, witness.url]) {
        if (isOfUse(witness.origin)) this.note(await this.parts.ask({ ...witness, url }), witness);
      }
    }
    this.isAsking = false;

    if (this.isOffline(this.doubts.filter(isOpen), tried.size > 0, wasIdle)) {
      this.parts.onOffline();
      return;
    }
    if (wasIdle) this.resolve(isOpen, false);
    if (!this.isSettled) this.timer.set(PATIENCE_MS * 5);
    this.parts.onQuiet();
  }

  private isOffline(doubts: Doubt[], witnessFailed: boolean, isIdle: boolean): boolean {
    if (doubts.some(({ origin }) => origin.isSiteHost && this.witnesses.has(origin))) return true;
    // A site on this machine can be crawled without the internet.
    if (this.parts.siteIsPrivate() && !this.seesPortal) return false;
    const hosts = new Set(doubts.filter(({ origin }) => !origin.isPrivate).map(({ origin }) => origin.host)).size;
    const isHopeless =
      (hosts >= HOPELESS.hosts || this.seesPortal) && this.parts.clock.now() - this.quietSince >= HOPELESS.ms;
    return (hosts >= MANY_HOSTS || this.seesPortal) && (witnessFailed || isIdle || isHopeless);
  }
}

import type { Origin, Place } from '../links/scope';
import type { Failure } from '../model/observation';
import { type Clock, Timer } from './clock';
import { isPortal, Landings, type Seen } from './landings';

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

/** An address that has answered, and how it was asked. */
export interface Witness {
  place: Place;
  cookies: boolean;
}

/** A failure that is not recorded until it is clear whose fault it is. */
export interface Doubt {
  origin: Origin;
  since: number;
  /** `networkIsUp`: another host has answered since. */
  resolve(networkIsUp: boolean): void;
}

export interface NetworkParts {
  clock: Clock;
  siteIsPrivate(): boolean;
  ask(witness: Witness): Promise<Seen>;
  onOffline(): void;
  onQuiet(): void;
}

/** Tells a host that is down from a network that is, by whether the run's other hosts answer. */
export class NetworkWatch {
  /** The id of the last observation that showed the network to be up. */
  lastProofId = -1;
  private doubts: Doubt[] = [];
  /** Since the last proof. */
  private landings = new Landings();
  /** Hosts that have answered and an address where they did, the latest last. */
  private readonly witnesses = new Map<Origin, Witness>();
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

  /** A gateway answers for a site whose server has gone away. */
  concerns({ failure, status }: Seen, origin: Origin): boolean {
    return OF_THE_NETWORK.has(failure) || ((status === 502 || status === 504) && this.isKnownSite(origin));
  }

  hasAnswered(origin: Origin): boolean {
    return this.witnesses.has(origin);
  }

  hold(doubt: Doubt): void {
    this.doubts.push(doubt);
    this.timer.set(PATIENCE_MS);
  }

  /** Hears of the first answer of each link. Later hops prove nothing, since a portal answers too. */
  note(answer: Seen, place: Place, id?: number): void {
    const { origin } = place;
    if (answer.status < 0 || answer.invented || origin.scheme === 'file:' || this.concerns(answer, origin)) return;
    if (this.landings.note(answer, origin)) {
      if (this.seesPortal) this.timer.set(PATIENCE_MS);
      return;
    }
    const witness = this.witnesses.get(origin) ?? { place, cookies: answer.cookies };
    this.witnesses.delete(origin);
    this.witnesses.set(origin, witness);
    // An answer that was already on its way says nothing about a failure since. One that we asked for always counts.
    const sentAt = id === undefined ? this.parts.clock.now() : answer.partial ? 0 : answer.at - answer.ms;
    if ((!origin.isPrivate || origin.isSiteHost) && sentAt >= (this.landings.since ?? 0)) {
      this.lastProofId = id ?? this.lastProofId;
      this.landings = new Landings();
      this.quietSince = this.parts.clock.now();
    }
    if (this.doubts.length > 0) this.resolve((doubt) => sentAt >= doubt.since && this.speaksFor(origin, doubt), true);
  }

  noteLaterHop(answer: Seen): void {
    if (!isPortal(answer) || this.landings.since === undefined) return;
    this.landings.areSuspect = true;
    this.timer.set(PATIENCE_MS);
  }

  /** An address answered before the run was taken up again. */
  recall(witness: Witness, lastObservationId: number): void {
    this.witnesses.set(witness.place.origin, witness);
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
    this.landings = new Landings();
  }

  /** One sign-in page is enough where a host that answered before can tell. */
  private get seesPortal(): boolean {
    const { areShared, areSuspect } = this.landings;
    return areShared || (areSuspect && [...this.witnesses.keys()].some((origin) => !origin.isPrivate));
  }

  private isKnownSite(origin: Origin): boolean {
    return origin.isSiteHost && this.witnesses.has(origin);
  }

  /** A host on this machine says nothing about the internet, and no other host speaks for a site that has gone away. */
  private speaksFor(witness: Origin, { origin }: Doubt): boolean {
    if (this.isKnownSite(origin)) return witness === origin;
    return origin.isPrivate || !witness.isPrivate;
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
      const untried = [...this.witnesses].filter(
        ([origin]) => !tried.has(origin) && (origin.isSiteHost || tried.size < WITNESSES),
      );
      const [origin, witness] = untried.findLast(([candidate]) => isOfUse(candidate)) ?? [];
      if (!origin || !witness) break;
      tried.add(origin);
      // Any answer will do, so a link is asked for again only if the least obtrusive address gets none.
      const robots = { place: { ...witness.place, url: `${origin.url.origin}/robots.txt` }, cookies: false };
      for (const question of [robots, witness]) {
        if (isOfUse(origin)) this.note(await this.parts.ask(question), witness.place);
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
    if (doubts.some(({ origin }) => this.isKnownSite(origin))) return true;
    // A site on this machine can be crawled without the internet.
    if (this.parts.siteIsPrivate() && !this.seesPortal) return false;
    const hosts = new Set(doubts.filter(({ origin }) => !origin.isPrivate).map(({ origin }) => origin.host)).size;
    const isHopeless =
      (hosts >= HOPELESS.hosts || this.seesPortal) && this.parts.clock.now() - this.quietSince >= HOPELESS.ms;
    return (hosts >= MANY_HOSTS || this.seesPortal) && (witnessFailed || isIdle || isHopeless);
  }
}

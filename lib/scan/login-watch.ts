import { type Link, Mark, type Outcome } from '../model/link';
import { type Reason, verdictOf } from '../model/verdict';
import { type Clock, Timer } from './clock';
import { pageOf } from './site-graph';

/** The least time between two confirmations, so that a site with many dead links is not asked after each. */
const GAP_MS = 2000;

/** What sites answer to someone who is no longer signed in. */
const SIGNED_OUT = new Set<Reason | undefined>([
  'login-required',
  'forbidden',
  'not-found',
  'sent-to-home',
  'redirected',
  'soft-404',
  'needs-cookies',
  'too-many-redirects',
  'action-link',
]);

/** What a page that has been deleted answers too. */
const DELETED = new Set<Reason | undefined>(['not-found', 'redirected', 'soft-404']);
const UNREACHABLE = new Set<Reason | undefined>(['network-error', 'timeout', 'unavailable']);
const FIRST_PAGES = 2;
const NEIGHBOURS = 3;

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** What became of pages that worked before. */
interface Inquiry {
  /** Those that now fail as they would for someone who is signed out. */
  lost: Link[];
  /** Just one of several is lost, and does not ask for a login. */
  mayBeDeleted: boolean;
  isUnreachable: boolean;
}

export interface LoginParts {
  clock: Clock;
  /** Asks for a page anew, and says what is wrong with it, if anything. */
  revisit(url: string): Promise<Reason | undefined>;
  lastObservationId(): number;
  onConfirmed(links: Link[]): void;
  /** With the ids of the observations that the held links rest on. */
  onSignedOut(suspects: Set<number>): void;
  onUnreachable(): void;
}

/** Holds back failures that the end of the login would explain, until a page that worked before still does. */
export class LoginWatch {
  /** The login is known to have lasted through the observations up to this one. */
  confirmedThrough = -1;
  private readonly held = new Map<Link, Outcome>();
  private readonly working = new Set<Link>();
  private readonly timer: Timer;
  private askedAt = Number.NEGATIVE_INFINITY;
  private isAsking = false;

  constructor(private readonly parts: LoginParts) {
    this.timer = new Timer(parts.clock, () => void this.settle());
  }

  get isSettled(): boolean {
    return this.held.size === 0 && !this.isAsking;
  }

  /** Hears of each page of the site that was read with cookies and works. */
  noteWorking(link: Link): void {
    this.working.add(link);
  }

  /** For a link of the site. True if its outcome has to wait. */
  holds(link: Link, outcome: Outcome): boolean {
    const { reason, chain } = outcome;
    // What waits may be asked for again, and an allowed action must happen only once.
    if (link.marks & Mark.allowed) return false;
    if (!SIGNED_OUT.has(reason) || this.working.size === 0 || !chain.some((id) => id > this.confirmedThrough))
      return false;
    this.held.set(link, outcome);
    // A redirect is no reason to ask: it waits for the next question, or for the end of the run.
    if (reason !== 'redirected') this.timer.set(Math.max(0, this.askedAt + GAP_MS - this.parts.clock.now()));
    return true;
  }

  async inquire(suspects: Link[]): Promise<Inquiry> {
    const witnesses = this.witnessesFor(suspects);
    const faults: (Reason | undefined)[] = [];
    // One at a time, because a site may renew its cookie with each answer.
    for (const link of witnesses) faults.push(await this.parts.revisit(pageOf(link)));
    const lost = witnesses.filter((_, index) => SIGNED_OUT.has(faults[index]));
    return {
      lost,
      mayBeDeleted: lost.length === 1 && witnesses.length > 1 && faults.some((fault) => DELETED.has(fault)),
      isUnreachable: faults.length > 0 && faults.every((fault) => UNREACHABLE.has(fault)),
    };
  }

  async settle(): Promise<void> {
    if (this.isAsking || this.held.size === 0) return;
    this.timer.clear();
    this.isAsking = true;
    const through = this.parts.lastObservationId();
    const { lost, isUnreachable } = this.areMereRedirects
      ? { lost: [], isUnreachable: false }
      : await this.inquire([...this.held.keys()]);
    this.isAsking = false;
    this.askedAt = this.parts.clock.now();
    if (isUnreachable) return this.parts.onUnreachable();
    if (lost.length > 0) {
      this.parts.onSignedOut(new Set([...this.held.values()].flatMap(({ chain }) => chain)));
      return;
    }
    this.confirmedThrough = through;
    const links = [...this.held.keys()];
    this.held.clear();
    this.timer.clear();
    this.parts.onConfirmed(links);
  }

  close(): void {
    this.timer.clear();
  }

  /** Someone who is signed out is sent to one place from everywhere. */
  private get areMereRedirects(): boolean {
    const redirects = [...this.held.values()].filter(({ reason }) => reason === 'redirected');
    return new Set(redirects.map(({ finalUrl }) => finalUrl?.split('?')[0])).size === this.held.size;
  }

  /** The first pages may be public, so the latest of those whose addresses are most like a suspect's are asked too. */
  private witnessesFor(suspects: Link[]): Link[] {
    const working = [...this.working].filter(({ reason }) => verdictOf(reason) === 'ok');
    const step = Math.ceil(suspects.length / NEIGHBOURS);
    const neighbours = suspects
      .filter((_, index) => index % step === 0)
      .flatMap((suspect) => {
        // What has worked since the suspect failed may be public too.
        const failedAt = this.held.get(suspect)?.chain[0] ?? Number.POSITIVE_INFINITY;
        const earlier = working.filter(({ chain: [id = 0] }) => id < failedAt);
        const likeness = earlier.map(({ url }) => sharedLength(url, suspect.url));
        return earlier[likeness.lastIndexOf(likeness.reduce((a, b) => Math.max(a, b), 0))] ?? [];
      });
    return [...new Map([...working.slice(0, FIRST_PAGES), ...neighbours].map((link) => [pageOf(link), link])).values()];
  }
}

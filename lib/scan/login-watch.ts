import type { Link, Outcome } from '../model/link';
import type { Facts } from '../model/observation';
import type { Reason } from '../model/verdict';
import { type Clock, Timer } from './clock';

/** The least time between two confirmations, so that a site with many dead links is not asked after each. */
const GAP_MS = 2000;

/** What sites answer to someone who is no longer signed in. */
const SIGNED_OUT = new Set<Reason | undefined>([
  'login-required',
  'forbidden',
  'not-found',
  'sent-to-home',
  'soft-404',
  'needs-cookies',
  'too-many-redirects',
  'action-link',
]);

const sectionOf = (url: string): string => /^[^/]*\/\/[^/]*\/([^/?]*\/)?/.exec(url)?.[1] ?? '';

export interface LoginParts {
  clock: Clock;
  /** Asks for a page anew, and says what is wrong with it, if anything. */
  revisit(url: string): Promise<Reason | undefined>;
  lastObservationId(): number;
  onConfirmed(links: Link[]): void;
  /** With the ids of the observations that the held links rest on. */
  onSignedOut(suspects: Set<number>): void;
}

/** Holds back failures that the end of the login would explain, until a page that worked before still does. */
export class LoginWatch {
  /** The login is known to have lasted through the observations up to this one. */
  confirmedThrough = -1;
  private readonly held = new Map<Link, number[]>();
  /** The start page may be public, so the first page after it and the first of each section stand by too. */
  private readonly firstPages: string[] = [];
  private readonly sections = new Map<string, string>();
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
  noteWorking({ url }: Facts): void {
    if (this.firstPages.length < 2 && !this.firstPages.includes(url)) this.firstPages.push(url);
    const section = sectionOf(url);
    if (section && !this.sections.has(section)) this.sections.set(section, url);
  }

  /** For a link of the site. True if its outcome has to wait. */
  holds(link: Link, { reason, chain }: Outcome): boolean {
    if (!SIGNED_OUT.has(reason) || this.firstPages.length === 0 || !chain.some((id) => id > this.confirmedThrough))
      return false;
    this.held.set(link, chain);
    this.timer.set(Math.max(0, this.askedAt + GAP_MS - this.parts.clock.now()));
    return true;
  }

  async isSignedIn(suspects: Iterable<Link>): Promise<boolean> {
    const neighbours = new Set(Array.from(suspects, ({ url }) => this.sections.get(sectionOf(url))));
    const pages = new Set([...this.firstPages, ...[...neighbours].filter((url) => url !== undefined).slice(0, 3)]);
    const faults = await Promise.all([...pages].map((url) => this.parts.revisit(url)));
    return !faults.some((fault) => SIGNED_OUT.has(fault));
  }

  async settle(): Promise<void> {
    if (this.isAsking || this.held.size === 0) return;
    this.timer.clear();
    this.isAsking = true;
    const through = this.parts.lastObservationId();
    const isSignedIn = await this.isSignedIn(this.held.keys());
    this.isAsking = false;
    this.askedAt = this.parts.clock.now();
    if (!isSignedIn) {
      this.parts.onSignedOut(new Set([...this.held.values()].flat()));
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
}

export const POLITE_LIMIT = 6;
const SITE_LIMIT = 32;
/** Slowness alone takes a host no lower. */
const LEAST_LIMIT = 2;
/** Timing noise that says nothing about the server. */
const JITTER_MS = 30;
const SLOW_MARGIN_MS = 250;
const FIRST_REST_MS = 500;
const LONGEST_REST_MS = 4000;
/** After this many rests without an answer, waiting is not going to help. */
const MAX_STRIKES = 7;
/** How many good answers earn one more slot on a host that has pushed back. */
const CAUTIOUS_STEP = 25;
/** A failure after this many good answers in a row may be about one page. */
const HEALTHY_STREAK = 3;

/** How hard one host may be asked, learnt from how it answers. */
export class Pace {
  /** Requests at once. */
  limit: number;
  /** No request may start before this time. */
  notBefore = 0;
  /** Counts the slow-downs. Requests sent before one tell nothing about the pace after it. */
  generation = 0;
  private readonly ceiling: number;
  private strikes = 0;
  private streak = 0;
  private answers = 0;
  private sinceChange = 0;
  private hasPushedBack = false;
  private recentMs = 0;
  private usualMs = 0;

  constructor(isSite: boolean, perHost: number | null) {
    this.limit = perHost ?? POLITE_LIMIT;
    this.ceiling = perHost ?? (isSite ? SITE_LIMIT : POLITE_LIMIT);
  }

  /** It has given a good answer since it last pushed back. */
  get isWell(): boolean {
    return this.strikes === 0;
  }

  /** It has pushed back again after it was slowed. */
  get insists(): boolean {
    return this.strikes > 1;
  }

  get isUnwell(): boolean {
    return this.strikes >= MAX_STRIKES;
  }

  answered(ms: number): void {
    this.strikes = 0;
    this.answers++;
    this.streak++;
    this.sinceChange++;
    // The first answers, asked for at the starting pace, set what is usual.
    const isEarly = this.answers <= POLITE_LIMIT * 2;
    this.recentMs += (ms - this.recentMs) / (isEarly ? this.answers : POLITE_LIMIT * 2);
    if (isEarly) this.usualMs = this.recentMs;
    // A host whose pages are just heavier from here on is not slowed for ever.
    else if (this.limit <= LEAST_LIMIT) this.usualMs += (this.recentMs - this.usualMs) / 50;

    if (this.recentMs > this.usualMs * 2 + SLOW_MARGIN_MS) {
      if (this.sinceChange >= this.limit)
        this.setLimit(Math.max(Math.min(this.limit, LEAST_LIMIT), Math.floor(this.limit * 0.7)));
    } else if (this.answers >= POLITE_LIMIT && Math.max(ms, this.recentMs) <= this.usualMs * 1.3 + JITTER_MS) {
      if (!this.hasPushedBack || this.sinceChange >= CAUTIOUS_STEP)
        this.setLimit(Math.min(this.ceiling, this.limit + 1));
    }
  }

  /** A failure that says nothing about load slows the host only a little, unless more follow at once. */
  stumbled(generation: number, inFlight: number, now: number): void {
    if (this.streak < HEALTHY_STREAK) this.pushedBack(generation, inFlight, now);
    else this.limit = Math.max(1, this.limit - (this.hasPushedBack ? 0 : 1));
    this.streak = 0;
  }

  /** Errors and timeouts may be our doing. The pace is regained as soon as the host answers well. */
  faltered(most = LEAST_LIMIT): void {
    this.setLimit(Math.min(this.limit, most));
  }

  /** The host said that it is busy, or dropped a request that was sent in this generation. */
  pushedBack(generation: number, inFlight: number, now: number): void {
    if (generation !== this.generation) return;
    this.generation++;
    this.hasPushedBack = true;
    this.setLimit(Math.max(1, Math.floor(Math.min(this.limit, inFlight) / 2)));
    // One bad page among good ones is no reason to rest the host.
    if (this.strikes > 0 && this.strikes < MAX_STRIKES - 1)
      this.restUntil(now + Math.min(LONGEST_REST_MS, FIRST_REST_MS * 2 ** (this.strikes - 1)));
    this.strikes++;
  }

  restUntil(time: number): void {
    this.notBefore = Math.max(this.notBefore, time);
  }

  private setLimit(limit: number): void {
    this.limit = limit;
    this.sinceChange = 0;
  }
}

import { retryAfter } from '../check/headers';
import type { Answer } from '../check/transport';
import type { Failure } from '../model/observation';
import { type Pace, POLITE_LIMIT } from './pace';
import { nextWait, type Tries, type Trouble } from './retry';

const MAX_RETRY_AFTER_MS = 60_000;
/** How long a host may stay mute, or keep putting us off after the first wait. */
const PATIENCE_MS = 25_000;
const CLOSED_MS = 60_000;
/** A longer timeout has taken long enough without a second try. */
const RETRIED_TIMEOUT_MS = 15_000;

/** A try that went wrong. */
export interface Setback {
  url: string;
  trouble: Trouble;
  answer: Answer;
  /** Those of its address so far. */
  tries: Tries;
  /** The pace's, when it was sent. */
  generation: number;
  inFlight: number;
}

/** The troubles of a host since its last good answer. */
interface Spell {
  since: number;
  count: number;
  urls: Set<string>;
}

/** What one host's troubles mean: whether to slow down, to try again, or to leave it alone for a while. */
export class Patience {
  private spell: Spell | undefined;
  private closed: { failure: Failure; until: number } | undefined;
  private answeredAt = 0;
  /** One of its errors has passed, so the others may come from load too. */
  private isFlaky = false;

  constructor(
    private readonly pace: Pace,
    private readonly isSite: boolean,
    private readonly retries: number,
  ) {}

  /** The failure that stands for the host's answers while it gets no requests. */
  refusal(now: number): Failure | undefined {
    return this.closed && now < this.closed.until ? this.closed.failure : undefined;
  }

  answered(ms: number, tries: Tries, now: number): void {
    this.pace.answered(ms);
    this.spell = undefined;
    this.answeredAt = now;
    if (tries.error || tries.busy || tries.limited || tries.dropped) this.isFlaky = true;
  }

  /** Returns how long to wait before the next try, if there is to be one. */
  suffered(setback: Setback, now: number): number | undefined {
    const { url, answer, tries } = setback;
    if (setback.trouble === 'throttled') return nextWait('throttled', tries, this.retries);
    const trouble = setback.trouble === 'error' && this.isFlaky ? 'busy' : setback.trouble;
    this.spell ??= { since: Math.max(this.answeredAt, now - answer.ms), count: 0, urls: new Set() };
    const { spell, pace } = this;
    spell.count++;
    spell.urls.add(url);
    if (trouble === 'timeout' || trouble === 'error') {
      if (spell.count >= POLITE_LIMIT) pace.faltered();
      const retries =
        trouble === 'error' ? this.errorRetries(setback, spell) : this.timeoutRetries(setback, spell, now);
      return nextWait(trouble, tries, retries);
    }

    const asked = retryAfter(answer.headers, now);
    if (trouble === 'limited' || asked) pace.pushedBack(setback.generation, setback.inFlight, now);
    // A page that fails again while others work has a trouble of its own.
    else if (!tries[trouble] || !pace.isWell || this.isFlaky) pace.stumbled(setback.generation, setback.inFlight, now);
    if (this.givesUp(trouble, asked ?? 0, spell, now)) return undefined;
    const isError = setback.trouble === 'error';
    const retries = isError ? this.retries : pace.isUnwell ? 0 : this.retries * (this.isFlaky ? 2 : 1);
    const wait = nextWait(trouble, tries, retries);
    return asked && wait !== undefined ? 0 : wait;
  }

  /** An error is not called lasting while our own load may cause it, so it gets one more try, alone. */
  private errorRetries({ tries, inFlight }: Setback, { count }: Spell): number {
    if (tries.error !== this.retries || count === 1 || inFlight === 1) return this.retries;
    this.pace.faltered(1);
    return this.retries + 1;
  }

  private timeoutRetries({ answer, inFlight }: Setback, { since, count }: Spell, now: number): number {
    // Each further round on a mute host would cost a whole timeout.
    if (!this.isSite && count + inFlight > POLITE_LIMIT && now - since >= PATIENCE_MS)
      this.closed = { failure: 'timeout', until: now + CLOSED_MS };
    return answer.ms < RETRIED_TIMEOUT_MS && count <= POLITE_LIMIT * 2 ? Math.min(this.retries, 1) : 0;
  }

  /** Rests the host as it asks, or else gives it up. */
  private givesUp(trouble: Trouble, askedMs: number, { since, urls }: Spell, now: number): boolean {
    const { pace } = this;
    if (this.refusal(now)) return true;
    const isLimited = trouble === 'limited';
    const asksTooMuch = askedMs > MAX_RETRY_AFTER_MS;
    const isHopeless =
      (pace.isUnwell && (isLimited || askedMs > 0)) ||
      (pace.insists && askedMs > 0 && now + askedMs - since > PATIENCE_MS);
    if ((asksTooMuch && isLimited) || (isHopeless && urls.size > 1))
      this.closed = { failure: 'told-to-wait', until: now + Math.max(askedMs, CLOSED_MS) };
    else if (!asksTooMuch) pace.restUntil(now + askedMs);
    return asksTooMuch || isHopeless;
  }
}

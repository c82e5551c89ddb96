import { bodyLimit, contentOf } from '../check/content';
import { isHtml } from '../check/headers';
import { type Answer, failed, isRedirect, isSuccess, type Transport } from '../check/transport';
import type { Origin, Place } from '../links/scope';
import { Want } from '../model/observation';
import type { Settings } from '../settings/schema';
import type { Clock } from './clock';
import type { Credentials } from './credentials';
import type { HostBook } from './host-book';
import type { Load } from './load';
import { Patience } from './patience';
import { type Tries, troubleIn } from './retry';
import type { Lane, Scheduler, Turn } from './scheduler';

/** Some servers never answer HEAD, and the GET that follows needs its own time. */
const HEAD_TIMEOUT_MS = 8000;

export interface Request {
  place: Place;
  cookies: boolean;
  /** May grow until the request is sent. */
  wants: number;
  turn: Turn;
  /** Asked just before each try. */
  isStillWanted?(): boolean;
  /** One try, whatever comes of it. */
  once?: true;
}

export interface Asked {
  method: 'GET' | 'HEAD';
  wants: number;
}

interface Attempt {
  request: Request;
  onAnswer(answer: Answer, asked: Asked): void;
  lane: Lane;
  patience: Patience;
  tries: Tries;
  head?: 'failed' | 'set-aside';
}

export interface RequesterParts {
  settings: Settings;
  transport: Transport;
  scheduler: Scheduler;
  load: Load;
  hosts: HostBook;
  credentials: Credentials;
  clock: Clock;
  signal: AbortSignal;
}

/** Gets a request its best answer: paced, by HEAD where that will do, and tried again after passing trouble. */
export class Requester {
  private readonly patience = new Map<Lane, Patience>();
  private readonly answering = new Set<Origin>();
  private gathering: Promise<void> | undefined;

  constructor(private readonly parts: RequesterParts) {}

  send(request: Request, onAnswer: Attempt['onAnswer']): void {
    const { host, isSiteHost } = request.place.origin;
    const lane = this.parts.scheduler.lane(host, isSiteHost);
    const patience = this.patience.get(lane) ?? new Patience(lane.pace, isSiteHost, this.parts.settings.retries);
    this.patience.set(lane, patience);
    this.queue({ request, onAnswer, lane, patience, tries: {} }, request.turn);
  }

  private queue(attempt: Attempt, turn: Turn, waitMs?: number): void {
    this.parts.scheduler.add(attempt.lane, () => this.start(attempt), turn, waitMs);
  }

  private start(attempt: Attempt): Promise<unknown> | undefined {
    const { settings, transport, hosts, credentials, load, clock, signal } = this.parts;
    const { request, lane, patience, onAnswer } = attempt;
    if (request.isStillWanted?.() === false) return undefined;
    const triesHead =
      !(request.wants & Want.get) && !attempt.head && settings.method === 'head' && !hosts.mishandlesHead(lane.host);
    const method = triesHead ? 'HEAD' : 'GET';
    const { wants } = request;
    const verdictOnHost = patience.refusal(clock.now());
    if (verdictOnHost) {
      queueMicrotask(() => onAnswer(failed(verdictOnHost, 0), { method: 'GET', wants }));
      return undefined;
    }

    const { generation } = lane.pace;
    const sent = transport({
      ...credentials.forRequest(request.place, request.cookies),
      method,
      asPage: (wants & Want.page) !== 0,
      timeoutMs: Math.min(settings.timeout * 1000, triesHead ? HEAD_TIMEOUT_MS : Number.POSITIVE_INFINITY),
      signal,
      bodyLimit: (status, headers) => bodyLimit(contentOf(wants, status, headers, settings), settings),
    });
    const inFlight = load.on(lane.host) + 1;
    const weighed = sent
      .then((answer) => this.gathered(answer))
      .then((answer) =>
        signal.aborted || this.triesAgain(attempt, method, answer, generation, inFlight) ? undefined : answer,
      );
    // A turn later, so that the next requests are on their way while these answers are read.
    void weighed.then((answer) => answer && queueMicrotask(() => onAnswer(answer, { method, wants })));
    return weighed;
  }

  /** Lets the answers that have arrived go on together, which is a tenth quicker than sending and reading by turns. */
  private gathered(answer: Answer): Promise<Answer> {
    this.gathering ??= new Promise((done) =>
      this.parts.clock.after(0, () => {
        this.gathering = undefined;
        done();
      }),
    );
    return this.gathering.then(() => answer);
  }

  private triesAgain(
    attempt: Attempt,
    method: 'GET' | 'HEAD',
    answer: Answer,
    generation: number,
    inFlight: number,
  ): boolean {
    const { hosts, load, clock } = this.parts;
    const { request, lane, patience, tries } = attempt;
    if (request.once) return false;
    const { origin, url } = request.place;
    const { status, failure, headers } = answer;
    const hasAnswered = this.answering.has(origin);
    const trouble = troubleIn(answer, hasAnswered);
    const isHostsDoing =
      trouble === 'limited' ||
      trouble === 'busy' ||
      trouble === 'throttled' ||
      failure === 'dns' ||
      failure === 'refused';

    if (method === 'HEAD' && !isHostsDoing && !isRedirect(status) && !(isSuccess(status) && !isHtml(headers))) {
      attempt.head = isSuccess(status) ? 'set-aside' : 'failed';
      this.queue(attempt, 'first');
      return true;
    }
    if (method === 'HEAD' && trouble) attempt.head = 'set-aside';
    if (attempt.head === 'failed' && isSuccess(status)) hosts.noteBadHead(lane.host);
    const now = clock.now();
    if (!trouble) {
      if (status < 0) return false;
      patience.answered(answer.ms, tries, now);
      load.carried();
      this.answering.add(origin);
      return false;
    }

    if (failure === 'strained' || (failure && hasAnswered && trouble !== 'throttled')) load.strained(lane.host, now);
    const wait = patience.suffered(
      { url, trouble, answer, tries, generation, inFlight: Math.max(inFlight, load.on(lane.host)) },
      now,
    );
    if (wait !== undefined) this.queue(attempt, request.turn, wait);
    return wait !== undefined;
  }
}

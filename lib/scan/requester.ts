import { bodyLimit, contentOf } from '../check/content';
import { isHtml, retryAfter } from '../check/headers';
import { isWall } from '../check/signs/walls';
import { type Answer, failed, isRedirect, isSuccess, type Transport } from '../check/transport';
import type { Origin, Place } from '../links/scope';
import { type Failure, Want } from '../model/observation';
import type { Settings } from '../settings/schema';
import type { Clock } from './clock';
import type { Credentials } from './credentials';
import type { HostBook } from './host-book';
import type { Load } from './load';
import { POLITE_LIMIT } from './pace';
import { nextWait, type Tries, troubleIn } from './retry';
import type { Lane, Scheduler, Turn } from './scheduler';

const MAX_RETRY_AFTER_MS = 60_000;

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
  /** Hosts that get no more requests in this run, and the answer that stands for theirs. */
  private readonly givenUp = new Map<Lane, Failure>();
  private readonly answering = new Set<Origin>();
  private readonly timeouts = new Map<Lane, number>();

  constructor(private readonly parts: RequesterParts) {}

  send(request: Request, onAnswer: Attempt['onAnswer']): void {
    const { host, isSiteHost } = request.place.origin;
    this.queue({ request, onAnswer, lane: this.parts.scheduler.lane(host, isSiteHost), tries: {} }, request.turn);
  }

  private queue(attempt: Attempt, turn: Turn, waitMs?: number): void {
    this.parts.scheduler.add(attempt.lane, () => this.start(attempt), turn, waitMs);
  }

  private start(attempt: Attempt): Promise<unknown> | undefined {
    const { settings, transport, hosts, credentials, load, signal } = this.parts;
    const { request, lane, onAnswer } = attempt;
    if (request.isStillWanted?.() === false) return undefined;
    const triesHead =
      !(request.wants & Want.get) && !attempt.head && settings.method === 'head' && !hosts.mishandlesHead(lane.host);
    const method = triesHead ? 'HEAD' : 'GET';
    const { wants } = request;
    const verdictOnHost = this.givenUp.get(lane);
    if (verdictOnHost) {
      queueMicrotask(() => onAnswer(failed(verdictOnHost, 0), { method: 'GET', wants }));
      return undefined;
    }

    const { generation } = lane.pace;
    const sent = transport({
      ...credentials.forRequest(request.place, request.cookies),
      method,
      asPage: (wants & Want.page) !== 0,
      timeoutMs: settings.timeout * 1000,
      signal,
      bodyLimit: (status, headers) => bodyLimit(contentOf(wants, status, headers, settings), settings),
    });
    const inFlight = load.on(lane.host) + 1;
    const weighed = sent.then((answer) =>
      signal.aborted || this.triesAgain(attempt, method, answer, generation, inFlight) ? undefined : answer,
    );
    // A turn later, so that the next request is on its way while this answer is read.
    void weighed.then((answer) => answer && queueMicrotask(() => onAnswer(answer, { method, wants })));
    return weighed;
  }

  private triesAgain(
    attempt: Attempt,
    method: 'GET' | 'HEAD',
    answer: Answer,
    generation: number,
    inFlight: number,
  ): boolean {
    const { settings, hosts, load, clock } = this.parts;
    const { request, lane, tries } = attempt;
    if (request.once) return false;
    const { pace } = lane;
    const { status, failure, headers } = answer;
    const trouble = isWall(status, headers) ? undefined : troubleIn(answer, this.answering.has(request.place.origin));
    const isHostsDoing = trouble === 'busy' || trouble === 'throttled' || failure === 'dns' || failure === 'refused';

    if (method === 'HEAD' && !isHostsDoing && !isRedirect(status) && !(isSuccess(status) && !isHtml(headers))) {
      attempt.head = isSuccess(status) ? 'set-aside' : 'failed';
      this.queue(attempt, 'first');
      return true;
    }
    if (method === 'HEAD' && trouble) attempt.head = 'set-aside';
    if (attempt.head === 'failed' && isSuccess(status)) hosts.noteBadHead(lane.host);
    if (status > 0 && trouble !== 'busy') {
      pace.answered(answer.ms);
      load.carried();
      this.answering.add(request.place.origin);
    }
    if (!trouble) return false;

    const now = clock.now();
    if (failure === 'strained' || (failure && pace.hasAnswered && trouble !== 'throttled'))
      load.strained(lane.host, now);
    if (trouble === 'busy' || trouble === 'dropped' || (trouble === 'timeout' && pace.hasAnswered)) {
      pace.pushedBack(generation, Math.max(inFlight, load.on(lane.host)), now);
    }
    const asked = trouble === 'busy' ? retryAfter(headers, now) : undefined;
    if (this.givesUp(attempt, answer, asked)) return false;
    if (asked !== undefined) pace.restUntil(now + asked);
    const wait = nextWait(trouble, tries, pace.isUnwell ? 0 : settings.retries);
    if (wait !== undefined) this.queue(attempt, request.turn, asked ? 0 : wait);
    return wait !== undefined;
  }

  private givesUp({ lane, request }: Attempt, { status, failure }: Answer, askedMs: number | undefined): boolean {
    if (failure === 'timeout' && !lane.pace.hasAnswered) {
      this.timeouts.set(lane, (this.timeouts.get(lane) ?? 0) + 1);
      // Each further round on a host that has never answered would cost a whole timeout.
      if ((this.timeouts.get(lane) ?? 0) >= POLITE_LIMIT && !request.place.origin.isSiteHost)
        this.givenUp.set(lane, 'timeout');
    }
    const asksTooMuch = askedMs !== undefined && askedMs > MAX_RETRY_AFTER_MS;
    // A 503 may be about one page, and the next will tell. A 429 is about us.
    if (status === 429 && (asksTooMuch || lane.pace.isUnwell)) this.givenUp.set(lane, 'told-to-wait');
    if (status === 503 && asksTooMuch && lane.pace.isUnwell) this.givenUp.set(lane, 'told-to-wait');
    return asksTooMuch || this.givenUp.has(lane);
  }
}

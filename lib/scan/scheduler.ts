import type { WaitingHost } from '../model/run';
import type { Settings } from '../settings/schema';
import type { Clock } from './clock';
import type { Load } from './load';
import { Pace } from './pace';

/** `first` finishes a link that is under way; `last` waits for the host's other work. */
export type Turn = 'first' | 'normal' | 'last';

/** Sends a request, and resolves when its slot is free again. Undefined when there was nothing to send. */
export type Task = () => Promise<unknown> | undefined;

class Queue {
  private incoming: Task[] = [];
  private outgoing: Task[] = [];

  push(task: Task): void {
    this.incoming.push(task);
  }

  shift(): Task | undefined {
    if (this.outgoing.length === 0) [this.outgoing, this.incoming] = [this.incoming.reverse(), this.outgoing];
    return this.outgoing.pop();
  }
}

/** One host's waiting work. */
export class Lane {
  size = 0;
  /** Where it stands among the lanes that can start a request, if it can. */
  rank: number | undefined;
  isResting = false;
  private readonly queues: Partial<Record<Turn, Queue>> = {};

  constructor(
    readonly host: string,
    readonly pace: Pace,
  ) {}

  push(task: Task, turn: Turn): void {
    this.queues[turn] ??= new Queue();
    this.queues[turn].push(task);
    this.size++;
  }

  shift(): Task | undefined {
    this.size--;
    return this.queues.first?.shift() ?? this.queues.normal?.shift() ?? this.queues.last?.shift();
  }
}

/** Starts tasks within the limits of each host and of the whole. Hosts with the most work go first, and one that waits holds no slot. */
export class Scheduler {
  private readonly lanes = new Map<string, Lane>();
  /** By the number of leading zeros in their size, so that picking one takes constant time. */
  private readonly ready = Array.from({ length: 32 }, () => new Set<Lane>());
  private readonly timers = new Set<() => void>();
  private readonly stopListening: () => void;
  private isPumpDue = false;
  private isClosed = false;

  constructor(
    private readonly settings: Pick<Settings, 'concurrency' | 'perHost' | 'delay'>,
    private readonly load: Load,
    private readonly clock: Clock,
  ) {
    this.stopListening = load.onRelease((host) => {
      const lane = this.lanes.get(host);
      if (lane) this.rank(lane);
      this.pump();
    });
  }

  lane(host: string, isSite: boolean): Lane {
    const lane = this.lanes.get(host) ?? new Lane(host, new Pace(isSite, this.settings.perHost));
    this.lanes.set(host, lane);
    return lane;
  }

  add(lane: Lane, task: Task, turn: Turn, waitMs = 0): void {
    if (waitMs > 0) {
      this.after(waitMs, () => this.add(lane, task, turn));
      return;
    }
    lane.push(task, turn);
    this.rank(lane);
    if (this.isPumpDue) return;
    // All links of a page are queued before any starts, so that the largest hosts are known.
    this.isPumpDue = true;
    queueMicrotask(() => {
      this.isPumpDue = false;
      this.pump();
    });
  }

  busiest(count: number): WaitingHost[] {
    const now = this.clock.now();
    return [...this.lanes.values()]
      .map(({ host, size, pace }) => ({
        host,
        requests: size + this.load.on(host),
        until: pace.notBefore > now ? pace.notBefore : undefined,
      }))
      .filter(({ requests }) => requests > 0)
      .sort((a, b) => b.requests - a.requests)
      .slice(0, count);
  }

  close(): void {
    this.isClosed = true;
    this.stopListening();
    for (const callOff of this.timers) callOff();
  }

  private after(ms: number, action: () => void): void {
    if (this.isClosed) return;
    const callOff = this.clock.after(ms, () => {
      this.timers.delete(callOff);
      action();
    });
    this.timers.add(callOff);
  }

  private rank(lane: Lane): void {
    const canStart = lane.size > 0 && !lane.isResting && this.load.on(lane.host) < lane.pace.limit;
    const rank = canStart ? Math.clz32(lane.size) : undefined;
    if (rank === lane.rank) return;
    if (lane.rank !== undefined) this.ready[lane.rank]?.delete(lane);
    if (rank !== undefined) this.ready[rank]?.add(lane);
    lane.rank = rank;
  }

  private pump(): void {
    while (!this.isClosed && this.load.total < Math.min(this.settings.concurrency, this.load.capacity)) {
      const [lane] = this.ready.find((lanes) => lanes.size > 0) ?? [];
      if (!lane) return;
      // Since it was ranked, the host may have pushed back or another run may have taken its slots.
      const now = this.clock.now();
      if (lane.pace.notBefore > now) this.rest(lane, lane.pace.notBefore - now);
      else if (this.load.on(lane.host) < lane.pace.limit) this.start(lane, now);
      this.rank(lane);
    }
  }

  private start(lane: Lane, now: number): void {
    const request = lane.shift()?.();
    if (!request) return;
    this.load.take(lane.host);
    lane.pace.restUntil(now + this.settings.delay * 1000);
    void request.then(() => this.load.release(lane.host));
  }

  private rest(lane: Lane, ms: number): void {
    lane.isResting = true;
    this.after(ms, () => {
      lane.isResting = false;
      this.rank(lane);
      this.pump();
    });
  }
}

export interface Clock {
  now(): number;
  /** Returns a function that calls it off. */
  after(ms: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** One pending call at most: asking again while one is due changes nothing. */
export class Timer {
  private callOff: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly action: () => void,
  ) {}

  set(ms: number): void {
    this.callOff ??= this.clock.after(ms, () => {
      this.callOff = undefined;
      this.action();
    });
  }

  clear(): void {
    this.callOff?.();
    this.callOff = undefined;
  }
}

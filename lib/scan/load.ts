const STRAIN_WINDOW_MS = 2000;
/** Trouble on this many hosts at once is the network's, and not theirs. */
const STRAINED_HOSTS = 5;
const LEAST_CAPACITY = 16;

/** The requests in flight, over all runs: two runs at once are no ruder than one. */
export class Load {
  total = 0;
  /** How many requests the network has shown that it can carry. */
  capacity = Number.POSITIVE_INFINITY;
  private readonly byHost = new Map<string, number>();
  private readonly listeners = new Set<(host: string) => void>();
  private readonly troubled = new Set<string>();
  private troubledSince = 0;

  on(host: string): number {
    return this.byHost.get(host) ?? 0;
  }

  take(host: string): void {
    this.total++;
    this.byHost.set(host, this.on(host) + 1);
  }

  release(host: string): void {
    this.total--;
    if (this.on(host) > 1) this.byHost.set(host, this.on(host) - 1);
    else this.byHost.delete(host);
    for (const listener of this.listeners) listener(host);
    // Runs take turns at being asked first.
    const [first] = this.listeners;
    if (first && this.listeners.size > 1 && this.listeners.delete(first)) this.listeners.add(first);
  }

  /** Returns a function that stops listening. */
  onRelease(listener: (host: string) => void): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.capacity = Number.POSITIVE_INFINITY;
    };
  }

  /** A request failed in a way that too much traffic would cause. */
  strained(host: string, now: number): void {
    if (now - this.troubledSince > STRAIN_WINDOW_MS) {
      this.troubled.clear();
      this.troubledSince = now;
    }
    if (this.troubled.has(host) || this.troubled.add(host).size !== STRAINED_HOSTS) return;
    this.capacity = Math.max(LEAST_CAPACITY, Math.min(this.capacity, this.total) / 2);
  }

  carried(): void {
    this.capacity += 0.1;
  }
}

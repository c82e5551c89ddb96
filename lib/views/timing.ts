import type { Link } from '../model/link';

/** One link for each request: addresses that differ only in their fragment share theirs. */
export function requested(links: readonly Link[]): Link[] {
  const seen = new Set<number>();
  return links.filter(({ chain: [first] }) => first !== undefined && !seen.has(first) && seen.add(first));
}

const BUCKET_ENDS = [25, 50, 100, 250, 500, 1000, 2500, 5000, Number.POSITIVE_INFINITY];

export interface Timing {
  /** Each holds the times from `from` up to, and not including, `to`. */
  buckets: { from: number; to: number; count: number }[];
  median: number;
  /** 95 of 100 answers came within this. */
  slow: number;
}

/** The times of the links that got an answer. Undefined without any. */
export function timingOf(links: readonly Link[]): Timing | undefined {
  const answered = requested(links).filter(({ status }) => status > 0);
  const times = new Float64Array(answered.map(({ ms }) => ms)).sort();
  if (times.length === 0) return undefined;
  const buckets = BUCKET_ENDS.map((to, index) => ({ from: BUCKET_ENDS[index - 1] ?? 0, to, count: 0 }));
  for (const ms of times) {
    const bucket = buckets.find(({ to }) => ms < to);
    if (bucket) bucket.count++;
  }
  const within = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? 0;
  return { buckets, median: within(0.5), slow: within(0.95) };
}

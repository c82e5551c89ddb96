export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Gathers times by name, and prints the median of each. */
export function medians() {
  const times = new Map<string, number[]>();
  return {
    note: (name: string, ms: number) => times.set(name, [...(times.get(name) ?? []), ms]),
    print() {
      for (const [name, all] of times) console.log(`${median(all).toFixed(0).padStart(6)} ms  ${name}`);
    },
  };
}

const WINDOW_MS = 10_000;
const LEAST_MS = 1000;

/** How fast links were checked over the last few seconds. */
export class Pace {
  private samples: { at: number; checked: number }[] = [];

  /** Links a second. Undefined until there is enough to tell. */
  measure(at: number, checked: number): number | undefined {
    // A recheck takes links back, after which earlier samples say nothing.
    this.samples = this.samples.filter((sample) => at - sample.at <= WINDOW_MS && sample.checked <= checked);
    const [first] = this.samples;
    this.samples.push({ at, checked });
    return first && at - first.at >= LEAST_MS ? ((checked - first.checked) * 1000) / (at - first.at) : undefined;
  }
}

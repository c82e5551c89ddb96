import { parseArgs } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';

export interface Flag {
  /** The name of its value. A switch has none. */
  value?: string;
  /** Without it, the help leaves the flag out. */
  help?: string;
  short?: string;
  repeats?: boolean;
  /** An environment variable that stands in for it, to keep a secret out of the list of processes. */
  variable?: string;
}

export function didYouMean(word: string, known: string[], prefix = ''): string {
  const guess = closest(word, known);
  return distance(word, guess) <= 2 ? `Did you mean ${prefix}${guess}?` : 'See linksweep --help.';
}

/** A command line, split into flags and the words between them. */
export class FlagValues {
  readonly positionals: string[] = [];
  private readonly values = new Map<string, string[]>();

  constructor(
    args: string[],
    private readonly flags: Record<string, Flag>,
  ) {
    const options = Object.fromEntries(
      Object.entries(flags).map(([name, { value, short }]) => [
        name,
        { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
      ]),
    );
    // The strict mode's errors run over several lines, and speak of parsing rather than of the flag.
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional') this.positionals.push(token.value);
      if (token.kind !== 'option') continue;
      const { name, rawName, value, inlineValue } = token;
      const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
      if (!flag) throw new Error(`There is no flag ${rawName}. ${didYouMean(name, Object.keys(flags), '--')}`);
      if (!flag.value && value !== undefined) throw new Error(`${rawName} takes no value.`);
      if (flag.value && (!value || (!inlineValue && value.startsWith('--')))) {
        throw new Error(`${rawName} needs a value: --${name}=${flag.value}.`);
      }
      const earlier = this.values.get(name) ?? [];
      this.values.set(name, [...earlier, value ?? '']);
    }
  }

  /** The flags on the command line itself. */
  names(): string[] {
    return [...this.values.keys()];
  }

  /** Puts values before those that were given, which therefore win. */
  addDefaults(name: string, values: string[]): void {
    this.values.set(name, [...values, ...this.all(name)]);
  }

  all(name: string): string[] {
    const variable = this.flags[name]?.variable;
    return this.values.get(name) ?? (variable ? process.env[variable]?.split(/\r?\n/).filter(Boolean) : []) ?? [];
  }

  has(name: string): boolean {
    return this.all(name).length > 0;
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  /** The values of a flag that repeats or takes a list with commas, in lower case. */
  words(name: string): string[] {
    return this.all(name).flatMap((list) => list.toLowerCase().match(/[^\s,]+/g) ?? []);
  }

  /** Like `words`, and each must be one of the given ones. */
  choices<T extends string>(name: string, known: readonly T[]): T[] {
    const wrong = this.words(name).find((word) => !known.includes(word as T));
    if (wrong) throw new Error(`--${name} takes ${known.join(', ')}; not "${wrong}".`);
    return this.words(name) as T[];
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (!/^-?(\d+\.?\d*|\.\d+)$/.test(text)) throw new Error(`--${name} takes a number, not "${text}".`);
    return Number(text);
  }
}

import type { ExitCode } from '../exit-code';
import type { Flag, FlagValues } from '../flags';

export interface Command {
  /** One word, or two such as `sites add`. */
  name: string;
  /** Such as `URL`, `URL...` for one or more, or `[RUN]` for one that may be left out. */
  operands: string[];
  help: string;
  /** The groups of flags that it takes, besides those of the browser. */
  flags: Record<string, Flag>[];
  needsProfile?: true;
  /** Checks its input before it starts a browser. */
  run(operands: [string, ...string[]], flags: FlagValues): Promise<ExitCode>;
}

import { extname } from 'node:path';
import { REASONS, VERDICTS } from '../model/verdict';
import { type ExportOptions, FORMAT_NAMES, FORMATS, type Format, type PrefixRewrite } from '../report/formats';
import { prefixRewriter } from '../report/rewrite';
import type { Outcomes } from './bridge/queries';
import { checkWritable, STANDARD, write } from './files';
import { didYouMean, type Flag, type FlagValues } from './flags';
import type { Session } from './session';

export const REPORT_FLAGS: Record<string, Flag> = {
  format: { value: 'FORMAT', short: 'f', help: `${FORMAT_NAMES.join(', ')} (text, or by the output file's name)` },
  output: { value: 'FILE', short: 'o', help: 'write the report there, and refresh it during the run' },
  'problems-only': { help: 'only broken and suspect links' },
  'rewrite-prefix': { value: 'FROM=TO', help: 'show addresses that start with FROM as starting with TO' },
  'fail-on': { value: 'LIST', repeats: true, help: 'verdicts or reasons that give exit code 1, or none (broken)' },
  verbose: { short: 'v', help: 'every link in the text report, and more progress' },
  quiet: { short: 'q', help: 'no progress and no summary; warnings and errors stay' },
};

export interface Reporting {
  options: ExportOptions;
  output: string;
  failOn: Outcomes;
  verbose: boolean;
  quiet: boolean;
}

function formatOf(flags: FlagValues, output: string): Format {
  const byName = FORMAT_NAMES.find((name) => `.${FORMATS[name].extension}` === extname(output).toLowerCase());
  return flags.choices('format', FORMAT_NAMES).at(-1) ?? byName ?? 'text';
}

function rewriteOf(text: string | undefined): PrefixRewrite | undefined {
  if (text === undefined) return undefined;
  const [, from, to] = /^(https?:\/\/.+?)=(https?:\/\/.+)$/i.exec(text) ?? [];
  if (!from || !to)
    throw new Error('--rewrite-prefix takes two addresses, such as https://a.example/=https://b.example/.');
  // It throws now what the report would throw after the run.
  prefixRewriter({ from, to });
  return { from, to };
}

/** The verdicts and reasons that a flag lists. */
export function outcomesOf(flags: FlagValues, name: string): Outcomes {
  const known: string[] = [...VERDICTS, ...REASONS];
  const words = flags.words(name).filter((word) => word !== 'none');
  const wrong = words.find((word) => !known.includes(word));
  if (wrong) throw new Error(`--${name}: "${wrong}" is no verdict or reason. ${didYouMean(wrong, known)}`);
  return words as Outcomes;
}

/** `files` are those that the command reads or writes besides, which the report must not replace. */
export function reportingFrom(flags: FlagValues, files: string[] = []): Reporting {
  const output = flags.text('output') ?? STANDARD;
  checkWritable(output, [...files, ...flags.all('cookies')]);
  const verbose = flags.has('verbose');
  return {
    output,
    verbose,
    quiet: flags.has('quiet'),
    failOn: flags.has('fail-on') ? outcomesOf(flags, 'fail-on') : ['broken'],
    options: {
      format: formatOf(flags, output),
      problemsOnly: flags.has('problems-only'),
      rewritePrefix: rewriteOf(flags.text('rewrite-prefix')),
      verbose,
      colour: output === STANDARD && process.stdout.isTTY && process.stdout.hasColors(),
    },
  };
}

export const writeReport = (session: Session, runId: number, { output, options }: Reporting): Promise<void> =>
  write(output, session.blobs.report(runId, options));

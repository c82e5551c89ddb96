import type { Hop } from '../../model/hop';
import type { ExportOptions } from '../formats';
import type { Entry, Origin, Report } from '../model';
import { foldSections, notCovered, outlineOf, type Section } from '../outline';
import type { Words } from '../words';
import { answerOf, plain, tellingOrigins } from './shown';

const ORIGINS_SHOWN = 3;
/** Of each reason that is no problem. */
const LINKS_SHOWN = 10;

const BOLD = '1';
const DIM = '2';
const COLOURS: Partial<Record<Section['kind'], string>> = { broken: '1;31', suspect: '1;33', ok: '1;32' };

export async function* writeText(report: Report, words: Words, options: ExportOptions): AsyncIterable<string> {
  const { run } = report;
  // Whoever names a few addresses wants to hear of each.
  const listsAll = options.verbose || (run.kind === 'check' && report.findings.length <= LINKS_SHOWN);
  const paint = (text: string, style = ''): string =>
    options.colour && style && text ? `\x1b[${style}m${plain(text)}\x1b[0m` : plain(text);
  const line = (indent: number, text: string, style?: string): string => `${' '.repeat(indent)}${paint(text, style)}\n`;

  function originLine({ page, text, element }: Origin): string {
    const where = page && `${words.where(run)} ${page}`;
    return line(8, [where, text ? `"${text}"` : `<${element}>`].join('  ').trim(), DIM);
  }

  function* entryLines(entry: Entry): Iterable<string> {
    const [first, ...rest] = entry.chain;
    const hopLine = (indent: number, url: string, hop?: Hop): string =>
      `${' '.repeat(indent)}${plain(url)}${hop ? `  ${paint(`[${answerOf(hop)}]`, DIM)}` : ''}\n`;
    yield hopLine(4, entry.url, first);
    const hops = listsAll ? rest : rest.slice(-1);
    for (const hop of hops) yield hopLine(6, `${hops.length < rest.length ? '→ … →' : '→'} ${hop.url}`, hop);
    if (entry.replacement && entry.replacement !== hops.at(-1)?.url)
      yield line(6, `${words.label('replacement')}: ${entry.replacement}`);
    for (const remark of words.remarks(entry)) yield line(6, remark);
    const origins = [...new Set(tellingOrigins(entry).map(originLine))];
    const shown = options.verbose || origins.length === ORIGINS_SHOWN + 1 ? origins : origins.slice(0, ORIGINS_SHOWN);
    yield* shown;
    if (shown.length < origins.length) yield line(8, words.count('morePlaces', origins.length - shown.length), DIM);
  }

  yield line(0, words.heading(run), BOLD);
  for (const { kind, label, count, groups } of outlineOf(report, words)) {
    const isProblem = kind === 'broken' || kind === 'suspect';
    if (!listsAll && !isProblem && kind !== 'unknown' && kind !== 'notes') continue;
    yield `\n${line(0, `${label} (${count.toLocaleString()})`, COLOURS[kind] ?? BOLD)}`;
    for (const group of groups) {
      yield `\n  ${paint(`${group.label}.`, BOLD)} ${group.advice}\n`;
      const folds = listsAll ? group.findings.map((finding) => [finding] as const) : foldSections(group.findings);
      const shown = listsAll || isProblem ? folds : folds.slice(0, LINKS_SHOWN);
      const sizes = new Map(shown.map((fold) => [fold[0].id, fold.length]));
      let left = group.findings.length;
      for await (const entry of report.entries(shown.map(([first]) => first))) {
        const size = sizes.get(entry.id) ?? 1;
        yield* entryLines(entry);
        if (size > 1) yield line(6, words.count('moreSections', size - 1));
        left -= size;
      }
      if (left > 0) yield line(4, words.count('moreLinks', left), DIM);
    }
  }

  const gaps = notCovered(report, words);
  if (gaps.length > 0) yield `\n${line(0, words.t('files_notCovered'), BOLD)}`;
  for (const gap of gaps) yield line(2, gap);

  yield '\n';
  const moved = report.findings.filter(({ reason }) => reason === 'moved').length;
  if (moved > 0 && !listsAll) yield line(0, words.count('moved', moved), DIM);
  const unfinished = words.unfinished(run);
  if (unfinished) yield line(0, unfinished, COLOURS.suspect);
  yield line(0, words.summary(run), run.counts.broken > 0 ? COLOURS.broken : BOLD);
}

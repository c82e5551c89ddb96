import type { Entry, Origin, Report } from '../model';
import { notCovered, outlineOf } from '../outline';
import { slices } from '../slices';
import type { Words } from '../words';
import { answerOf, isOpenable, originsToList, plain } from './shown';

/** Foreign text stands in code spans: escapes alone do not keep GitHub from making links and mentions of it. */
function code(text: string): string {
  const content = plain(text).trim();
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = '`'.repeat(longest + 1);
  const padding = longest > 0 ? ' ' : '';
  return content && `${fence}${padding}${content}${padding}${fence}`;
}

/** A backtick in a live link could pair up with that of a code span. */
const address = (url: string, guarded = false): string =>
  !guarded && isOpenable(url) && !url.includes('`') ? `<${url}>` : code(url);

function* entryLines(entry: Entry, report: Report, words: Words): Iterable<string> {
  const [first, ...rest] = entry.chain;
  yield `- ${address(entry.url, entry.guarded)}${first ? ` ${code(answerOf(first))}` : ''}\n`;
  for (const hop of rest) yield `  - → ${address(hop.url, entry.guarded)} ${code(answerOf(hop))}\n`;
  if (entry.replacement) yield `  - ${words.label('replacement')}: ${address(entry.replacement, entry.guarded)}\n`;
  for (const remark of words.remarks(entry)) yield `  - ${remark}\n`;
  const where = words.where(report.run);
  const originLine = ({ page, text, element }: Origin): string =>
    `  - ${page && `${where} ${address(page)}: `}${code(text || `<${element}>`)}\n`;
  const { listed, left } = originsToList(entry);
  for (const slice of slices(listed)) yield slice.map(originLine).join('');
  if (left > 0) yield `  - ${words.count('morePlaces', left)}\n`;
}

export async function* writeMarkdown(report: Report, words: Words): AsyncIterable<string> {
  const { run } = report;
  yield `# ${words.heading({ ...run, title: code(run.title) })}\n\n${words.started(run)} ${words.summary(run)}\n`;
  const unfinished = words.unfinished(run);
  if (unfinished) yield `\n**${unfinished}**\n`;
  const gaps = notCovered(report, words);
  if (gaps.length > 0) yield `\n${words.t('files_notCovered')}:\n\n${gaps.map((gap) => `- ${gap}\n`).join('')}`;
  for (const { label, count, groups } of outlineOf(report, words)) {
    yield `\n## ${label} (${count.toLocaleString()})\n`;
    for (const group of groups) {
      yield `\n### ${group.label}\n\n${group.advice}\n\n`;
      for await (const entry of report.entries(group.findings)) yield* entryLines(entry, report, words);
    }
  }
}

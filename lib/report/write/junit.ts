import type { Entry, Finding, Report } from '../model';
import { slices } from '../slices';
import type { Words } from '../words';
import { attributes, emptyElement, escapeMarkup, XML_DECLARATION } from './markup';
import { answerOf, originsToList } from './shown';

type Result = 'failure' | 'skipped' | 'passed';

/** Only what gives exit code 1 fails. What is neither broken nor fine is skipped, with its reason. */
function resultOf({ verdict, ignored }: Finding): Result {
  if (verdict === 'ok') return 'passed';
  return verdict === 'broken' && !ignored ? 'failure' : 'skipped';
}

function* details(entry: Entry, words: Words): Iterable<string> {
  const { listed, left } = originsToList(entry);
  const lines = [
    words.advice(entry.reason),
    ...entry.chain.map((hop) => `${hop.url} [${answerOf(hop)}]`),
    ...listed.map(({ page, text }) => `${page} "${text}"`),
    ...(left > 0 ? [words.count('morePlaces', left)] : []),
  ];
  for (const slice of slices(lines)) yield `${slice.map(escapeMarkup).join('\n')}\n`;
}

/** One test case a link. A run that did not finish is an error, so that no build passes on half a check. */
export async function* writeJunit(report: Report, words: Words): AsyncIterable<string> {
  const { run, findings } = report;
  const count = (result: Result): number => findings.filter((finding) => resultOf(finding) === result).length;
  const errors = run.state === 'done' && !run.reason ? 0 : 1;
  const totals = {
    name: words.heading(run),
    tests: findings.length + errors,
    failures: count('failure'),
    errors,
    skipped: count('skipped'),
    time: (run.durationMs / 1000).toFixed(3),
  };
  yield `${XML_DECLARATION}<testsuites${attributes(totals)}>\n`;
  yield `<testsuite${attributes({ ...totals, timestamp: run.startedAt.slice(0, 19) })}>\n`;
  if (errors) {
    const error = emptyElement('error', { type: run.reason ?? run.state, message: words.unfinished(run) });
    yield `<testcase${attributes({ name: totals.name, classname: 'linksweep.run' })}>${error}</testcase>\n`;
  }
  for await (const entry of report.entries(findings)) {
    const classname = `linksweep.${entry.internal ? 'internal' : 'external'}`;
    yield `<testcase${attributes({ name: entry.url, classname, time: (entry.ms / 1000).toFixed(3) })}>`;
    const result = resultOf(entry);
    if (result !== 'passed') {
      const verdict = `${words.verdict(entry.verdict)}: ${words.reason(entry.reason)}`;
      const message = [verdict, ...words.remarks(entry)].join('. ');
      yield `<${result}${attributes({ type: result === 'failure' ? entry.reason : undefined, message })}>`;
      yield* details(entry, words);
      yield `</${result}>`;
    }
    yield '</testcase>\n';
  }
  yield '</testsuite>\n</testsuites>\n';
}

import type { Run } from '../model/run';
import { type Counts, VERDICTS } from '../model/verdict';
import { counted, isTerminal, say, showStatus } from './terminal';

const TERMINAL_EVERY_MS = 250;
const LOG_EVERY_MS = 30_000;
const VERBOSE_LOG_EVERY_MS = 1000;

const totalOf = (counts: Counts): number => VERDICTS.reduce((sum, verdict) => sum + counts[verdict], 0);

/** Such as `12 links: 1 broken, 10 ok, 1 ignored`. `counts` are the run's without the ignored links. */
export function countsLine(run: Run, counts = run.counts): string {
  const total = totalOf(run.counts);
  const ignored = total - totalOf(counts);
  const parts = VERDICTS.filter((verdict) => counts[verdict] > 0).map(
    (verdict) => `${counts[verdict].toLocaleString('en')} ${verdict}`,
  );
  if (ignored > 0) parts.push(`${ignored.toLocaleString('en')} ignored`);
  return counted(total, 'link') + (total > 0 ? `: ${parts.join(', ')}` : '');
}

function statusLine(run: Run): string {
  const pages = run.kind === 'crawl' ? `${counted(run.pages, 'page')}, ` : '';
  const [busiest] = run.waitingFor;
  return `${pages}${countsLine(run)}${busiest ? `; waiting for ${busiest.host}` : ''}`;
}

/** One line that changes in place on a terminal; elsewhere a plain line now and then. */
export function progressPrinter(verbose: boolean): (run: Run) => void {
  const logEvery = verbose ? VERBOSE_LOG_EVERY_MS : LOG_EVERY_MS;
  let last = performance.now();
  return (run) => {
    if (performance.now() - last < (isTerminal ? TERMINAL_EVERY_MS : logEvery)) return;
    last = performance.now();
    (isTerminal ? showStatus : say)(statusLine(run));
  };
}

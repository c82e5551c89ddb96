import type { Run } from '../model/run';
import { VERDICTS } from '../model/verdict';
import { counted, isTerminal, say, showStatus } from './terminal';

const TERMINAL_EVERY_MS = 250;
const LOG_EVERY_MS = 30_000;
const VERBOSE_LOG_EVERY_MS = 1000;

/** Such as `12 links: 1 broken, 11 ok`. */
export function countsLine({ counts }: Run): string {
  const total = VERDICTS.reduce((sum, verdict) => sum + counts[verdict], 0);
  const parts = VERDICTS.filter((verdict) => counts[verdict] > 0).map(
    (verdict) => `${counts[verdict].toLocaleString('en')} ${verdict}`,
  );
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

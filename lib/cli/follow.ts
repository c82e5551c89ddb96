import type { Run } from '../model/run';
import { Exit, type ExitCode } from './exit-code';
import { isReplaceable, STANDARD } from './files';
import { interruption } from './interrupt';
import { countsLine, progressPrinter } from './progress';
import { type Reporting, writeReport } from './reporting';
import type { Session } from './session';
import { clearStatus, messageOf, say } from './terminal';

const REFRESH_MS = 2000;
/** Refreshing a long report takes at most this share of the run's time. */
const REFRESH_SHARE = 1 / 20;

/** Keeps the output file near the run's state, also while nothing changes for long. */
function keepFresh(session: Session, runId: number, reporting: Reporting): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();
  const refresh = async (): Promise<void> => {
    const start = performance.now();
    // What keeps failing will be told by the last write.
    await writeReport(session, runId, reporting).catch(() => {});
    plan((performance.now() - start) / REFRESH_SHARE);
  };
  const plan = (ms: number): void => {
    timer = setTimeout(
      () => {
        writing = refresh();
      },
      Math.max(REFRESH_MS, ms),
    );
  };
  if (isReplaceable(reporting.output)) plan(0);
  return async () => {
    clearTimeout(timer);
    await writing;
    clearTimeout(timer);
  };
}

async function lastState(session: Session, runId: number, show: (run: Run) => void): Promise<Run> {
  for await (const run of session.streams.states(runId)) {
    if (run.state !== 'running') return run;
    show(run);
  }
  throw new Error(`Lost sight of run ${runId}.`);
}

/** Shows progress until the run ends, Ctrl-C ends it or the browser dies. */
export async function follow(session: Session, starting: Promise<number>, reporting: Reporting): Promise<Run> {
  // Requests go out before the run's id is known, and Ctrl-C must not lose their results.
  const interrupted = interruption();
  const runId = await starting;
  const halt = (): Promise<void> => session.background[session.profile.kept ? 'pauseRun' : 'stopRun'](runId);
  interrupted.then(halt).catch(() => {});
  const show = reporting.quiet ? () => {} : progressPrinter(reporting.verbose);
  const stopRefreshing = keepFresh(session, runId, reporting);
  try {
    return await lastState(session, runId, show);
  } catch (error) {
    say(`The browser ended unexpectedly${reporting.verbose ? ` (${messageOf(error)})` : ''}. Reading what it saved.`);
    await session.revive();
    await halt();
    return await lastState(session, runId, show);
  } finally {
    await stopRefreshing();
    clearStatus();
  }
}

async function explainUnfinished(session: Session, run: Run): Promise<void> {
  say(`linksweep: Not finished${run.reason ? ` (${run.reason})` : ''}. ${await session.queries.cause(run)}`.trim());
  if (session.profile.kept && run.reason !== 'start-failed') {
    say(`To go on: linksweep resume ${run.id} --profile ${session.profile.folder}`);
  }
}

/** No lone page has so many style sheets, and a large run need not be read again. */
const SURELY_SEVERAL_PAGES = 200;

async function warnOfSinglePage({ queries }: Session, { id, kind, pages, settings }: Run): Promise<void> {
  const wasLimited = settings.depth !== null || settings.pageLimit !== null;
  if (kind !== 'crawl' || wasLimited || pages > SURELY_SEVERAL_PAGES || (await queries.pageCount(id)) > 1) return;
  const advice = settings.render ? '' : ' If scripts build its links, crawl again with --render.';
  say(`WARNING: The crawl found only one page, so the rest of the site was NOT checked.${advice}`);
}

/** Writes the report of a run that has ended, sums it up and judges it. */
export async function conclude(session: Session, run: Run, reporting: Reporting): Promise<ExitCode> {
  await writeReport(session, run.id, reporting);
  const reportShowsSummary = reporting.output === STANDARD && reporting.options.format === 'text';
  if (!reporting.quiet && !reportShowsSummary)
    say(`${countsLine(run, await session.queries.heededCounts(run))} (${(run.durationMs / 1000).toFixed(1)} s)`);
  if (run.state !== 'done') {
    await explainUnfinished(session, run);
    return Exit.unfinished;
  }
  await warnOfSinglePage(session, run);
  return (await session.queries.hasAny(run, reporting.failOn)) ? Exit.broken : Exit.fine;
}

export const finish = async (session: Session, starting: Promise<number>, reporting: Reporting): Promise<ExitCode> =>
  conclude(session, await follow(session, starting, reporting), reporting);

import type { Run } from '../../model/run';
import { Exit } from '../exit-code';
import { print } from '../files';
import type { Flag } from '../flags';
import { conclude } from '../follow';
import { MAIL_FLAGS } from '../mail';
import { countsLine } from '../progress';
import { outcomesOf, REPORT_FLAGS, reportingFrom } from '../reporting';
import { type Session, withSession } from '../session';
import { counted, localTime, say, table } from '../terminal';
import type { Command } from './command';
import { finisherFrom } from './run-site';
import { siteNamed } from './sites';

export const RECHECK_FLAGS: Record<string, Flag> = {
  only: { value: 'LIST', repeats: true, help: 'links with these verdicts or reasons (pending)' },
  match: { value: 'PATTERN', repeats: true, help: 'links with such an address; * is any text' },
};

/** By its number; else the newest of the named site, or the newest of all. */
async function findRun(session: Session, which: string | undefined): Promise<Run> {
  const runs = await session.queries.allRuns();
  const isNumber = which !== undefined && /^\d+$/.test(which);
  const site = which === undefined || isNumber ? undefined : await siteNamed(session, which);
  const run = runs.find(({ id, siteId }) => (isNumber ? id === Number(which) : !site || siteId === site.id));
  if (run) return run;
  throw new Error(`The profile has no run${which ? ` ${site ? 'of ' : ''}${which}` : ''}. See linksweep runs.`);
}

const list: Command = {
  name: 'runs',
  operands: [],
  help: "list the profile's runs; a RUN is a number, or a saved site for its newest",
  flags: [],
  needsProfile: true,
  run: (_, flags) =>
    withSession(flags, async ({ queries }) => {
      const runs = await queries.allRuns();
      const counts = await Promise.all(runs.map((run) => queries.heededCounts(run)));
      const rows = runs.map((run, index) => [
        String(run.id),
        localTime(run.startedAt),
        run.kind,
        run.reason ? `${run.state} (${run.reason})` : run.state,
        run.title,
        countsLine(run, counts[index]),
      ]);
      if (rows.length === 0) say('The profile has no runs yet.');
      else await print(table([['RUN', 'STARTED', 'KIND', 'STATE', 'OF', 'RESULT'], ...rows]));
      return Exit.fine;
    }),
};

const report: Command = {
  name: 'report',
  operands: ['[RUN]'],
  help: 'the report of the last run, or of that one, in any format',
  flags: [REPORT_FLAGS],
  needsProfile: true,
  run([which], flags) {
    const reporting = reportingFrom(flags);
    return withSession(flags, async (session) => conclude(session, await findRun(session, which), reporting));
  },
};

const resume: Command = {
  name: 'resume',
  operands: ['[RUN]'],
  help: 'go on after Ctrl-C, a crash or an ended login',
  flags: [REPORT_FLAGS, MAIL_FLAGS],
  needsProfile: true,
  run([which], flags) {
    const finish = finisherFrom(flags);
    return withSession(flags, async (session) => {
      const { id, state } = await findRun(session, which);
      if (state === 'done') say(`Run ${id} is finished already. This is its report.`);
      const resuming = state === 'done' ? Promise.resolve() : session.background.resumeRun(id);
      return finish(
        session,
        resuming.then(() => id),
      );
    });
  },
};

const recheck: Command = {
  name: 'recheck',
  operands: ['[RUN]'],
  help: 'check some of its links again, such as those that --no-external left',
  flags: [REPORT_FLAGS, RECHECK_FLAGS, MAIL_FLAGS],
  needsProfile: true,
  run([which], flags) {
    const outcomes = flags.has('only') ? outcomesOf(flags, 'only') : ['pending' as const];
    const finish = finisherFrom(flags);
    return withSession(flags, async (session) => {
      const { id: runId } = await findRun(session, which);
      const linkIds = await session.queries.select(runId, outcomes, flags.all('match'));
      if (!flags.has('quiet')) say(`Checking ${counted(linkIds.length, 'link')} of run ${runId}.`);
      const reopening =
        linkIds.length === 0 ? Promise.resolve() : session.background.recheck({ runId, linkIds, how: 'again' });
      return finish(
        session,
        reopening.then(() => runId),
      );
    });
  },
};

export const RUN_COMMANDS = [list, report, resume, recheck];

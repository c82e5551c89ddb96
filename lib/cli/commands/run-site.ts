import type { Run } from '../../model/run';
import { DURATION_EXPECTED, parseDuration } from '../../watch/duration';
import { Exit, type ExitCode } from '../exit-code';
import type { Flag, FlagValues } from '../flags';
import { conclude, follow } from '../follow';
import { wasInterrupted } from '../interrupt';
import { MAIL_FLAGS, mailerFrom } from '../mail';
import { REPORT_FLAGS, reportingFrom } from '../reporting';
import { SECRET_FLAGS, secretsFrom, withDefaults } from '../request';
import { type Session, withSession } from '../session';
import { SETTING_FLAGS, settingsFrom } from '../setting-flags';
import { localTime, say } from '../terminal';
import type { Command } from './command';
import { tellGuardLimit } from './crawl';
import { siteNamed } from './sites';

export const CRON_FLAGS: Record<string, Flag> = {
  'if-older-than': { value: 'TIME', help: 'leave at once if the last complete run is fresher, such as 21h' },
};

function leastAge(flags: FlagValues): number {
  const text = flags.text('if-older-than');
  const ms = text === undefined ? 0 : parseDuration(text);
  if (ms === undefined) throw new Error(`--if-older-than: ${DURATION_EXPECTED}.`);
  return ms;
}

/** Checks the flags now. The result sees a run through to its report and, for a saved site, its history and alert. */
export function finisherFrom(flags: FlagValues): (session: Session, starting: Promise<number>) => Promise<ExitCode> {
  const [reporting, mailer] = [reportingFrom(flags), mailerFrom(flags)];

  async function alert({ background }: Session, run: Run): Promise<void> {
    if (run.siteId === undefined) return;
    const due = await background.dueMail(run.id, flags.has('force-mail'));
    if (!due || !mailer || wasInterrupted()) return;
    await mailer(due);
    await background.mailSent(due);
  }

  return async (session, starting) => {
    const run = await follow(session, starting, reporting);
    const code = await conclude(session, run, reporting);
    await alert(session, run);
    return code;
  };
}

export const runSite: Command = {
  name: 'run',
  operands: ['NAME'],
  help: 'crawl a saved site, add to its history and send its alert',
  flags: [REPORT_FLAGS, SETTING_FLAGS, SECRET_FLAGS, CRON_FLAGS, MAIL_FLAGS],
  needsProfile: true,
  run([name], flags) {
    const [given, secretHeaders, age] = [settingsFrom(flags), secretsFrom(flags), leastAge(flags)];
    const finish = finisherFrom(flags);
    return withSession(flags, async (session) => {
      const site = await siteNamed(session, name);
      const last = await session.background.lastCompleteRun(name);
      if (last !== null && age > 0 && Date.now() - last < age) {
        if (!flags.has('quiet')) say(`Nothing to do: ${site.name} was checked at ${localTime(last)}.`);
        return Exit.fine;
      }
      const settings = withDefaults(session, { ...site.settings, ...given });
      if (!flags.has('quiet')) await tellGuardLimit(session, { start: site.start, settings, secretHeaders });
      return finish(session, session.background.runSite(name, { settings, secretHeaders }));
    });
  },
};

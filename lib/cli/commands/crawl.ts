import { maskPassword } from '../../links/address';
import { registrableDomain } from '../../links/site';
import type { RunRequest } from '../../model/run';
import { finish } from '../follow';
import { REPORT_FLAGS, reportingFrom } from '../reporting';
import { hasSecrets, SECRET_FLAGS, secretsFrom, webAddress, withDefaults } from '../request';
import { type Session, withSession } from '../session';
import { SETTING_FLAGS, settingsFrom } from '../setting-flags';
import { say } from '../terminal';
import type { Command } from './command';

type Crawl = Required<Pick<RunRequest, 'start' | 'settings' | 'secretHeaders'>>;

/** Before a site's first crawl with a login, says what the action guard cannot do. */
export async function tellGuardLimit(session: Session, { start, settings, secretHeaders }: Crawl): Promise<void> {
  if (settings.login === false) return;
  const url = new URL(start);
  const { cookies } = await session.browser.connection.send('Storage.getCookies');
  const site = registrableDomain(url.hostname);
  const hasCookies = cookies.some(({ domain }) => registrableDomain(domain.replace(/^\./, '')) === site);
  if (!hasCookies && !hasSecrets(secretHeaders) && !url.password) return;
  const notice = await session.queries.guardNotice(url.origin);
  if (notice) say(notice);
}

export const crawl: Command = {
  name: 'crawl',
  operands: ['URL'],
  help: 'a whole site',
  flags: [REPORT_FLAGS, SETTING_FLAGS, SECRET_FLAGS],
  run([address], flags) {
    const [start, given, secretHeaders] = [webAddress(address), settingsFrom(flags), secretsFrom(flags)];
    const reporting = reportingFrom(flags);
    return withSession(flags, async (session) => {
      const request = { start, settings: withDefaults(session, given), secretHeaders };
      if (!reporting.quiet) await tellGuardLimit(session, request);
      const starting = session.background.startRun({ kind: 'crawl', title: maskPassword(start), ...request });
      return finish(session, starting, reporting);
    });
  },
};

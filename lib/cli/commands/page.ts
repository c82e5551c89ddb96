import { addressesRequest } from '../../inputs/requests';
import { maskPassword } from '../../links/address';
import type { TabSigns } from '../../page/commands';
import { parseSettings } from '../../settings/schema';
import { Exit } from '../exit-code';
import { finish } from '../follow';
import { REPORT_FLAGS, reportingFrom } from '../reporting';
import { SECRET_FLAGS, secretsFrom, webAddress, withDefaults } from '../request';
import { withSession } from '../session';
import { SETTING_FLAGS, settingsFrom } from '../setting-flags';
import { loadTab } from '../tab';
import { messageOf, say } from '../terminal';
import type { Command } from './command';

function objection({ status, wall, login, portal }: TabSigns): string | undefined {
  if (wall) return 'It is a wall against robots.';
  if (login) return 'It asks for a login. See --cookies, or linksweep login.';
  if (portal) return "It is a network's sign-in page.";
  return status >= 400 ? `It answers with status ${status}.` : undefined;
}

export const page: Command = {
  name: 'page',
  operands: ['URL'],
  help: 'the links of one page, as a browser renders it',
  flags: [REPORT_FLAGS, SETTING_FLAGS, SECRET_FLAGS],
  run([address], flags) {
    const [start, given, secretHeaders] = [webAddress(address), settingsFrom(flags), secretsFrom(flags)];
    const reporting = reportingFrom(flags);
    if (given.login === false && (flags.has('cookies') || flags.has('profile'))) {
      throw new Error('A tab always has the login. To see the page without it, leave out --cookies and --profile.');
    }
    return withSession(flags, async (session) => {
      const { background, browser, queries } = session;
      const settings = withDefaults(session, given);
      let failure = await loadTab(browser.connection, start, parseSettings(settings), secretHeaders);
      const tabId = await queries.newestTabId();
      failure ??= await background.inspectTab(tabId).then(objection, messageOf);
      if (!failure) return finish(session, background.checkTab(tabId, settings, secretHeaders), reporting);

      // The report is then about the page's own address.
      const request = { ...addressesRequest([start]), kind: 'page' as const, start, secretHeaders };
      await finish(session, background.startRun({ ...request, settings: { ...settings, retries: 0 } }), reporting);
      say(`linksweep: ${maskPassword(start)} could not be checked. ${failure}`);
      return Exit.unfinished;
    });
  },
};

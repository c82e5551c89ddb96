import { furnishProfile } from '../demo/profile';
import { type DemoSite, serveDemo } from '../demo/server';
import { Exit, type ExitCode } from '../exit-code';
import { installExtension } from '../extension';
import { hasDisplay } from '../find-browser.js';
import type { FlagValues } from '../flags';
import { finish } from '../follow';
import { openProfile } from '../profile';
import { REPORT_FLAGS, reportingFrom } from '../reporting';
import { browserFor, withSession } from '../session';
import { say } from '../terminal';
import { showUntilClosed } from '../window';
import type { Command } from './command';

async function show(site: DemoSite, flags: FlagValues): Promise<ExitCode> {
  const profile = openProfile(undefined);
  furnishProfile(profile.folder, site);
  const browser = await browserFor(flags, profile, true);
  await installExtension(browser.connection);
  say('The demo site is open. Press the Linksweep button in the toolbar; close the window to end.');
  await showUntilClosed(browser, site.url);
  return Exit.fine;
}

function crawl({ url }: DemoSite, flags: FlagValues): Promise<ExitCode> {
  const reporting = reportingFrom(flags);
  if (!reporting.quiet) say('Crawling the demo site, whose links are broken on purpose.');
  return withSession(flags, async (session) => {
    const starting = session.background.startRun({ kind: 'crawl', title: url, start: url });
    return finish(session, starting, flags.has('fail-on') ? reporting : { ...reporting, failOn: [] });
  });
}

export const demo: Command = {
  name: 'demo',
  operands: [],
  help: 'open a small site full of faults; with no display or a report flag, crawl it',
  flags: [REPORT_FLAGS],
  async run(_, flags) {
    const site = await serveDemo();
    flags.addDefaults('browser-arg', site.browserFlags);
    const wantsReport = flags.names().some((name) => name in REPORT_FLAGS);
    return hasDisplay() && !wantsReport ? show(site, flags) : crawl(site, flags);
  },
};

import { Exit } from '../exit-code';
import { hasDisplay } from '../find-browser.js';
import { keepSessionCookies, keepUserAgent, openProfile } from '../profile';
import { webAddress } from '../request';
import { browserFor } from '../session';
import { say } from '../terminal';
import { showUntilClosed } from '../window';
import type { Command } from './command';

export const login: Command = {
  name: 'login',
  operands: ['URL'],
  help: 'open a window to sign in once; the profile keeps the login',
  flags: [],
  needsProfile: true,
  async run([address], flags) {
    const url = webAddress(address);
    if (!hasDisplay()) throw new Error('Signing in needs a display. Without one, use --cookies FILE.');
    const profile = openProfile(flags.text('profile'));
    const browser = await browserFor(flags, profile, true);
    keepUserAgent(profile, browser.userAgent);
    say('Sign in, then close the window.');
    await showUntilClosed(browser, url);
    await keepSessionCookies(browser.connection).catch(() => {
      throw new Error('The browser quit before the login was saved. Try again, and close just its window.');
    });
    await browser.close();
    say(`Saved. Runs with --profile ${profile.folder} use this login.`);
    return Exit.fine;
  },
};

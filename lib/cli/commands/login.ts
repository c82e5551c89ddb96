import type { Browser } from '../browser';
import type { Cookie } from '../cookie-file';
import { Exit } from '../exit-code';
import { hasDisplay } from '../find-browser.js';
import { keepUserAgent, lastingSessionCookies, openProfile } from '../profile';
import { webAddress } from '../request';
import { browserFor, setCookies } from '../session';
import { say } from '../terminal';
import { showUntilClosed } from '../window';
import type { Command } from './command';

const LOOK_EVERY_MS = 500;

/** The session cookies as they last were. They go with the last window, and no event tells of their changes. */
async function signIn(browser: Browser, url: string): Promise<Cookie[]> {
  let cookies: Cookie[] = [];
  const look = async (): Promise<void> => {
    cookies = await lastingSessionCookies(browser.connection).catch(() => cookies);
  };
  const timer = setInterval(look, LOOK_EVERY_MS);
  browser.connection.on('Target.targetInfoChanged', look);
  await showUntilClosed(browser, url);
  clearInterval(timer);
  return cookies;
}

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
    const cookies = await signIn(browser, url);
    await browser.close();
    browser.kill();

    // The user may have quit the first browser, so another one stores them.
    const writer = await browserFor(flags, profile);
    await setCookies(writer, cookies);
    await writer.close();
    say(`Saved. Runs with --profile ${profile.folder} use this login.`);
    return Exit.fine;
  },
};

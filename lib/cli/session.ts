import { setTimeout as sleep } from 'node:timers/promises';
import type { Bridge } from './bridge/bridge';
import { type Browser, START_MS, startBrowser } from './browser';
import { type Cookie, parseCookieFile } from './cookie-file';
import { openBridge } from './extension';
import { readText } from './files';
import type { FlagValues } from './flags';
import { lastingSessionCookies, openProfile, type Profile, userAgentFlags } from './profile';
import { counted, say } from './terminal';

/** A headless browser with the extension in it. */
export interface Session extends Bridge {
  browser: Browser;
  profile: Profile;
  /** After a crash, starts the browser again on the same profile. */
  revive(): Promise<void>;
}

export const browserFor = (flags: FlagValues, profile: Profile, visible = false): Promise<Browser> =>
  startBrowser({
    program: flags.text('browser'),
    profile: profile.folder,
    scratch: profile.scratch,
    flags: [...userAgentFlags(profile), ...flags.all('browser-arg')],
    visible,
  });

export async function setCookies({ connection }: Browser, cookies: Cookie[]): Promise<void> {
  // An expired cookie would delete the profile's newer one.
  const live = cookies.filter(({ expires = Infinity }) => expires * 1000 > Date.now());
  if (live.length < cookies.length) say(`Left out ${counted(cookies.length - live.length, 'expired cookie')}.`);
  // One at a time, because the browser refuses all for one that is bad.
  const results = await Promise.allSettled(
    live.map((cookie) => connection.send('Storage.setCookies', { cookies: [cookie] })),
  );
  const refused = live.filter((_, index) => results[index]?.status === 'rejected').map(({ name }) => name);
  if (refused.length > 0) say(`The browser refused ${counted(refused.length, 'cookie')}: ${refused.join(', ')}.`);
}

export async function withSession<T>(flags: FlagValues, work: (session: Session) => Promise<T>): Promise<T> {
  const cookies = flags.all('cookies').flatMap((path) => readText(path, parseCookieFile));
  const profile = openProfile(flags.text('profile'));

  const start = async (): Promise<Bridge & { browser: Browser }> => {
    const browser = await browserFor(flags, profile);
    await setCookies(browser, cookies);
    const bridge = await Promise.race([openBridge(browser.connection), sleep(START_MS)]);
    if (!bridge) throw new Error('The extension did not start in the browser.');
    if (profile.kept) await bridge.queries.holdOtherWork();
    return { ...bridge, browser };
  };
  const session: Session = {
    ...(await start()),
    profile,
    async revive(): Promise<void> {
      session.browser.kill();
      Object.assign(session, await start());
    },
  };

  try {
    return await work(session);
  } finally {
    if (profile.kept) {
      await setCookies(session.browser, await lastingSessionCookies(session.browser.connection).catch(() => []));
      await session.browser.close();
    }
  }
}

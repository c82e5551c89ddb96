import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Connection } from 'puppeteer-core/internal/cdp/Connection.js';
import { DAY } from '../watch/duration';
import type { Cookie } from './cookie-file';

export interface Profile {
  folder: string;
  scratch: string;
  /** False for a throw-away profile. */
  kept: boolean;
}

const SESSION_COOKIE_LIFE = 90 * DAY;

/** The named profile, or a throw-away one. What is temporary goes when this process ends. */
export function openProfile(folder: string | undefined): Profile {
  if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(join(tmpdir(), 'linksweep-'));
  process.once('exit', () => {
    // A killed browser's last write may land in a folder that was just emptied.
    for (let attempt = 0; attempt < 10 && existsSync(scratch); attempt++) {
      try {
        rmSync(scratch, { recursive: true, force: true });
      } catch {}
    }
  });
  return { folder: folder ?? join(scratch, 'profile'), scratch, kept: folder !== undefined };
}

/** The browser forgets cookies without a date when it closes, and many logins are such cookies. These copies last. */
export async function lastingSessionCookies(connection: Connection): Promise<Cookie[]> {
  const expires = (Date.now() + SESSION_COOKIE_LIFE) / 1000;
  const { cookies } = await connection.send('Storage.getCookies');
  return cookies.filter(({ session }) => session).map((cookie) => ({ ...cookie, expires }));
}

const userAgentFile = ({ folder }: Profile): string => join(folder, 'Linksweep User-Agent');

/** Some sites tie a login to the User-Agent, which differs without a window and after an update. */
export const keepUserAgent = (profile: Profile, userAgent: string): void =>
  writeFileSync(userAgentFile(profile), userAgent);

export const userAgentFlags = (profile: Profile): string[] =>
  existsSync(userAgentFile(profile)) ? [`--user-agent=${readFileSync(userAgentFile(profile), 'utf8')}`] : [];

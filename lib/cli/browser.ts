import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
// Only the protocol client: the rest of Puppeteer is slow to load and attaches a debugger to the worker.
import { Connection } from 'puppeteer-core/internal/cdp/Connection.js';
import { PipeTransport } from 'puppeteer-core/internal/node/PipeTransport.js';
import { browserFlags } from './browser-flags';
import { findBrowser } from './find-browser.js';

export interface BrowserOptions {
  program?: string;
  profile: string;
  /** A folder for the browser's temporary files, which it cannot remove when it is killed. */
  scratch: string;
  flags: string[];
  visible?: boolean;
}

/** Its processes end with ours, however that ends. */
export interface Browser {
  connection: Connection;
  userAgent: string;
  exited: Promise<unknown>;
  /** Lets the profile be written out. */
  close(): Promise<void>;
  kill(): void;
}

export const START_MS = 60_000;
const SHUTDOWN_MS = 10_000;
const PROFILE_IN_USE = 21;

function programPath(program: string | undefined): string {
  const wanted = program ?? process.env.LINKSWEEP_BROWSER;
  const path = findBrowser(wanted);
  if (path) return path;
  if (wanted) throw new Error(`There is no browser at ${wanted}.`);
  throw new Error('Found no Chromium, Chrome or Edge. Install one, or name it with --browser PATH.');
}

/** The browser's helpers share its process group. Windows has none, and ends them with their parent. */
function killGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

export async function startBrowser({ program, profile, scratch, flags, visible }: BrowserOptions): Promise<Browser> {
  const path = programPath(program);
  // Detached, so that Ctrl-C reaches only us and the report can still be read.
  const child = spawn(path, browserFlags(resolve(profile), visible === true, flags), {
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    env: { ...process.env, TMPDIR: scratch },
  });
  const kill = (): void => {
    process.off('exit', kill);
    if (child.pid) killGroup(child.pid);
  };
  process.prependListener('exit', kill);

  let lastWords = '';
  child.stderr?.on('data', (text) => {
    lastWords = String(text).trim().split('\n').at(-1) ?? '';
  });
  child.once('error', (error) => {
    lastWords = error.message;
  });
  const exited = new Promise<number | null>((done) => child.once('exit', done).once('error', () => done(null)));
  const ended = (ms: number): Promise<unknown> => Promise.race([exited, sleep(ms)]);

  const connection = new Connection(
    '',
    new PipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable),
    0,
    0,
  );
  const { userAgent } = await connection
    .send('Browser.getVersion', undefined, { timeout: START_MS })
    .catch(async () => {
      const code = await ended(1000);
      if (code === PROFILE_IN_USE) throw new Error(`The profile ${profile} is in use.`);
      throw new Error(`The browser ${path} did not start. ${lastWords}`.trim());
    });

  return {
    connection,
    userAgent,
    exited,
    kill,
    async close(): Promise<void> {
      connection.send('Browser.close').catch(() => {});
      await ended(SHUTDOWN_MS);
    },
  };
}

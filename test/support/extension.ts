import { resolve } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { findBrowser } from '../../lib/cli/find-browser.js';

/** Names that start with `gone` and names outside the example domains do not resolve. */
export const RESOLVER_RULES = `--host-resolver-rules=${[
  'MAP gone* ~NOTFOUND',
  'MAP *.example.com 127.0.0.1',
  'MAP *.example.org 127.0.0.1',
  'MAP *.example.net 127.0.0.1',
  'MAP *.example 127.0.0.1',
  'MAP localhost 127.0.0.1',
  'MAP * ~NOTFOUND',
  'EXCLUDE 127.0.0.1',
].join(', ')}`;

const BUILD = resolve('.output/chrome-mv3');

/** The background and its database, as reached from a page of the extension. */
export function backgroundOf(inside: Pick<Page, 'evaluate'>) {
  /** Sends a command to the background, as the extension's pages do. */
  const send = async (command: string, ...args: unknown[]) => {
    const reply = await inside.evaluate((message) => chrome.runtime.sendMessage(message), { command, args });
    if (reply.error) throw new Error(reply.error);
    return reply.value;
  };

  /** A run's row in the database. */
  const run = (id: number) =>
    inside.evaluate(async (key) => {
      const result = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)));
      const database = await result(indexedDB.open('linksweep'));
      const row = await result(database.transaction('runs').objectStore('runs').get(key));
      database.close();
      return row;
    }, id);

  /** Waits until a run is done, paused or stopped. */
  const ended = async (id: number) => {
    for (;;) {
      const row = await run(id);
      if (row.state !== 'running') return row;
      await new Promise((done) => setTimeout(done, 50));
    }
  };

  return { send, run, ended };
}

/** Starts Chromium with the built extension. Without a profile folder it gets a throw-away one. */
export async function launch({ profile = '', args = [] as string[] } = {}) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [`--load-extension=${BUILD}`, RESOLVER_RULES, '--no-proxy-server', ...args],
    viewport: { width: 1280, height: 800 },
  });
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  const base = worker.url().replace(/[^/]*$/, '');

  /** Opens one of the extension's pages, such as `options.html#/runs`. */
  const open = async (path: string) => {
    const page = await context.newPage();
    await page.goto(base + path);
    return page;
  };
  // Any document of the extension has its APIs, and this one runs none of its code.
  const inside = await open('manifest.json');

  const killWorker = async () => {
    const session = await context.newCDPSession(inside);
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await session.detach();
  };

  const close = () => context.close();
  return { context, base, inside, open, ...backgroundOf(inside), killWorker, close, [Symbol.asyncDispose]: close };
}

export type Extension = Awaited<ReturnType<typeof launch>>;

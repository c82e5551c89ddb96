// An attached debugger keeps the worker alive, so this run goes on in a browser that has none. It takes four minutes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser } from '../../lib/cli/find-browser.js';
import { launch, RESOLVER_RULES } from '../support/extension';
import { startCrawl } from '../support/fault-site';
import { article, links, serve, times } from '../support/web';

/** Longer than the half minute after which an idle worker is stopped. */
const ANSWER_MS = 45_000;
const PAGES = 5;

test('a run lasts several minutes with no debugger attached', async () => {
  const profile = await mkdtemp(join(tmpdir(), 'linksweep-long-'));
  onTestFinished(() => rm(profile, { recursive: true, maxRetries: 5 }));
  const paths = [...times(PAGES, (n) => `/${n}`), '/last'];
  await using web = await serve({
    ...Object.fromEntries(times(PAGES, (n) => [paths[n], { ...article(links(paths[n + 1])), delay: ANSWER_MS }])),
    '/last': article(),
  });
  const starter = await launch({ profile });
  const id = await startCrawl(starter, web.url('/0'), { timeout: 60 });
  await starter.close();
  web.log.length = 0;

  const flags = [
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--no-proxy-server',
    RESOLVER_RULES,
    `--user-data-dir=${profile}`,
    `--load-extension=${resolve('.output/chrome-mv3')}`,
  ];
  const browser = spawn(findBrowser(), [...flags, 'about:blank'], { stdio: 'ignore' });
  const exited = once(browser, 'exit');
  try {
    await expect
      .poll(() => web.requests('/last'), { timeout: ANSWER_MS * (PAGES + 1), interval: 1000 })
      .toHaveLength(1);
  } finally {
    browser.kill();
    await exited;
  }
  // A worker that was stopped on the way would have asked for a page twice.
  expect(web.log.map(({ path }) => path)).toEqual(paths);
  await using reader = await launch({ profile });
  expect(await reader.ended(id)).toMatchObject({ state: 'done', counts: { ok: PAGES + 1 } });
});

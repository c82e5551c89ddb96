import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { faultSite, resultOf, startCrawl } from '../support/fault-site';

const PAGES = 120;

let profile: string;
let extension: Extension;
let web: Awaited<ReturnType<typeof faultSite>>;
let undisturbed: Awaited<ReturnType<typeof resultOf>>;

beforeAll(async () => {
  profile = await mkdtemp(join(tmpdir(), 'linksweep-faults-'));
  [extension, web] = await Promise.all([launch({ profile }), faultSite(PAGES)]);
  undisturbed = await resultOf(extension, await startCrawl(extension, web.url()));
});
afterAll(async () => {
  await Promise.all([extension.close(), web.close()]);
  await rm(profile, { recursive: true, maxRetries: 5 });
});

/** Starts a crawl, and holds it once a part of it is stored. */
async function halfWay() {
  web.gate.release(30);
  const id = await startCrawl(extension, web.url());
  await expect.poll(async () => (await extension.run(id)).pages).toBe(31);
  return id;
}
const stateOf = (id: number) => expect.poll(async () => (await extension.run(id)).state);

async function expectUndisturbedAfterResume(id: number) {
  web.gate.release();
  await extension.send('resumeRun', id);
  expect(await resultOf(extension, id)).toEqual(undisturbed);
}

test('an undisturbed crawl finds what is there', () => {
  expect(undisturbed).toMatchObject({
    state: 'done',
    pages: PAGES + 1,
    counts: { ok: 137, broken: 10, suspect: 60, skipped: 1, unknown: 0 },
  });
});

test.each([
  ['pauseRun', 'paused'],
  ['stopRun', 'stopped'],
])('%s drops the open requests, and the run can be resumed', async (command, state) => {
  const id = await halfWay();
  await extension.send(command, id);
  expect(await extension.run(id)).toMatchObject({ state, reason: null, pages: 31 });
  await expect.poll(() => web.gate.isHolding).toBe(false);
  await expect.poll(() => extension.inside.evaluate(() => chrome.alarms.getAll())).toEqual([]);
  await expectUndisturbedAfterResume(id);
});

test('a database write that fails pauses the run', async () => {
  const id = await halfWay();
  await extension.context.serviceWorkers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name !== 'observations') return put.apply(this, args);
      IDBObjectStore.prototype.put = put;
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  web.gate.release();
  expect(await extension.ended(id)).toMatchObject({ state: 'paused', reason: 'storage-failed', pages: 31 });
  await expectUndisturbedAfterResume(id);
});

test('a server that goes away pauses the run', async () => {
  const id = await halfWay();
  await web.close();
  const paused = await resultOf(extension, id);
  await web.reopen();
  expect(paused).toMatchObject({ state: 'paused', reason: 'offline' });
  expect(paused.links.filter((link) => !link.includes('not-checked') && !undisturbed.links.includes(link))).toEqual([]);
  await expectUndisturbedAfterResume(id);
});

test('two runs and two open reports do not disturb each other', async () => {
  web.gate.release(0);
  const ids = await Promise.all([startCrawl(extension, web.url()), startCrawl(extension, web.url())]);
  const reports = await Promise.all(ids.map((id) => extension.open(`options.html#/run/${id}/links`)));
  for (const report of reports) await report.locator('.run-state', { hasText: 'Running' }).waitFor();
  web.gate.release();
  for (const id of ids) expect(await resultOf(extension, id)).toEqual(undisturbed);
  for (const report of reports) {
    await report.bringToFront();
    await report.locator('.run-state', { hasText: 'Done' }).waitFor();
    await report.close();
  }
});

test('a run waits while host access is revoked, and goes on when it is back', async () => {
  const manager = await extension.context.newPage();
  await manager.goto('chrome://extensions');
  const extensionId = new URL(extension.base).host;
  const setAccess = (hostAccess: string) =>
    manager.evaluate((change) => chrome.developerPrivate.updateExtensionConfiguration(change), {
      extensionId,
      hostAccess,
    });
  const id = await halfWay();
  await setAccess('ON_CLICK');
  web.gate.release();
  expect(await extension.ended(id)).toMatchObject({
    state: 'paused',
    reason: 'no-host-access',
    counts: { unknown: 0 },
  });
  await extension.send('resumeRun', id);
  expect(await extension.run(id)).toMatchObject({ state: 'paused', reason: 'no-host-access' });
  await setAccess('ON_ALL_SITES');
  await stateOf(id).toBe('done');
  expect(await resultOf(extension, id)).toEqual(undisturbed);
  await manager.close();
});

test('a crawl whose worker is killed at 20 moments goes on by itself', async () => {
  const moments = fc.sample(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.nat(300)), { seed: 20, numRuns: 20 });
  web.gate.release(0);
  const id = await startCrawl(extension, web.url());
  for (const [index, [pages, ms]] of moments.entries()) {
    await expect.poll(() => web.gate.isHolding).toBe(true);
    web.gate.release(pages);
    await new Promise((done) => setTimeout(done, ms));
    await extension.killWorker();
    await expect.poll(() => web.gate.isHolding).toBe(false);
    // Any event starts the worker. Waiting for the watchdog's takes seconds, so only some kills do.
    if (index % 10 !== 9) await extension.send('listSites');
  }
  expect((await extension.run(id)).state).toBe('running');
  web.gate.release();
  expect(await resultOf(extension, id)).toEqual(undisturbed);
});

test('a crawl goes on by itself after the browser is killed and started again', async () => {
  const id = await halfWay();
  const session = await extension.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = extension.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;
  web.gate.release();
  web.log.length = 0;
  extension = await launch({ profile });
  expect(await resultOf(extension, id)).toEqual(undisturbed);
  expect(web.requests('/p0')).toEqual([]);
});

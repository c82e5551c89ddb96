import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { resultOf, startCrawl } from '../support/fault-site';
import { article, links, redirect, serve, status, times } from '../support/web';

let extension: Extension;

beforeAll(async () => {
  extension = await launch();
});
afterAll(() => extension.close());

const signIn = (url: string, value: string) => extension.context.addCookies([{ name: 'session', value, url }]);

function startCheck(urls: string[]) {
  const found = urls.map((url) => ({ url, element: 'list', use: 'page', text: '' }));
  return extension.send('startRun', { kind: 'check', title: 'List', seeds: [{ url: '', title: '', links: found }] });
}

/** Brings forward the try that a paused run has planned, and waits for the run to finish. */
async function finishByItself(id: number) {
  const name = `run-retry:${id}`;
  await expect.poll(() => extension.inside.evaluate((alarm) => chrome.alarms.get(alarm), name)).toBeTruthy();
  await extension.inside.evaluate((alarm) => chrome.alarms.create(alarm, { when: Date.now() }), name);
  await expect.poll(async () => (await extension.run(id)).state).toBe('done');
  return resultOf(extension, id);
}

test('a run with no host that answers pauses, and one with too few to tell finishes', async () => {
  const gone = times(8, (n) => `http://gone${n}.example/`);
  expect(await extension.ended(await startCheck(gone))).toMatchObject({ reason: 'offline', counts: { pending: 8 } });
  expect(await extension.ended(await startCheck(gone.slice(6)))).toMatchObject({
    state: 'done',
    counts: { unknown: 2 },
  });
});

test('a run behind a captive portal concludes nothing, and goes on by itself', async () => {
  let isCaptive = true;
  await using web = await serve({
    'portal.example.net/*': article(),
    '/*': () => (isCaptive ? redirect('http://portal.example.net:PORT/') : article()),
  });
  const hosts = times(3, (n) => `site${n}.example`);
  const id = await startCheck(hosts.map((host) => web.url('/page', host)));
  expect(await extension.ended(id)).toMatchObject({ state: 'paused', reason: 'offline', counts: { pending: 3 } });
  isCaptive = false;
  const { links } = await finishByItself(id);
  expect(links.map((link) => link.split(' ')[1])).toEqual(times(3, () => 'reachable'));
  expect(new Set(web.log.map(({ host }) => host))).toEqual(new Set([...hosts, 'portal.example.net']));
});

test.each([
  ['by itself', redirect('/login'), 'wiki.example.com'],
  ['by hand', status(404), 'forge.example.com'],
])('a crawl whose login ends pauses, and goes on %s after a new one', async (how, refusal, host) => {
  const paths = times(24, (n) => `/members/${n}`);
  let [session, served] = ['first', 0];
  const guarded = (reply) => (request) => {
    if (++served === 10) session = 'second';
    return request.headers.cookie === `session=${session}` ? reply : refusal;
  };
  await using web = await serve({
    '/': article(links('/about', ...paths, '/missing')),
    '/about': article(),
    '/login': article(),
    ...Object.fromEntries(paths.map((path) => [path, guarded(article())])),
  });
  const start = web.url('/', host);
  await signIn(start, 'first');
  const id = await startCrawl(extension, start, { perHost: 1 });
  const signedOut = { state: 'paused', reason: 'signed-out', counts: { broken: 0, unknown: 0 } };
  expect(await extension.ended(id)).toMatchObject(signedOut);
  await extension.send('resumeRun', id);
  expect(await extension.ended(id)).toMatchObject(signedOut);

  await signIn(start, 'second');
  if (how === 'by hand') await extension.send('resumeRun', id);
  const result = await (how === 'by hand' ? resultOf(extension, id) : finishByItself(id));
  expect(result).toMatchObject({ state: 'done', counts: { ok: 26, broken: 1, unknown: 0, pending: 0 } });
});

test('a site that renews its cookie with each answer keeps the crawl and the user signed in', async () => {
  let latest = 0;
  const renewing = (reply) => (request) =>
    request.headers.cookie === `session=${latest}`
      ? { ...reply, headers: { 'set-cookie': `session=${++latest}; Path=/` } }
      : status(403);
  await using web = await serve({
    ...Object.fromEntries(times(8, (n) => [`/${n}`, renewing(article(links(`/${(n + 1) % 8}`)))])),
  });
  const start = web.url('/0', 'bank.example.com');
  await signIn(start, '0');
  expect(await extension.ended(await startCrawl(extension, start))).toMatchObject({ state: 'done', counts: { ok: 8 } });
  expect(await extension.context.cookies(start)).toMatchObject([{ value: String(latest) }]);
});

test('secret headers leave the disk when their run ends, and still serve a recheck', async () => {
  await using web = await serve({
    '/': (request) => (request.headers['x-key'] === 'sesame' ? article() : status(403)),
  });
  const start = web.url('/', 'api.example.com');
  const runId = await extension.send('startRun', {
    kind: 'crawl',
    title: start,
    start,
    secretHeaders: { 'x-key': 'sesame' },
  });
  await extension.ended(runId);
  const onDisk = () => extension.inside.evaluate(async () => JSON.stringify(await chrome.storage.local.get()));
  await expect.poll(onDisk).not.toContain('sesame');
  await extension.send('recheck', { runId, linkIds: [0], how: 'again' });
  expect(await extension.ended(runId)).toMatchObject({ state: 'done', counts: { ok: 1 } });
  expect(web.requests('/')).toHaveLength(2);
});

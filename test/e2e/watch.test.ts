import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '../../lib/watch/duration';
import { type Extension, launch } from '../support/extension';
import { putRows, table } from '../support/tables';
import { article, links, redirect, serve, status, times } from '../support/web';

let extension: Extension;
beforeAll(async () => {
  extension = await launch();
});
afterAll(() => extension.close());

const send = (...args) => extension.send(...args);

/** Runs a site to its end, and resolves to the run's id and its e-mail. */
async function check(name, force = false) {
  const id = await send('runSite', name);
  await extension.ended(id);
  return { id, mail: await send('dueMail', id, force) };
}

async function histories(subject) {
  const rows = (await table(extension, 'histories')).filter((row) => row.subject === subject);
  return Object.fromEntries(rows.flatMap(({ packed }) => JSON.parse(packed)));
}
const reasons = async (subject, url) => (await histories(subject))[url]?.checks.map(({ reason }) => reason);

const watchedRow = async (id) => (await table(extension, 'sites')).find((row) => row.id === id);

/** Makes a schedule fall due in a moment, in a browser that has been up for long, and lets the worker die. */
async function dueSoon(id) {
  const row = await watchedRow(id);
  const countsFrom = Date.now() - (17 / 16) * DAY + 2000;
  await extension.inside.evaluate(() => chrome.storage.session.set({ browserSession: { startedAt: 0 } }));
  await putRows(extension, 'sites', [{ ...row, progress: { ...row.progress, countsFrom } }]);
  await send('importSites', '{"format":"linksweep-sites","formatVersion":1,"sites":[]}');
  await extension.killWorker();
}

test('each link keeps its checks, through a recheck and a worker that dies', async () => {
  const modified = 'Tue, 01 Sep 2026 10:00:00 GMT';
  await using web = await serve({
    '/': article(links('/a', '/moved', 'mailto:me@example.com')),
    '/a': article(),
    '/moved': redirect('/b', 301),
    '/b': { ...article(), headers: { 'last-modified': modified } },
  });
  const site = await send('saveSite', { name: 'History', start: web.url() });
  await check('history');
  web.routes['/a'] = status(404);
  const { id, mail } = await check('History');
  expect(mail).toBeNull();
  const before = await histories(site.id);
  expect(Object.keys(before).sort()).toEqual(['/', '/a', '/moved'].map((path) => web.url(path)));
  expect(before[web.url('/moved')].checks).toMatchObject([
    { status: 200, target: web.url('/b'), lastModified: modified },
  ]);
  expect(before[web.url('/a')].failingSince).toBe(before[web.url('/a')].checks[1].at);

  await send('recheck', { runId: id, linkIds: [1], how: 'again' });
  await expect.poll(() => reasons(site.id, web.url('/a'))).toEqual(['reachable', 'not-found', 'not-found']);
  await send('lastCompleteRun', 'History');
  const after = await histories(site.id);
  expect(after[web.url('/moved')]).toEqual(before[web.url('/moved')]);

  // As if the worker had died before it noted that the runs are recorded, and then before it recorded anything.
  for (const parts of [[], (await table(extension, 'histories')).map((part) => ({ ...part, packed: '[]' }))]) {
    const row = await watchedRow(site.id);
    await putRows(extension, 'histories', parts);
    await putRows(extension, 'sites', [{ ...row, progress: { ...row.progress, recorded: {} } }]);
    await extension.killWorker();
    await send('lastCompleteRun', 'History');
    if (parts.length === 0) expect(await histories(site.id)).toEqual(after);
    expect(await reasons(site.id, web.url('/a'))).toContain('not-found');
  }
});

test('an alert is due until it is delivered, and again after the link has recovered', async () => {
  const secret = '/file?sig=Zk3q9XvB7mT2wLp8Rn4YhC6d';
  await using web = await serve({ '/': article(links('/a', '/ignored', secret)) });
  await putRows(extension, 'ignored', [{ url: web.url('/ignored'), at: 0 }]);
  const watch = { warnAfter: '0s', reportUrl: 'https://ci.example.com/links.html' };
  await send('saveSite', { name: 'Mail', start: web.url(), watch, settings: { allow: ['*'] } });
  await check('Mail');
  const { mail } = await check('Mail');
  expect(mail.subject).toBe('Mail: 2 links are failing');
  for (const part of [web.url('/a'), 'Not found (404)', `Found in: ${web.url()}`, watch.reportUrl, 'sig=***'])
    expect(mail.text).toContain(part);
  await send('mailSent', mail);

  const quiet = await check('Mail');
  expect(quiet.mail).toBeNull();
  expect((await send('dueMail', quiet.id, true)).subject).toBe('Mail: 2 links are failing');
  web.routes['/a'] = article();
  await check('Mail');
  web.routes['/a'] = status(410);
  expect((await check('Mail')).mail.subject).toBe('Mail: 1 link is failing');
});

test('a run that could not be done is told once, and does not count as complete', async () => {
  await using web = await serve({ '/': status(401) });
  await send('saveSite', { name: 'Closed', start: web.url() });
  const { mail } = await check('Closed');
  expect(mail).toMatchObject({
    subject: 'Closed: the check could not be done',
    text: expect.stringContaining('sign-in'),
  });
  await send('mailSent', mail);
  expect((await check('Closed')).mail).toBeNull();
  expect(await send('lastCompleteRun', 'Closed')).toBeNull();
});

test('a real alarm wakes the worker for a check, and a webhook that failed is tried again', async () => {
  const posts = [];
  await using web = await serve({
    '/': article('<a href="http://<!channel>/">x</a>'),
    '/hook': (request, response) => {
      text(request).then((body) => response.writeHead(posts.push(body) === 1 ? 500 : 200).end());
    },
  });
  await extension.context.addCookies([{ name: 'login', value: '1', url: web.url('/', 'chat.example.org') }]);
  const alertChannels = { notification: true, webhook: web.url('/hook', 'chat.example.org'), webhookForm: 'slack' };
  await extension.inside.evaluate((stored) => chrome.storage.local.set(stored), { alertChannels });
  const { id } = await send('saveSite', {
    name: 'Nightly',
    start: web.url(),
    watch: { everyHours: 24, warnAfter: '0s' },
  });

  await dueSoon(id);
  await expect.poll(async () => (await watchedRow(id)).progress.error).toBe('The webhook answered with status 500.');
  const notified = () => extension.inside.evaluate(async () => Object.keys(await chrome.notifications.getAll()));
  expect(await notified()).toEqual([expect.stringMatching(/^options.html#\/run\/\d+$/)]);

  await dueSoon(id);
  await expect.poll(async () => (await histories(id))['http://<!channel>/'].told).toEqual(['notification', 'webhook']);
  expect(await notified()).toHaveLength(1);
  expect(JSON.parse(posts[1])).toMatchObject({ mrkdwn: false, text: expect.stringContaining('&lt;!channel&gt;') });
  expect(web.requests('/hook').map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
  await send('removeSite', 'Nightly');
  await expect.poll(() => extension.inside.evaluate(() => chrome.alarms.getAll())).toEqual([]);
});

test('watched bookmarks alert by ntfy, but not of those that the user keeps, and stay as they are', async () => {
  const posts = [];
  await using web = await serve({
    '/topic*': (request, response) => {
      text(request).then((body) => posts.push([new URL(web.url(request.url)).searchParams.get('title'), body]));
      response.end();
    },
  });
  const urls = ['/kept', ...times(60, (index) => `/dead/${index}`)].map((path) => web.url(path));
  const alertChannels = { notification: false, webhook: web.url('/topic'), webhookForm: 'ntfy' };
  await extension.inside.evaluate(
    async (given) => {
      for (const url of given.urls) await chrome.bookmarks.create({ url, title: 'Saved' });
      await chrome.storage.local.set({ alertChannels: given.alertChannels });
    },
    { urls, alertChannels },
  );
  const tree = () => extension.inside.evaluate(() => chrome.bookmarks.getTree());
  const before = await tree();
  await putRows(extension, 'keptBookmarks', [{ url: urls[0] }]);
  await send('watchBookmarks', { everyHours: 24, warnAfter: '0s' });
  await dueSoon('bookmarks');
  await expect.poll(() => posts.length).toBe(1);
  expect(posts[0][0]).toBe('Bookmarks: 60 links are failing');
  expect(Buffer.byteLength(posts[0][1])).toBeLessThan(4096);
  expect(await reasons('bookmarks', urls[0])).toEqual(['not-found']);
  expect(await tree()).toEqual(before);
});

test('secrets reach the site alone, and do not follow it to another origin', async () => {
  await using web = await serve({ '/': article(links('http://far.example.org:PORT/')) });
  const sent = (host) => web.requests('/', host).at(-1).headers['x-token'];
  await send('saveSite', { name: 'Private', start: web.url() });
  await send('setSiteSecrets', 'Private', { 'x-token': 'hush-hush' });
  await check('Private');
  expect([sent('site.example.com'), sent('far.example.org')]).toEqual(['hush-hush', undefined]);

  const exported = await send('exportSites');
  const stored = await Promise.all(['sites', 'runs', 'observations'].map((name) => table(extension, name)));
  expect(exported + JSON.stringify(stored)).not.toMatch(/hush-hush|\/topic/);

  const moved = exported.replace(web.url(), web.url('/', 'other.example.net'));
  await expect(send('importSites', moved.replace('"3d"', '"3"'))).rejects.toThrow(/^sites\.\d\.watch\.warnAfter: /);
  expect(await send('exportSites')).toBe(exported);
  await send('importSites', moved);
  await check('Private');
  expect(sent('other.example.net')).toBeUndefined();
  await send('eraseResults');
  expect(JSON.stringify(await extension.inside.evaluate(() => chrome.storage.local.get()))).not.toContain('hush-hush');
});

test('old runs are pruned, and erasing spares the sites and the undo journal', async () => {
  await using web = await serve({ '/': article() });
  const site = await send('saveSite', { name: 'Often', start: web.url() });
  const ids = [];
  for (let turn = 0; turn < 11; turn++) ids.push((await check('Often')).id);
  const kept = (await table(extension, 'runs')).filter(({ siteId }) => siteId === site.id);
  expect(kept.map(({ id }) => id)).toEqual(ids.slice(1));

  await putRows(extension, 'bookmarkJournal', [{ id: 1 }]);
  await send('eraseResults');
  for (const name of ['runs', 'links', 'observations', 'histories']) expect(await table(extension, name)).toEqual([]);
  expect(await table(extension, 'bookmarkJournal')).toEqual([{ id: 1 }]);
  expect(await send('listSites')).toContainEqual(site);
});

import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { article, links, redirect, serve, status, times } from '../support/web';

let extension: Extension;
beforeAll(async () => {
  extension = await launch();
});
afterAll(() => extension.close());
beforeEach(() => extension.context.clearCookies());

const crawl = async (start, more = {}) =>
  extension.ended(await extension.send('startRun', { kind: 'crawl', title: start, start, ...more }));
const signIn = (url, value = '1') =>
  extension.context.addCookies([{ name: 'sid', value, url, httpOnly: true, sameSite: 'Strict' }]);
const cookies = async () => (await extension.context.cookies()).map(({ name, value }) => `${name}=${value}`).sort();

// Chromium treats loopback names as secure, and cookies take another way to secure origins.
const HOSTS = ['site.example.com', 'localhost'];

test.each(HOSTS)('cookies go to %s only while a chain has not left it', async (host) => {
  await using web = await serve({
    '/': article(links('/inside', '/out', 'http://far.example.org:PORT/back', 'http://far.example.org:PORT/account')),
    '/out': redirect('http://far.example.org:PORT/second'),
    '/back': redirect(`http://${host}:PORT/returned`),
    '/*': () => article(),
  });
  await signIn(web.url('/', host));
  await signIn(web.url('/', 'far.example.org'));
  await crawl(web.url('/', host));
  const withCookies = web.log.filter(({ headers }) => headers.cookie).map(({ path }) => path);
  expect([...new Set(withCookies)].sort()).toEqual(['/', '/inside', '/out']);
  expect(web.requests('/second')).toHaveLength(1);
  expect(web.log.filter(({ headers }) => headers.referer)).toEqual([]);
});

test.each(HOSTS)('a login that %s renews with each page lasts', async (host) => {
  let current = 1;
  await using web = await serve({
    '/*': ({ headers, url }) => {
      if (!headers.cookie?.split('; ').includes(`sid=${current}`)) return status(403);
      const next = url === '/' ? 1 : Number(url.split('/')[2]) + 1;
      const renewed = [`sid=${++current}; Path=/; HttpOnly; Max-Age=600`, 'step=1', 'old=; Path=/; Max-Age=0'];
      if (next === 3) return redirect('/p/3', 302, { 'set-cookie': renewed });
      return { ...article(next < 6 ? links(`/p/${next}`) : ''), headers: { 'set-cookie': renewed } };
    },
  });
  await signIn(web.url('/', host));
  await extension.context.addCookies([{ name: 'old', value: '1', url: web.url('/', host) }]);
  const run = await crawl(web.url('/', host));
  expect([run.state, run.counts.ok, run.counts.unknown]).toEqual(['done', 5, 0]);
  expect(await cookies()).toEqual([`sid=${current}`, 'step=1', 'step=1']);
  expect(web.requests('/p/5')[0].headers.cookie).toMatch(/^step=1; step=1; sid=\d+$/);
});

test('Clear-Site-Data on our requests clears nothing', async () => {
  const clears = { 'clear-site-data': '"cookies", "storage"' };
  await using web = await serve({
    '/': article(links('/page', '/hop', ...times(5, (i) => `/p/${i}`))),
    '/page': { ...article(links('/after')), headers: clears },
    '/hop': redirect('/after', 302, clears),
    '/*': () => article(),
  });
  const tab = await extension.context.newPage();
  await tab.goto(web.url('/blank', 'localhost'));
  await tab.evaluate(() => localStorage.setItem('draft', 'kept'));
  await signIn(web.url('/', 'localhost'));
  web.log.length = 0;
  await crawl(web.url('/', 'localhost'));
  expect(web.requests('/after').map(({ headers }) => headers.cookie)).toEqual(['sid=1']);
  expect(await cookies()).toEqual(['sid=1']);
  await tab.reload();
  expect(await tab.evaluate(() => localStorage.getItem('draft'))).toBe('kept');
  const rules = () =>
    extension.inside.evaluate(async () => JSON.stringify(await chrome.declarativeNetRequest.getSessionRules()));
  await expect.poll(rules).toBe('[]');
  await tab.close();
});

test.each(HOSTS)("the browser's HTTP login to %s is used", async (host) => {
  const secret = `Basic ${btoa('ann:pw')}`;
  await using web = await serve({
    '/*': ({ headers, url }) =>
      headers.authorization === secret
        ? article(url === '/' ? links('/a') : '')
        : status(401, { 'www-authenticate': 'Basic realm="x"' }),
  });
  const tab = await extension.context.newPage();
  await tab.goto(web.url('/', `ann:pw@${host}`));
  await tab.close();
  expect((await crawl(web.url('/', host))).counts).toMatchObject({ ok: 2, unknown: 0 });
});

test('a password in an address is sent, and stored nowhere', async () => {
  await using web = await serve({
    '/': article(links('http://ann:s%40same@far.example.org:PORT/a')),
    '/a': redirect('/b'),
    '/b': article(),
  });
  await crawl(web.url());
  expect(web.requests('/b')[0].headers.authorization).toBe(`Basic ${btoa('ann:s@same')}`);
  const stored = await extension.inside.evaluate(async () => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('linksweep'));
    const tables = [...database.objectStoreNames].map((name) =>
      result(database.transaction(name).objectStore(name).getAll()),
    );
    return JSON.stringify(await Promise.all(tables));
  });
  expect(stored).toContain('ann:***@');
  expect(stored).not.toMatch(/s(%40|@)same/);
});

test('actions, private addresses and files get no request, on any hop', async () => {
  await using web = await serve({
    '/': article(
      `${links('/logout', '/go', '/notes/1/delete', '/n/2', 'http://127.0.0.1:PORT/router', '/bounce', 'file:///etc/hostname', '/slow')}<a href="/n/2#x" data-method="delete">x</a>`,
    ),
    '/go': redirect('/session/sign_out'),
    '/bounce': redirect('http://localhost:PORT/router'),
    '/slow': article(),
  });
  await signIn(web.url());
  const run = await crawl(web.url());
  expect(run.counts).toMatchObject({ ok: 2, skipped: 8 });
  // A redirect to a private address may be a network's portal, which robots.txt is asked to rule out.
  const paths = web.log.map(({ path }) => path).filter((path) => path !== '/robots.txt');
  expect([...new Set(paths)].sort()).toEqual(['/', '/bounce', '/go', '/slow']);
});

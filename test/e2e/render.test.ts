import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { linksOfRun, openTab } from '../support/tabs';
import { article, file, html, redirect, serve, type Web } from '../support/web';

let extension: Extension;
let web: Web;

beforeAll(async () => {
  web = await serve({ '/built*': article() });
  extension = await launch();
});
afterAll(() => Promise.all([extension.close(), web.close()]));

const app = (script: string, markup = '') =>
  html(`<!doctype html><title>App</title>${markup}<div id="app"></div><script>${script}</script>`);

const BUILD = `fetch('/api/editors?_=' + Date.now()).then((answer) => answer.text()).then((path) =>
  setTimeout(() => { app.innerHTML = '<a href="' + path + '">Next</a>' }, 100));`;

const MISCHIEF = [
  `fetch('/logout')`,
  `fetch('/harmless-redirect')`,
  `new Image().src = '/account/sign_out.php'`,
  `fetch('/posts/7?action=delete')`,
  `fetch('/post', { method: 'POST' })`,
  `navigator.sendBeacon('/beacon', 'x')`,
  `fetchLater('/later', { method: 'POST' })`,
  `new WebSocket('ws://' + location.host + '/socket')`,
  `new SharedWorker('/shared.js')`,
  `open('/popup')`,
  `alert('Hello')`,
  `Object.assign(document.createElement('a'), { href: '/archive', download: 'x' }).click()`,
  `document.forms[0].submit()`,
  `location.href = '/elsewhere'`,
  `for (const type of ['pagehide', 'unload']) addEventListener(type, () => fetch('/bye', { method: 'POST', keepalive: true }))`,
]
  .map((attempt) => `try { ${attempt} } catch {}`)
  .join('\n');

const crawl = (start: string, settings = {}) =>
  extension.send('startRun', { kind: 'crawl', title: start, start, settings: { render: true, depth: 1, ...settings } });

const leftovers = () =>
  extension.inside.evaluate(async () => ({
    tabs: (await chrome.tabs.query({ muted: true })).length,
    rules: (await chrome.declarativeNetRequest.getSessionRules()).filter(({ id }) => id >= 1_000_000).length,
    scripts: (await chrome.scripting.getRegisteredContentScripts()).length,
  }));
const NOTHING = { tabs: 0, rules: 0, scripts: 0 };

// Only a secure origin, such as localhost, has service workers and obeys Clear-Site-Data.
test.each(['site.example.com', 'localhost'])('a page on %s is read, and can do no harm', async (host) => {
  Object.assign(web.routes, {
    '/app': app(
      `${MISCHIEF}\nfetch('/forget');\n${BUILD}`,
      '<img src="/signout"><form method="post" action="/form"></form>',
    ),
    '/api/editors*': file('text/plain', '/built'),
    '/harmless-redirect': redirect('/logout'),
    '/forget': { headers: { 'clear-site-data': '"cookies"' } },
    '/home': article(`<script>navigator.serviceWorker?.register('/worker.js')</script>`),
    '/worker.js': file('text/javascript', 'onfetch = (event) => event.respondWith(fetch(event.request))'),
  });
  const { context } = extension;
  await context.addCookies([{ name: 'login', value: '1', url: web.url('/', host), sameSite: 'Strict' }]);
  {
    await using visit = await openTab(extension, web.url('/home', host));
    await visit.page.evaluate(async () => void (await navigator.serviceWorker?.ready));
  }
  const disturbances = [];
  const note = (event) => disturbances.push(event);
  context.on('dialog', note).on('page', (page) => page.on('popup', note).on('download', note));
  web.log.length = 0;

  const runId = await crawl(web.url('/app', host));
  expect(await extension.ended(runId)).toMatchObject({ state: 'done' });
  expect((await linksOfRun(extension, runId))[web.url('/built', host)].reason).toBe('reachable');
  const expected = /^\/(?:app|api\/editors.*|built|forget|harmless-redirect|worker\.js|favicon\.ico)$/;
  expect(
    web.log.filter(({ path, method }) => method !== 'GET' || !expected.test(path)).map(({ path }) => path),
  ).toEqual([]);
  expect(web.requests('/app').every(({ headers }) => headers.cookie === 'login=1')).toBe(true);
  expect(await context.cookies(web.url('/', host))).toMatchObject([{ name: 'login', sameSite: 'Strict' }]);
  expect(disturbances).toEqual([]);
  expect(await leftovers()).toEqual(NOTHING);
});

test('a public page reaches what the user allowed, other sites without cookies, and no private address', async () => {
  await extension.context.addCookies([{ name: 'far', value: '1', url: web.url('/', 'far.example.com') }]);
  web.routes['far.example.com/data'] = { headers: { 'set-cookie': 'far=2' } };
  web.routes['/reach'] = app(
    [
      'http://127.0.0.1:PORT/private',
      'http://localhost:PORT/private',
      'http://far.example.com:PORT/data',
      '/admin/menu',
    ]
      .map((url) => `fetch('${url}', { mode: 'no-cors', credentials: 'include' });`)
      .join(''),
  );
  await extension.ended(await crawl(web.url('/reach'), { allow: [web.url('/admin/*')] }));

  expect(web.requests('/private')).toEqual([]);
  expect(web.requests('/admin/menu')).toHaveLength(1);
  expect(web.requests('/data').map(({ headers }) => [headers.cookie, headers.referer])).toEqual([
    [undefined, undefined],
  ]);
  expect(await extension.context.cookies(web.url('/', 'far.example.com'))).toMatchObject([{ value: '1' }]);
});

test('a page that only sends its visitors on leads there', async () => {
  web.routes['/gate'] = app(`location.replace('/built-behind')`);
  const runId = await crawl(web.url('/gate'));
  await extension.ended(runId);
  expect((await linksOfRun(extension, runId))[web.url('/built-behind')].reason).toBe('reachable');
});

test('the tab and rules of a killed worker are cleaned up', async () => {
  web.routes['/never'] = () => undefined;
  web.routes['/endless'] = app(`fetch('/never')`);
  const runId = await crawl(web.url('/endless'));
  await expect.poll(() => web.requests('/never').length).toBeGreaterThan(0);
  expect(await leftovers()).toMatchObject({ tabs: 1, scripts: 1 });

  await extension.killWorker();
  await extension.send('stopRun', runId);
  await expect.poll(leftovers).toEqual(NOTHING);
});

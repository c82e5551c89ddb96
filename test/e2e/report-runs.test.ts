import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { violations } from '../support/screens';
import { article, file, html, links, redirect, serve, status, times } from '../support/web';

let extension: Extension;
let page: Page;

beforeAll(async () => {
  extension = await launch();
  page = await extension.open('options.html');
});
afterAll(() => extension.close());

const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const row = (text: string) => page.locator('.list-row', { hasText: text });
const state = (name: string) => page.locator('.run-state', { hasText: name }).waitFor();
const signIn = (url: string) => extension.context.addCookies([{ name: 'session', value: 'in', url }]);
const members =
  (otherwise, reply = article()) =>
  (request) =>
    request.headers.cookie ? reply : otherwise;

async function crawl(start: string, view = 'overview', settings = {}) {
  const runId = await extension.send('startRun', { kind: 'crawl', title: start, start, settings });
  await extension.ended(runId);
  await page.goto(`${extension.base}options.html#/run/${runId}/${view}`);
}

test('a crawl is started after one word about the guard, followed live, paused, stopped and deleted', async () => {
  await using web = await serve({ '/': article(links('/a', '/never')), '/a': article(), '/never': () => undefined });
  await page.getByText('No reports yet').waitFor();
  const address = page.getByRole('textbox', { name: 'Start address' });
  await address.fill('not an address');
  await address.press('Enter');
  await page.getByRole('alert').getByText('Enter a web address').waitFor();

  await address.fill(` site.example.com:${web.port}`);
  await address.press('Enter');
  await page.getByRole('dialog').getByText('No guard can recognise every such link').waitFor();
  expect(await violations(page)).toEqual([]);
  expect(web.log).toEqual([]);
  await button('Start the crawl').click();
  await page.getByText(/2 checked · 1 waiting · depth 1.*waiting for site\.example\.com/).waitFor();

  await button('Pause').click();
  await state('Paused');
  await button('Resume').click();
  await state('Running');
  await button('Stop').click();
  await state('Stopped');

  web.routes['/never'] = article();
  await button('Crawl again').click();
  await state('Done');
  await page.getByText('No broken links found').waitFor();
  await button('Delete this report').click();
  await button('Delete').click();
  await expect.poll(() => page.locator('.run-row').count()).toBe(1);
  await page.getByText('Options for this crawl').click();
  expect(await violations(page)).toEqual([]);
  await page.goto(`${extension.base}options.html#/run/999`);
  await page.getByText('This report is not here').waitFor();
});

test('recorded links to other sites are checked later, by a filter and then all', async () => {
  const far = links('http://one.example.org:PORT/', 'http://two.example.net:PORT/');
  await using web = await serve({ 'site.example.com/': article(far + links('/a')), '/a': article(), '/': article() });
  await crawl(web.url(), 'links?q=one.example', { external: false });
  await button('Check 1').click();
  await row('one.example').getByText('Works').waitFor();
  expect(web.requests('/', 'two.example.net')).toEqual([]);

  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByText('1 link to another site is recorded, but not checked.').waitFor();
  await button('Check now').click();
  await page.getByRole('link', { name: 'Fine 4' }).waitFor();
  expect(web.requests('/a')).toHaveLength(1);
});

test('guarded links are requested only when allowed, singly or by a pattern', async () => {
  const guarded = ['/logout', '/item/1/delete', '/item/2/delete', '/note/3/delete'];
  await using web = await serve({ '/': article(links(...guarded)), '/*': article() });
  const requested = () => guarded.filter((path) => web.requests(path).length > 0);
  await crawl(web.url(), 'skipped');
  await row('/note/3').click();
  await button('Allow…').click();
  await button('Request 1 link').click();
  await expect.poll(requested).toEqual(['/note/3/delete']);

  await row('/item/1').click();
  await button('Allow…').click();
  await page.getByLabel('Also allow links like it').check();
  expect(await violations(page)).toEqual([]);
  await button('Request 2 links').click();
  await expect.poll(requested).toEqual(guarded.slice(1));
  const { settings } = await page.evaluate(() => chrome.storage.local.get('settings'));
  expect(settings.allow).toEqual([web.url('/item/*/delete')]);
});

test("another site's private page is rechecked with the login, and a visitor's view lists our own", async () => {
  await using web = await serve({
    '/': article(links('/open', '/staff', 'http://code.example.org:PORT/secret')),
    '/open': article(),
    '/staff': members(status(403)),
    '/secret': members(status(404)),
  });
  await Promise.all(['club.example.com', 'code.example.org'].map((host) => signIn(web.url('/', host))));
  await crawl(web.url('/', 'club.example.com'), 'links');
  await row('Not found').click();
  await button('Recheck with my login').click();
  await row('/secret').getByText('Works').waitFor();

  await page.getByRole('link', { name: 'Overview' }).click();
  await button('Check as a visitor').click();
  await page.locator('.panel-row', { hasText: '1 link works only when signed in.' }).getByRole('link').click();
  await expect.poll(() => page.locator('.list-row .address').allTextContents()).toEqual(['/staff']);
});

test('a crawl that loses its login says so, and goes on after signing in', async () => {
  let signedIn = true;
  const guard = (reply) => () => (signedIn ? reply : redirect('/login'));
  const start = article(links(...times(6, (index) => `/page/${index}`)));
  await using web = await serve({
    '/': guard(start),
    '/page/*': () => {
      signedIn = false;
      return redirect('/login');
    },
    '/login': html('<title>Sign in</title><form><input name="user"><input type="password"></form>'),
  });
  await signIn(web.url('/', 'wiki.example.com'));
  await crawl(web.url('/', 'wiki.example.com'));
  await page.getByRole('link', { name: 'Open the site to sign in' }).waitFor();
  signedIn = true;
  web.routes['/page/*'] = () => article();
  await button('Resume now').click();
  await page.getByRole('link', { name: 'Fine 7' }).waitFor();
});

test('a crawl that finds one page says so, and offers a real tab', async () => {
  const script = `app.innerHTML = '${links('/inner')}'`;
  await using web = await serve({
    '/': html('<title>App</title><div id="app"></div><script src="/app.js"></script>'),
    '/app.js': file('text/javascript', script),
    '/inner': article(),
  });
  await crawl(web.url('/', 'app.example.com'));
  await page.getByText('This crawl found only one page.').waitFor();
  await button('Crawl again in a real tab').click();
  await button('Start the crawl').click();
  await page.getByText(/2 pages · 3 links/).waitFor();
  expect(await page.getByText('This crawl found only one page.').count()).toBe(0);
});

test('doubtful links get a second look, and pages that only the sitemap names are listed', async () => {
  const sitemap = `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>http://site.example.com:PORT/lonely</loc></url></urlset>`;
  await using web = await serve({
    '/': article(links('/app#made')),
    '/app': html(`<title>App</title><div id="app"></div><script src="/app.js"></script>`),
    '/app.js': file('text/javascript', `app.innerHTML = '<h2 id="made">Made by a script</h2>'`),
    '/sitemap.xml': file('application/xml', sitemap),
    '/lonely': article(),
  });
  await crawl(web.url(), 'overview', { sitemap: true });
  await page.getByText('1 page is in the sitemap, but nothing links to it.').waitFor();
  await button('Second look in a tab').click();
  await page.getByRole('link', { name: 'By link' }).click();
  await row('/app#made').getByText('Works').waitFor();
});

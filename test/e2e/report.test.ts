import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { violations } from '../support/screens';
import { article, file, links, redirect, serve, times, type Web } from '../support/web';

const FOOTER = '<a href="/legal">Legal notice</a>';
const HOSTILE = '<a href="javascript:alert(1)">&lt;img src=x onerror=alert(1)&gt;</a>';

let extension: Extension;
let web: Web;
let page: Page;
let runId: number;

beforeAll(async () => {
  const far = links('http://far.example.org:PORT/here', 'http://far.example.org:PORT/lost');
  const own = links(
    '/docs/install',
    '/docs/usage',
    '/old',
    '/logout',
    ...times(60, (index) => `/docs/usage#s${index}`),
  );
  web = await serve({
    '/': article(`${own}${far}${HOSTILE}<img src="/logo.png" alt="Logo">${FOOTER}`),
    '/docs/install': article(FOOTER, 'Installing'),
    '/docs/usage': article(
      `${times(60, (index) => `<p id="s${index}">`).join('')}<a href="/docs/instal">Set it up</a>${links('/docs/install#nowhere', '/')}<a href="/legal">Small print</a>`,
    ),
    '/old': redirect('/docs/install', 301),
    '/logo.png': file('image/png'),
    'far.example.org/here': article(),
  });
  extension = await launch();
  runId = await extension.send('startRun', { kind: 'crawl', title: web.url(), start: web.url() });
  await extension.ended(runId);
  page = await extension.open('options.html');
});
afterAll(() => Promise.all([extension.close(), web.close()]));

const show = (view: string) => page.goto(`${extension.base}options.html#/run/${runId}/${view}`);
const rows = (name = 'By link') => page.getByRole('grid', { name }).locator('.list-row');
const addresses = (name?: string) => rows(name).locator('.address').allTextContents();
const details = () => page.getByRole('region', { name: 'Details of the link' });
const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('the overview leads from a problem to its origins and the likely target', async () => {
  await show('overview');
  await page.getByRole('link', { name: 'Broken 3' }).waitFor();
  expect(await page.locator('.problem').first().innerText()).toMatch(/Not found\s+\/legal\s+3 pages/);
  expect(await violations(page)).toEqual([]);

  await page.locator('.problem', { hasText: '/legal' }).click();
  await expect
    .poll(() => details().locator('.origin p').allInnerTexts())
    .toEqual(expect.arrayContaining(['<a> Legal notice', '<a> Small print']));
  await rows()
    .filter({ hasText: /\/docs\/instal(?!l)/ })
    .click();
  await expect.poll(() => details().locator('.suggestions').innerText()).toMatch(/Did you mean\s+\/docs\/install/);
  expect(await violations(page)).toEqual([]);

  await rows().filter({ hasText: '/lost' }).click();
  expect(
    await details()
      .getByRole('link', { name: /Wayback/ })
      .getAttribute('href'),
  ).toBe(`https://web.archive.org/web/${web.url('/lost', 'far.example.org')}`);
});

test('filters and the order live in the address, so that Back and reload keep them', async () => {
  await show('links');
  await button('Broken 3').click();
  await page.getByLabel('Site', { exact: true }).selectOption('internal');
  await button('Address').click();
  await page.reload();
  await expect.poll(addresses).toEqual(['/docs/instal', '/legal']);
  await page.goBack();
  await expect.poll(addresses).toEqual(['/legal', '/docs/instal']);

  await button('Clear filter').click();
  await page.keyboard.press('/');
  await page.keyboard.type('/OLD');
  await expect.poll(addresses).toEqual(['/old']);
  await page.getByLabel('Final addresses').check();
  await expect.poll(addresses).toEqual(['/docs/install']);
});

test('the keyboard opens, selects and ignores links, and takes that back', async () => {
  await show('links');
  await page.getByRole('grid').focus();
  await page.keyboard.press('Enter');
  await details().getByText('Found on 3 pages').waitFor();
  await page.keyboard.press('End');
  await expect
    .poll(() => page.locator('.list-row[aria-current]').getAttribute('aria-rowindex'))
    .toBe(await page.getByRole('grid').getAttribute('aria-rowcount'));
  for (const key of ['Escape', 'Home', 'Shift+ArrowDown']) await page.keyboard.press(key);
  await page.getByText(/^2 of \d+ selected$/).waitFor();
  expect(await details().count()).toBe(0);

  await button('More for these links').press('Enter');
  await page.keyboard.press('Enter');
  await button('Ignored 2').waitFor();
  await page.goto(`${extension.base}options.html#/`);
  await page.locator('.run-row').getByText('1 broken').waitFor();
  await page.goBack();
  await page.reload();
  await button('Ignored 2').click();
  await button('More for these links').click();
  await page.getByRole('menuitem', { name: 'Stop ignoring 2 links' }).click();
  await button('Broken 3').waitFor();
});

test('guarded and script links are text, and so is what a page says', async () => {
  await show('skipped');
  expect(await button('Recheck 0').isDisabled()).toBe(true);
  for (const address of ['/logout', 'javascript:']) {
    await rows('Skipped').filter({ hasText: address }).click();
    await details().locator('.details-address', { hasText: address }).waitFor();
    expect(await page.locator(`a[href*="${address}"]`).count()).toBe(0);
  }
  await details().getByText('<img src=x onerror=alert(1)>').waitFor();
  expect(await page.locator('main img').count()).toBe(0);
});

test('a redirect shows its chain with headers, and the address to use', async () => {
  await show('redirects');
  await expect.poll(() => addresses('Redirects')).toEqual(['/old', '/docs/install']);
  await rows('Redirects').click();
  await details().getByText('301 Moved Permanently').click();
  await details().getByText('location: /docs/install').waitFor();
  expect(await details().locator('.suggestions').innerText()).toMatch(/Use instead\s+\/docs\/install/);
  expect(await violations(page)).toEqual([]);
});

test('other sites are listed by domain, and pages by their time', async () => {
  await show('domains');
  await expect.poll(() => rows('Other sites').innerText()).toMatch(/example\.org\s+2\s+1 broken\s+1 fine/);
  expect(await violations(page)).toEqual([]);
  await rows('Other sites').click();
  await expect.poll(() => rows().count()).toBe(2);
  await show('slowest');
  await expect.poll(() => addresses('Slowest')).toEqual(expect.arrayContaining(['/', '/docs/install', '/docs/usage']));
});

test('the tree unfolds to faults and repeats', async () => {
  await show('tree');
  const branch = (text: string) => page.getByRole('treegrid').getByRole('row').filter({ hasText: text });
  await branch('2 problems below').getByRole('button', { name: 'Unfold' }).click();
  expect(await branch('404 Not found').first().innerText()).toContain('/docs/instal');
  expect(await branch('repeat').count()).toBe(2);
  expect(await violations(page)).toEqual([]);
});

test('the map leads to a page, which is read anew after an edit', async () => {
  await show('map');
  const tile = page.getByRole('link', { name: 'usage 2 broken, 1 suspect' });
  await tile.waitFor();
  expect(await violations(page)).toEqual([]);
  await tile.click();
  await expect
    .poll(() => addresses('Links of this page'))
    .toEqual(['/legal', '/docs/instal', '/docs/install#nowhere', '/']);
  await rows('Links of this page').getByText('Small print').waitFor();
  expect(await violations(page)).toEqual([]);

  web.routes['/docs/usage'] = article(
    `${times(60, (index) => `<p id="s${index}">`).join('')}${links('/docs/install')}`,
  );
  await button('Recheck page').click();
  await expect.poll(() => addresses('Links of this page')).toEqual(['/docs/install']);
  await show('links?verdict=broken,suspect&scope=internal');
  await expect.poll(addresses).toEqual(['/legal']);
});

test('the current filter is rechecked', async () => {
  await extension.ended(runId);
  web.routes['/legal'] = article();
  await show('links?verdict=broken&q=legal');
  await button('Recheck 1').click();
  await show('links?q=legal');
  await rows().getByText('Works').waitFor();
});

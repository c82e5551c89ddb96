import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { violations } from '../support/screens';
import { putRows, table } from '../support/tables';
import { article, links, serve, status, type Web } from '../support/web';

let extension: Extension;
let web: Web;
beforeAll(async () => {
  extension = await launch();
  web = await serve({ '/': article(links('/a', '/b', '/c', '/old/1.zip')), '/c': article() });
});
afterAll(() => Promise.all([extension.close(), web.close()]));

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a crawl is saved as a site, which is edited, checked again and compared', async () => {
  const first = await extension.send('startRun', {
    kind: 'crawl',
    title: web.url(),
    start: web.url(),
    settings: { retries: 0 },
  });
  await extension.ended(first);
  const page = await extension.open(`options.html#/run/${first}`);
  await button(page, 'Save site').click();
  await page.getByLabel('Name').fill('Docs');
  await page.keyboard.press('Enter');
  await button(page, 'Set a schedule').click();

  await page.getByLabel('Hours between checks').fill('24');
  await page.getByLabel('Alert when a link has failed for').fill('three days');
  await page.getByText('Password or header').click();
  await page.getByLabel('User name').fill('me');
  await page.getByLabel('Password', { exact: true }).fill('hush');
  await button(page, 'Save').click();
  await page.getByRole('alert').getByText('1w2d12h').waitFor();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('1w\n');
  await button(page, 'Save the schedule').click();
  await page.getByText('Every 24 hours').waitFor();
  const [site] = await extension.send('listSites');
  expect(site.settings).toEqual({ retries: 0 });
  expect(site.watch).toMatchObject({ everyHours: 24, warnAfter: '1w' });

  Object.assign(web.routes, { '/a': article(), '/c': status(410) });
  await button(page, 'Check now').click();
  await button(page, 'Saved site').click();
  await page.getByRole('row', { name: /Gone/ }).waitFor();
  expect(web.requests('/').at(-1).headers.authorization).toBe(`Basic ${btoa('me:hush')}`);
  expect(await violations(page)).toEqual([]);

  await button(page, 'Compare the two selected').click();
  await expect
    .poll(() => page.getByRole('navigation', { name: 'Changes' }).getByRole('link').allTextContents())
    .toEqual(['New1', 'Still failing2', 'Fixed1', 'No longer linked0', 'Not confirmed0']);
  expect(await violations(page)).toEqual([]);
  await page.getByRole('row', { name: /Gone/ }).click();
  await page.getByText('Failing since').waitFor();
  await page.getByText('2 checks').click();
  expect(await violations(page)).toEqual([]);
  await page.close();
});

test('sites are exported and imported as a file', async () => {
  const page = await extension.open('options.html#/sites');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  const bring = (text) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'sites.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\ufeff${text}`, 'utf16le'),
    });
  await bring(exported.replace('"retries": 0', '"retries": -1'));
  await page.getByText('Nothing was imported. sites.0.settings.retries').waitFor();
  const staging = exported.replace('Docs', 'Staging').replace('site.example.com', 'staging.example.com');
  await bring(staging);
  await page.getByRole('dialog').getByText('Before the first crawl of staging.example.com').waitFor();
  await button(page, 'Cancel').click();
  expect(await extension.send('listSites')).toHaveLength(1);
  await bring(staging);
  await button(page, 'Import with schedules').click();
  await page.getByRole('link', { name: 'Staging' }).waitFor();
  expect(await violations(page)).toEqual([]);

  await page.getByRole('link', { name: 'Staging' }).click();
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Remove site' }).click();
  await button(page, 'Remove site').click();
  await expect.poll(async () => (await extension.send('listSites')).map(({ name }) => name)).toEqual(['Docs']);
  await page.close();
});

test('the bookmarks get a schedule', async () => {
  const page = await extension.open('options.html#/sites/bookmarks');
  await button(page, 'Set a schedule').click();
  await page.getByLabel('Hours between checks').pressSequentially('168\n');
  await expect.poll(() => page.getByRole('main').textContent()).toContain('Every 168 hours, again in 7 days');
  await page.close();
});

test('settings show errors at the field, try rules on a run, and store only what changed', async () => {
  await putRows(extension, 'hosts', [{ host: 'a.example', mishandlesHead: true, vanishedAt: 5 }]);
  const page = await extension.open('options.html#/settings');
  const stored = () => page.evaluate(async () => (await chrome.storage.local.get()).settings);
  await page.getByText('Links to skip').click();
  await button(page, 'Add a rule').click();
  await page.getByLabel('Pattern').fill('/old/');
  await page.getByText('Matches 1 of 5 links').waitFor();
  await page.getByText('Requests', { exact: true }).click();
  await page.getByLabel('Timeout in seconds').fill('9000');
  await page.getByText('Requests', { exact: true }).click();
  await button(page, 'Save').click();
  await page.getByText('Expected at most 600').waitFor();
  expect(await stored()).toBeUndefined();

  await page.evaluate(() => {
    for (const group of document.querySelectorAll('details')) group.open = true;
  });
  expect(await violations(page)).toEqual([]);
  await button(page, 'Reset: Timeout in seconds').click();
  // Another tab changes a setting while this form is open.
  await extension.inside.evaluate(() => chrome.storage.local.set({ settings: { retries: 1 } }));
  await page.getByLabel('Depth', { exact: true }).pressSequentially('12\n');
  await expect
    .poll(stored)
    .toEqual({ retries: 1, depth: 12, skip: [{ match: 'prefix', pattern: '/old/', effect: 'no-follow' }] });

  await page.getByLabel('Webhook address').fill(web.url('/hook'));
  await button(page, 'Send a test').click();
  await page.getByText('The webhook answered with status 404.').waitFor();

  await button(page, 'Forget hosts').click();
  await expect.poll(() => table(extension, 'hosts')).toEqual([{ host: 'a.example', vanishedAt: 5 }]);
  await button(page, 'Erase').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Erase' }).click();
  await page.getByText('0 checks are stored').waitFor();
});

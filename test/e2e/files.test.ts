import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { violations } from '../support/screens';
import { article, file, links, redirect, serve, type Web } from '../support/web';

let extension: Extension;
let web: Web;

const urlset = (...paths: string[]) =>
  `<urlset>${paths.map((path) => `<url><loc>${web.url(path)}</loc></url>`).join('')}</urlset>`;

beforeAll(async () => {
  web = await serve({
    '/': article(`${links('/a', '/old', '/a#no', '/do?_wpnonce=ab12cd34')}<a href="/lost">&lt;img src=x&gt;</a>`),
    '/a': article(links('/lost')),
    '/old': redirect('/a', 301),
    '/index.xml': () =>
      file('application/xml', `<sitemapindex><sitemap><loc>${web.url('/s.xml.gz')}</loc></sitemap></sitemapindex>`),
    '/s.xml.gz': () => file('application/gzip', gzipSync(urlset('/a', '/lost'))),
  });
  extension = await launch();
});

afterAll(async () => {
  await extension.close();
  await web.close();
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function choose(page: Page, label: string, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

async function save(page: Page, format: string) {
  await page.getByRole('radio', { name: new RegExp(`^${format}`) }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function exported(page: Page, format: string) {
  await button(page, 'Export').click();
  return save(page, format);
}

async function crawled() {
  const id = await extension.send('startRun', { kind: 'crawl', title: web.url(), start: web.url() });
  await extension.ended(id);
  return extension.open(`options.html#/run/${id}`);
}

/** Starts the check that the form holds, and gives the verdicts by path. */
async function verdicts(page: Page) {
  await button(page, 'Check links').click();
  await page.waitForURL(/run\/\d+/);
  await extension.ended(Number(/run\/(\d+)/.exec(page.url())?.[1]));
  const report = JSON.parse((await exported(page, 'JSON')).text);
  await page.close();
  return Object.fromEntries(report.links.map(({ url, verdict }) => [url.replace(web.url(''), ''), verdict]));
}

async function form(kind: string) {
  const page = await extension.open('options.html#/?other=1');
  await button(page, kind).click();
  return page;
}

test('the HTML report stands alone, and is accessible in light and dark', async () => {
  const page = await crawled();
  const { name, text } = await exported(page, 'HTML');
  expect(name).toMatch(/^linksweep-site\.example\.com-\d{4}-\d\d-\d\d\.html$/);
  web.routes['/report'] = { body: text };
  const before = web.log.length;
  await page.goto(web.url('/report'));
  await expect.poll(() => page.getByText('<img src=x>').first().isVisible()).toBe(true);
  await page.$$eval('details', (all) => all.map((details) => details.setAttribute('open', '')));
  expect(await violations(page)).toEqual([]);
  expect(await page.locator('a[href*="wpnonce"], img').count()).toBe(0);
  expect(web.log.slice(before).filter(({ path }) => path !== '/favicon.ico')).toHaveLength(1);
  await page.close();
});

test('the dialog saves problems only under another prefix, and names a bad prefix', async () => {
  const page = await crawled();
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Problems only').check();
  await dialog.getByLabel('another copy').check();
  await dialog.getByLabel('With this one').fill('bad input');
  await page.keyboard.press('Enter');
  expect(await dialog.getByRole('alert').innerText()).toContain('"bad input"');
  expect(await violations(page)).toEqual([]);
  await dialog.getByLabel('With this one').fill('staging.example.com');
  const rows = (await save(page, 'CSV')).text.trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.split(',')[2]).sort()).toEqual(
    ['/a#no', '/lost', '/lost'].map((path) => `https://staging.example.com${path}`),
  );
  await page.close();
});

test.each(['JSON', 'XML'])('a run saved as %s opens again whole, and half of it is refused', async (format) => {
  const page = await crawled();
  const { name, text } = await exported(page, format);
  await page.goto(`${extension.base}options.html#/`);
  await choose(page, 'Open a saved report', name, text.slice(0, text.length / 2));
  await page.getByText('cut short').waitFor();
  await choose(page, 'Open a saved report', name, text);
  expect((await exported(page, format)).text).toBe(text);
  await page.close();
});

test('a pasted list', async () => {
  const page = await form('List');
  await button(page, 'Check links').click();
  expect(await page.getByRole('alert').innerText()).toContain('Paste some addresses');
  expect(await violations(page)).toEqual([]);
  await page.getByLabel('Addresses').fill(`site.example.com:${web.port}/a\n\n"${web.url('/lost')}"\nbad input`);
  expect(await verdicts(page)).toEqual({ '/a': 'ok', '/lost': 'broken', 'bad input': 'broken' });
});

test('an HTML file with a base address', async () => {
  const page = await form('HTML file');
  await choose(page, 'Choose the file', 'draft.html', `<p id=here>${links('a', 'lost', '#here', '#gone')}`);
  await page.getByLabel('Base address').fill(web.url());
  const expected = { '/a': 'ok', '/lost': 'broken', '/draft.html#here': 'ok', '/draft.html#gone': 'suspect' };
  expect(await verdicts(page)).toEqual(expected);
});

test('a gzipped sitemap file', async () => {
  const page = await form('Sitemap');
  await choose(page, 'Use a file', 'sitemap.xml.gz', gzipSync(urlset('/a', '/lost')));
  expect(await verdicts(page)).toEqual({ '/a': 'ok', '/lost': 'broken' });
});

test("a sitemap index's address", async () => {
  const page = await form('Sitemap');
  await page.getByLabel('Address of the sitemap').fill(web.url('/index.xml'));
  expect(await verdicts(page)).toEqual({ '/index.xml': 'ok', '/s.xml.gz': 'ok', '/a': 'ok', '/lost': 'broken' });
});

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { realBookmarks } from '../support/real-bookmarks';
import { violations } from '../support/screens';
import { article, redirect, serve, status, times, type Web } from '../support/web';

let extension: Extension;
let web: Web;
let page: Page;
let bookmarks: ReturnType<typeof realBookmarks>;
let planted: string[];

const HELD = 'Removed by Linksweep';
const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const row = (text: string) => page.getByRole('row').filter({ hasText: text });
const pile = (name: string) => page.getByRole('navigation', { name: 'Piles' }).getByRole('link', { name });
const piles = async () => (await pile('').allTextContents()).filter((text) => !text.endsWith(' 0'));
const held = async () => (await bookmarks.paths()).flatMap((path) => path.split(`${HELD} / `)[1] ?? []);
const urlOf = async (title: string) => (await bookmarks.places()).find(({ node }) => node.title === title).node.url;
const told = (text: string) => page.locator('.toast', { hasText: text }).waitFor();

async function undoFromToast() {
  await button('Undo').click();
  await told('Undid');
  expect(await bookmarks.outline()).toEqual(planted);
}

const PILES = [
  'Gone 2',
  'Site vanished 1',
  'Moved 1',
  'Needs sign-in 1',
  'Could not tell 1',
  'Duplicates 2',
  'Empty folders 1',
  'Not checkable 1',
  'Fine 6',
];

beforeAll(async () => {
  web = await serve({
    ...Object.fromEntries(times(3, (index) => [`/live${index}`, article()])),
    '/twin*': article(),
    '/410': status(410),
    '/old': redirect('/new', 301),
    '/new': article('<p id="part">'),
    '/members': status(401),
    '/refusing': status(403),
  });
  extension = await launch();
  bookmarks = realBookmarks(extension);
  await bookmarks.plant([
    ['Twin', web.url('/twin')],
    [
      'Reading',
      [
        ['Live 0', web.url('/live0')],
        ['Lost <b>page</b>', web.url('/lost')],
        ['Live 1', web.url('/live1')],
      ],
    ],
    ['Doomed', [['Withdrawn', web.url('/410')]]],
    [
      'Odds',
      [
        ['Old site', web.url('/', 'gone.example.org')],
        ['Old guide', web.url('/old#part')],
        ['Members', web.url('/members')],
        ['Refusing', web.url('/refusing')],
        ['Tool', 'javascript:void(0)'],
        ['Exact twin', web.url('/twin')],
        ['Tracked twin', web.url('/twin?utm_source=mail')],
        ['Live 2', web.url('/live2')],
      ],
    ],
    ['Hollow', []],
  ]);
  planted = await bookmarks.outline();
  page = await extension.open('options.html#/bookmarks');
});
afterAll(() => Promise.all([extension.close(), web.close()]));

test('a check of chosen folders takes only those', async () => {
  await row('Reading').click();
  expect(await violations(page)).toEqual([]);
  await button('Check 3 bookmarks').click();
  await expect.poll(piles).toEqual(['Gone 1', 'Fine 2']);
  expect(web.requests('/410')).toEqual([]);
});

test('a check of everything sorts it into piles, which a reload keeps', async () => {
  await page.getByRole('link', { name: 'New check' }).click();
  await button('Check all 13 bookmarks').click();
  await expect.poll(piles).toEqual(PILES);
  await page.goto(`${extension.base}options.html#/bookmarks`);
  await page.reload();
  await expect.poll(piles).toEqual(PILES);
  await row('Lost <b>page</b>').click();
  const archive = await page.getByRole('link', { name: 'Wayback' }).getAttribute('href');
  expect(archive).toMatch(/^https:\/\/web.archive.org\/web\/\d{8}\/http:.*\/lost$/);
  expect(await violations(page)).toEqual([]);
  await button('Close').click();
});

test('the dead and the folder that they leave empty are removed, and one undo brings both back', async () => {
  await button('Remove 2 bookmarks').click();
  await pile('Empty folders 2').click();
  await row('Doomed').locator('.list-check').click();
  await button('Remove').click();
  await told('Removed 1 empty folder');
  expect(await held()).toEqual(['Lost <b>page</b>', 'Withdrawn', 'Doomed']);

  await page.getByRole('link', { name: 'History and undo' }).click();
  await page.getByRole('link', { name: 'Removed 2 bookmarks' }).click();
  await row('Withdrawn').waitFor();
  expect(await violations(page)).toEqual([]);
  await button('Undo 2 changes').click();
  await told('Undid 3 changes');
  expect(await bookmarks.outline()).toEqual(planted);
  await page.getByRole('link', { name: 'Back to bookmarks' }).click();
  await expect.poll(piles).toEqual(PILES);
});

test('a move, an archived copy and an edit are written and undone', async () => {
  await pile('Moved').click();
  await expect.poll(() => row('Old guide').textContent()).toMatch(/\/old#part.*\/new#part/);
  await button('Update 1 bookmark').click();
  await told('Updated 1 moved bookmark');
  expect(await urlOf('Old guide')).toBe(web.url('/new#part'));
  await undoFromToast();

  await pile('Site vanished').click();
  await row('Old site').click();
  await button('Use archived copy').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Use archived copy' }).click();
  await told('Pointed 1 bookmark at the archive');
  expect(await urlOf('Old site')).toContain('https://web.archive.org/web/');
  await undoFromToast();

  await pile('Could not tell').click();
  await row('Refusing').click();
  await button('Edit').click();
  await page.getByLabel('Address').fill('javascript:alert(1)');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  await page.getByLabel('Address').fill('Far.example.org/café');
  await page.keyboard.press('Enter');
  await told('Edited 1 bookmark');
  expect(await urlOf('Refusing')).toBe('https://far.example.org/caf%C3%A9');
  await undoFromToast();
});

test('of duplicates, the chosen copy stays', async () => {
  await pile('Duplicates').click();
  await row('Exact twin').getByRole('button', { name: 'Keep this one' }).click();
  await row('Exact twin').getByText('Stays').waitFor();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('grid').press('Control+a');
  await button(/^Remove/).click();
  await told('Removed 2 duplicates');
  expect(await held()).toEqual(['Twin', 'Tracked twin']);
  await undoFromToast();
});

test('search, groups and the keyboard select, and over a fifth needs a second yes', async () => {
  await pile('Fine 6').click();
  await page.getByLabel('Grouping').selectOption('folder');
  await page.getByLabel('Search').fill('live');
  await expect.poll(() => page.getByRole('row').count()).toBe(6);
  await page.getByRole('grid').press('Space');
  await page.getByText('2 selected').waitFor();
  for (const key of ['End', 'Space']) await page.keyboard.press(key);
  await button('Remove').press('Enter');
  await page.getByRole('dialog', { name: 'Remove 3 of your 13 bookmarks?' }).waitFor();
  expect(await held()).toEqual([]);
  await button('Remove 3 bookmarks').click();
  await told('Removed 3 bookmarks');
  expect(await held()).toEqual(['Live 0', 'Live 1', 'Live 2']);
  await undoFromToast();
  await page.getByLabel('Search').fill('');
});

test('a kept bookmark is not asked about, and a rechecked one changes its pile', async () => {
  await pile('Site vanished').click();
  await row('Old site').click();
  await button('Keep, and stop asking').click();
  await pile('Kept 1').click();
  await button('Ask about it again').click();
  await pile('Site vanished 1').waitFor();

  web.routes['/refusing'] = article();
  await pile('Could not tell').click();
  await button('Check it again').click();
  await pile('Fine 7').waitFor();
});

test('a file is checked and a cleaned copy saved; one that is no export is refused', async () => {
  const choose = async (opener: string, text: string) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(opener).click()]);
    await chooser.setFiles({ name: 'mine.html', mimeType: 'text/html', buffer: Buffer.from(text) });
  };
  const entries = ['/live0', '/lost', '/old'].map((path) => `<DT><A HREF="${web.url(path)}">${path}</A>`);
  const file = ['<!DOCTYPE NETSCAPE-Bookmark-file-1>', '<DL><p>', ...entries, '</DL><p>'].join('\n');
  await page.getByRole('link', { name: 'New check' }).click();
  await choose('Choose a file…', '<h1>A page</h1>');
  await told('not a bookmark export');
  await choose('Choose a file…', file);
  await expect.poll(piles).toEqual(['Gone 1', 'Moved 1', 'Fine 1']);
  expect(await button(/^Remove/).count()).toBe(0);

  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose('Choose the file again to clean it…', file),
  ]);
  expect(download.suggestedFilename()).toBe('mine-cleaned.html');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/\/live0".*\/new".*Dead links.*\/lost"/s);
  await page.goto(`${extension.base}options.html#/bookmarks`);
});

test('deleting for good waits for its export', async () => {
  await pile('Gone 2').click();
  await button('Remove 2 bookmarks').click();
  await told('Removed 2 bookmarks');
  await page.getByRole('link', { name: 'History and undo' }).click();
  const session = await extension.context.newCDPSession(page);
  const folder = mkdtempSync(join(tmpdir(), 'linksweep-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const deleteWith = async (behavior: 'deny' | 'allow') => {
    await session.send('Browser.setDownloadBehavior', { behavior, downloadPath: folder });
    await button('Delete for good…').click();
    await button('Save the export and delete').click();
  };

  await deleteWith('deny');
  await told('nothing was deleted');
  expect(await held()).toHaveLength(2);

  await deleteWith('allow');
  await told('Deleted 2 items for good');
  expect((await bookmarks.paths()).filter((path) => /Lost|Withdrawn|Removed/.test(path))).toEqual([]);
  const saved = readFileSync(join(folder, readdirSync(folder)[0]), 'utf8');
  expect(saved).toMatch(/Reading.*\/lost.*Lost &lt;b&gt;page.*Doomed.*\/410/s);
});

import '../support/fake-browser';
import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { setIgnored } from '../../lib/db/ignored';
import { runStore } from '../../lib/db/run-store';
import { Mark, Note } from '../../lib/model/link';
import { exportRun } from '../../lib/report/export';
import { FORMAT_NAMES } from '../../lib/report/formats';
import { defaultSettings } from '../../lib/settings/schema';
import { exported, SAMPLE, SITE, storeRun } from '../support/stored-runs';

const json = async (id, options = {}) => JSON.parse(await exported(id, 'json', options));
const tags = (markup, name, xmlMode = false) => DomUtils.getElementsByTagName(name, parseDocument(markup, { xmlMode }));
const hrefs = (markup) => tags(markup, 'a').map(({ attribs }) => attribs.href);
const FOR_PEOPLE = ['text', 'html', 'csv', 'markdown', 'junit'] as const;
const lost = (url, on) => ({ url, reason: 'not-found', hops: [{ status: 404 }], on });

describe('JSON', () => {
  test('a link has its chain, its replacement and one origin for each occurrence', async () => {
    const { formatVersion, run, links } = await json(await storeRun(SAMPLE));
    expect(formatVersion).toBe(1);
    expect(run).toMatchObject({ kind: 'crawl', state: 'done', reason: null, durationMs: 1840 });
    expect(links[1]).toMatchObject({ verdict: 'ok', reason: 'moved', replacement: `${SITE}/new#part` });
    expect(links[1]).not.toHaveProperty('removable');
    expect(links[1].chain).toEqual([
      {
        ...{ url: `${SITE}/old#part`, status: 301, statusText: 'Moved Permanently', ok: false, redirected: true },
        headers: { location: '/new' },
      },
      { url: `${SITE}/new`, status: 200, statusText: 'OK', ok: true, redirected: false, headers: {} },
    ]);
    expect(links[2].origins).toEqual([
      { page: `${SITE}/`, text: 'Lost', element: 'a' },
      { page: `${SITE}/`, text: '', element: 'img' },
      { page: `${SITE}/new`, text: 'Café, "quoted"', element: 'a' },
    ]);
    expect(links[4].chain).toMatchObject([{ status: -1, statusText: 'Unsupported scheme: tel:' }]);
  });

  test('bookmarks have folders, titles and removable', async () => {
    const dead = { ...lost(`${SITE}/a`, [['Bar / Old', 'A', 'bookmark']]), notes: Note.removable };
    const { links } = await json(await storeRun([dead, SAMPLE[0]], { kind: 'bookmarks' }));
    expect(links.map(({ removable }) => removable)).toEqual([true, false]);
    expect(links[0].origins).toEqual([{ folder: 'Bar / Old', title: 'A' }]);
  });

  test('no secret of the settings is in it', async () => {
    const settings = { ...defaultSettings(), allow: ['*key=hush'], prefix: 'http://me:hush@site.example.com/' };
    const id = await storeRun(SAMPLE, { settings: { ...settings, loginSites: ['https://hush.example'] } });
    expect(await exported(id, 'json')).not.toContain('hush');
  });
});

test('text gives problems first, advice once a reason, a few origins, the gaps and a summary', async () => {
  const footer = Array.from({ length: 9 }, (_, page) => [`${SITE}/${page}`, 'Legal']);
  const text = await exported(await storeRun([...SAMPLE, lost(`${SITE}/legal`, footer)]), 'text');
  expect(text).toMatch(/Broken \(2\).*\/lost.*and 6 more places.*Suspect \(1\).*Not covered.*web address: 1 link\n/s);
  expect(text.match(/nothing at this address/g)).toHaveLength(1);
  expect(text).not.toContain('/old#part');
  expect(text).toMatch(/\n7 links on 11 pages in 1.8 s: 2 broken, 1 suspect, 1 skipped, 1 not checked, 2 fine.\n$/);
});

test('links to the sections of one dead page fold under it, and missing sections do not', async () => {
  const missing = (name) => ({ ...SAMPLE[3], url: `${SITE}/new#${name}` });
  const dead = ['/log#a', '/log', '/other', '/log#b'].map((path) => lost(SITE + path, [[`${SITE}/`, 'Log']]));
  const id = await storeRun([...dead, missing('x'), missing('y')]);
  const text = await exported(id, 'text');
  expect(text).toMatch(/Broken \(4\).*\/log .*and 2 more links to sections of this page.*\/other .*#x.*#y/s);
  expect(text).not.toContain('/log#');
  expect(await exported(id, 'text', { verbose: true })).toContain('/log#b');
  const folds = tags(await exported(id, 'html'), 'details').filter(({ attribs }) => attribs.class === 'sections');
  expect(folds.map((fold) => DomUtils.getElementsByTagName('details', fold.children).length)).toEqual([2]);
});

test('CSV starts with the inlink columns and has a row for each occurrence', async () => {
  const rows = (await exported(await storeRun(SAMPLE), 'csv', { problemsOnly: true })).split('\r\n');
  expect(rows[0]).toMatch(/^Type,Source,Destination,Anchor,Status Code,Status,/);
  expect(rows[2]).toMatch(`Image,${SITE}/,${SITE}/lost,,404,Not Found,broken,not-found,`);
  expect(rows[3]).toMatch(`Hyperlink,${SITE}/new,${SITE}/lost,"Café, ""quoted""",404,`);
  expect(rows).toHaveLength(6);
});

test('JUnit fails what is broken, and an unfinished run is an error', async () => {
  const xml = await exported(await storeRun(SAMPLE, { state: 'paused', reason: 'signed-out' }), 'junit');
  expect(tags(xml, 'testsuite', true)[0].attribs).toMatchObject({
    tests: '7',
    failures: '1',
    errors: '1',
    skipped: '3',
  });
  expect(['testcase', 'failure', 'error', 'skipped'].map((name) => tags(xml, name, true).length)).toEqual([7, 1, 1, 3]);
});

test.each(FORMAT_NAMES)('%s: problems only, under another prefix', async (format) => {
  const id = await storeRun([...SAMPLE, lost(`${SITE}munity/x`, [[`${SITE}/`, 'Other']])]);
  const rewritePrefix = { from: 'HTTP://Site.example.com/', to: 'https://staging.example.com/copy' };
  const report = await exported(id, format, { problemsOnly: true, rewritePrefix });
  expect(report).toContain('https://staging.example.com/copy/lost');
  expect(report).toContain(`${SITE}munity/x`);
  expect(report).not.toContain(`${SITE}/`);
  expect(report).not.toContain('/old');
});

test('an ignored link is marked and is no problem', async () => {
  const id = await storeRun([lost(`${SITE}/known`, [[`${SITE}/`, 'Known']])]);
  await setIgnored([`${SITE}/known`], true);
  expect(await json(id)).toMatchObject({ run: { counts: { broken: 0, ignored: 1 } }, links: [{ ignored: true }] });
  expect((await json(id, { problemsOnly: true })).links).toEqual([]);
  expect(await exported(id, 'junit')).not.toContain('<failure');
  for (const format of FOR_PEOPLE) expect(await exported(id, format)).toMatch(/ignored/i);
});

test('notes reach the reader', async () => {
  const fine = (path, fields) => ({ ...SAMPLE[0], url: SITE + path, marks: Mark.page, ...fields });
  const on = [[`${SITE}/sitemap.xml`, '', 'sitemap']];
  const id = await storeRun([
    fine('/', { on }),
    fine('/orphan', { on }),
    fine('/m', { notes: Note.loginOnly | Note.partial }),
  ]);
  expect((await json(id)).links.map(({ notes }) => notes)).toEqual([
    undefined,
    ['sitemap-only'],
    ['login-only', 'partial'],
  ]);
  expect(await exported(id, 'text')).toMatch(/when signed in.*\/m .*Only in the sitemap.*orphan.*in part: 1 link/s);
});

test('tokens of guarded links are masked, and no such link is live', async () => {
  const action = `${SITE}/post?action=trash&_wpnonce=ab12cd34`;
  const on = [[`${SITE}/`, action]];
  const id = await storeRun(
    [
      { url: action, reason: 'action-link', stop: 'Not requested', on },
      { url: `${SITE}/go`, reason: 'action-link', hops: [{ status: 302, next: action }], stop: 'No', finalUrl: action },
      { url: 'http://far.example.org/unsubscribe?token=ab12cd34' },
      { url: `${SITE}/logout`, reason: 'action-link', stop: 'Not requested', on: [[`${SITE}/`, 'Bye']] },
    ],
    { title: `${action} (+3)` },
  );
  for (const format of FOR_PEOPLE) {
    const report = await exported(id, format, { verbose: true });
    expect(report).toContain('_wpnonce=***');
    expect(report).not.toContain('ab12cd34');
  }
  expect(hrefs(await exported(id, 'html')).filter((href) => href[0] !== '#' && href !== `${SITE}/`)).toEqual([]);
  expect(await exported(id, 'markdown')).toContain(`\`${SITE}/logout\``);
  for (const format of ['json', 'xml'] as const) expect(await exported(id, format)).toContain('_wpnonce=ab12cd34');
});

test('text from pages stays text', async () => {
  const nasty = '=1+1 <img src=x onerror="y"> `[a](javascript:b)` \x1b[2J\x9b\0\u202e]]>';
  const link = { ...lost('javascript:alert(1)', [[nasty, nasty]]), hops: [{ status: 404, statusText: nasty }] };
  const id = await storeRun([link, lost(nasty, [])], { title: nasty });
  for (const format of FORMAT_NAMES) expect(await exported(id, format)).not.toMatch(/[^\P{Cc}\r\n]/u);
  for (const format of ['html', 'xml', 'junit'] as const) expect(tags(await exported(id, format), 'img')).toEqual([]);
  expect(hrefs(await exported(id, 'html')).every((href) => href.startsWith('#'))).toBe(true);
  expect(await exported(id, 'csv')).not.toMatch(/(^|,)"?=/m);
  expect((await exported(id, 'markdown')).replace(/(`+).*?[^`]\1(?!`)/g, '')).not.toMatch(/<img|javascript/);
});

describe('a footer link with 20,000 origins', () => {
  const pages = Array.from({ length: 20_000 }, (_, page) => [`${SITE}/page/${page}/`, `Legal ${page % 3}`]);

  test.each(FORMAT_NAMES)('%s streams to the end in small chunks', async (format) => {
    const id = await storeRun([lost(`${SITE}/legal`, pages)]);
    const chunks = [];
    for await (const chunk of exportRun(id, { format, verbose: true })) chunks.push(chunk);
    expect(Math.max(...chunks.map(({ length }) => length))).toBeLessThan(2 ** 20);
    expect(new Set(chunks.join('').match(/\/page\/\d+\//g)).size).toBe(20_000);
  });

  test('results that come in during the export are not in it', async () => {
    const id = await storeRun([lost(`${SITE}/legal`, pages), { url: `${SITE}/later` }], { state: 'running' });
    const { links } = await runStore.contents(id);
    const batch = { links: [{ ...links[1], reason: 'gone' }], pages: [], observations: [], forgotten: [] };
    let text = '';
    for await (const chunk of exportRun(id, { format: 'json' })) {
      if (!text) await runStore.commit({ ...(await runStore.get(id)), batches: 2, state: 'done' }, batch);
      text += chunk;
    }
    expect(JSON.parse(text)).toMatchObject({ run: { state: 'running' }, links: [{}, { verdict: 'pending' }] });
  });

  test('a run that is deleted during the export is an error', async () => {
    const id = await storeRun([lost(`${SITE}/legal`, pages)]);
    const drain = async () => {
      for await (const _ of exportRun(id, { format: 'json' })) await runStore.remove(id);
    };
    await expect(drain()).rejects.toThrow('deleted');
  });
});

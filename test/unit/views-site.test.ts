import fc from 'fast-check';
import { expect, test } from 'vitest';
import { elementCode } from '../../lib/model/element';
import { Mark } from '../../lib/model/link';
import { pageRows, widespreadProblems } from '../../lib/views/page-rows';
import { siteMap } from '../../lib/views/site-map';
import { SiteTree } from '../../lib/views/site-tree';
import { webPages } from '../../lib/views/web-pages';
import { NOT_FOUND, pathOf, SITE, viewOf } from '../support/run-view';
import { times } from '../support/web';

const everything = { isOpen: () => true, repeats: true, problemsOnly: false };
const outline = (view, options = {}) =>
  new SiteTree(view)
    .rows({ ...everything, ...options })
    .map((row) => `${' '.repeat(row.level)}${pathOf(row.link)}${row.repeat ? ' again' : ''}`);

const view = viewOf(
  { '/': ['/a', '/b'], '/a': ['/', '/b', '/c'], '/b': ['/b#top'], '/c': ['/dead'], '/sitemap.xml': ['/lonely'] },
  { '/dead': NOT_FOUND },
);

test('style sheets and empty answers are no pages, but a style sheet with a problem is listed', () => {
  const styled = viewOf(
    { '/': ['/a.css', '/b.css', '/ping', '/bare'], '/a.css': [], '/b.css': ['/lost.png'], '/ping': [], '/bare': [] },
    {
      '/a.css': { marks: Mark.style },
      '/b.css': { marks: Mark.style },
      '/ping': { status: 204 },
      '/lost.png': NOT_FOUND,
    },
  );
  styled.pages.get(`${SITE}/b.css`).elements.fill(elementCode('css'));
  expect(webPages(styled.links, styled.pages.values()).map(pathOf)).toEqual(['/', '/bare']);
  expect(pageRows(styled).map(({ page }) => pathOf(page))).toEqual(['/', '/b.css', '/bare']);
});

test('the tree places a link on the shortest way, and marks the other places as repeats', () => {
  expect(outline(view)).toEqual([
    '/',
    ' /a',
    '  / again',
    '  /b again',
    '  /c',
    '   /dead',
    ' /b',
    '  /b#top',
    '/sitemap.xml',
    ' /lonely',
  ]);
});

test('the tree shows the ways to problems, and counts them under a fold', () => {
  expect(outline(view, { problemsOnly: true })).toEqual(['/', ' /a', '  /c', '   /dead']);
  const folded = new SiteTree(view).rows({ ...everything, isOpen: (_, level) => level === 0 });
  expect(folded.slice(0, 3)).toMatchObject([
    { open: true },
    { open: false, problems: 1 },
    { open: false, problems: 0 },
  ]);
});

const path = fc
  .array(fc.constantFrom('a', 'b', 'c', '', 'x?p=/1'), { minLength: 1, maxLength: 5 })
  .map((parts) => `/${parts.join('/')}`);
const sites = fc.dictionary(path, fc.array(fc.oneof(path, fc.constant('/dead')), { maxLength: 4 }), {
  minKeys: 1,
  maxKeys: 40,
  size: 'max',
});
const leaves = (area) => area.children?.flatMap(leaves) ?? [area];
const sum = (items, name) => items.reduce((total, item) => total + item[name], 0);

test('in any site, the tree has each link once and the map loses no page or fault', () => {
  const holds = (site, tiles) => {
    const any = viewOf(site, { '/dead': NOT_FOUND });
    const placed = new SiteTree(any).rows({ ...everything, repeats: false }).map(({ link }) => link.id);
    expect(placed.sort((a, b) => a - b)).toEqual(any.links.map(({ id }) => id));
    const rows = pageRows(any);
    const areas = leaves(siteMap(rows, '', tiles));
    expect([sum(areas, 'pages'), sum(areas, 'broken')]).toEqual([rows.length, sum(rows, 'broken')]);
  };
  fc.assert(fc.property(sites, fc.integer({ min: 1, max: 100 }), holds), { seed: 1 });
});

test('the map nests pages by folder, and opens a folder', () => {
  const rows = pageRows(
    viewOf({ '/': [], '/docs/v2/': ['/dead'], '/docs/v2/a': [], '/blog/only': [] }, { '/dead': NOT_FOUND }),
  );
  expect(siteMap(rows, '', 100)).toMatchObject({
    url: `${SITE}/`,
    children: [
      { name: '/' },
      { name: 'docs/v2/', kind: 'folder', pages: 2, broken: 1 },
      { name: 'blog/only', kind: 'page' },
    ],
  });
  expect(siteMap(rows, `${SITE}/docs/`, 100).children.map(({ name }) => name)).toEqual(['/', 'a']);
});

test('a folder with more pages than room still shows the one with a fault', () => {
  const site = Object.fromEntries(times(2000, (index) => [`/p/${index}`, index === 1234 ? ['/dead'] : []]));
  const { children } = siteMap(pageRows(viewOf(site, { '/dead': NOT_FOUND })), '', 50);
  expect(children).toMatchObject([
    { name: '1234', broken: 1 },
    { kind: 'rest', pages: 1999, broken: 0 },
  ]);
});

test('a fault in every footer can be left out, so that the others show', () => {
  const pages = Object.fromEntries(
    times(12, (index) => [`/p/${index}`, index === 3 ? ['/footer', '/dead'] : ['/footer']]),
  );
  const site = viewOf(pages, { '/footer': NOT_FOUND, '/dead': NOT_FOUND });
  const faulty = pageRows(site, widespreadProblems(site)).filter(({ broken }) => broken > 0);
  expect(faulty.map(({ page }) => pathOf(page))).toEqual(['/p/3']);
});

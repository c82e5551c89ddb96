import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { elementBit } from '../../lib/model/element';
import { Note } from '../../lib/model/link';
import { addressParts } from '../../lib/views/address-parts';
import { domainRows } from '../../lib/views/domains';
import { filterLinks, textMatcher } from '../../lib/views/filter';
import { foundOnePage, patternLike } from '../../lib/views/follow-ups';
import { originsOf } from '../../lib/views/origins';
import { Pace } from '../../lib/views/pace';
import { pageRows } from '../../lib/views/page-rows';
import { problemsOf } from '../../lib/views/problems';
import { linkKeys, sortBy } from '../../lib/views/sort';
import { didYouMean } from '../../lib/views/suggest';
import { tallyOf } from '../../lib/views/tally';
import { timingOf } from '../../lib/views/timing';
import { NOT_FOUND, pathOf, SITE, viewOf } from '../support/run-view';

const FAR = 'https://www.far.example.org/x';
const view = viewOf(
  {
    '/': ['/a', '/rare', '/footer', '/footer', '/old', '/caf%C3%A9.png', FAR, 'mailto:me@example.com', '/known'],
    '/a': ['/footer', '/a#top', 'https://docs.example.org/'],
  },
  {
    '/rare': NOT_FOUND,
    '/footer': { ...NOT_FOUND, text: 'Legal Notice' },
    '/known': NOT_FOUND,
    '/old': { reason: 'moved', finalUrl: `${SITE}/new` },
    '/a#top': { reason: 'missing-fragment', chain: [1], notes: Note.doubtful },
    '/caf%C3%A9.png': { elements: elementBit('img'), ms: 3000 },
    [FAR]: { reason: 'timeout', status: -1, ms: 30_000 },
    'mailto:me@example.com': { reason: 'unsupported-scheme', status: -1, chain: [] },
  },
  { ignored: ['/known', '/a'] },
);

describe('the list of links', () => {
  test('has problems first, the most widespread at the top, and ignored ones out of the way', () => {
    const order = sortBy(view.links, linkKeys(view), 'verdict').map(pathOf);
    expect(order.slice(0, 5)).toEqual(['/footer', '/rare', '/a#top', FAR, '/known']);
  });

  test('keeps the order of discovery among equals, in both directions', () => {
    expect(sortBy(view.links, linkKeys(view), 'status', true).slice(0, 3).map(pathOf)).toEqual([
      '/rare',
      '/footer',
      '/known',
    ]);
    expect(sortBy(view.links, linkKeys(view), 'constructor')).toEqual(view.links);
  });

  test.each([
    [{ verdict: 'broken,suspect' }, ['/rare', '/footer', '/a#top']],
    [{ verdict: 'ignored' }, ['/known']],
    [{ reason: 'timeout' }, [FAR]],
    [{ status: '3xx' }, ['/old']],
    [{ status: 'other' }, [FAR]],
    [{ status: '4xx', q: '-rare' }, ['/footer', '/known']],
    [{ scope: 'external', verdict: 'ok' }, ['https://docs.example.org/']],
    [{ element: 'img' }, ['/caf%C3%A9.png']],
    [{ note: 'doubtful' }, ['/a#top']],
    [{ q: 'notice LEGAL' }, ['/footer']],
    [{ q: 'café' }, ['/caf%C3%A9.png']],
    [{ q: '/new' }, ['/old']],
    [{ q: 'far*/x' }, [FAR]],
    [{ domain: 'example.org' }, [FAR, 'https://docs.example.org/']],
  ])('is filtered by %j', (filter, expected) => {
    expect(filterLinks(view, view.links, filter).map(pathOf)).toEqual(expected);
  });

  test('any typed word finds a text that holds it', () => {
    const word = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => !/(^|[\s*])-/.test(text));
    fc.assert(
      fc.property(word, (text) => textMatcher(text)(`a${text}z`)),
      { seed: 1 },
    );
  });
});

test('origins, pages and domains count each link once a page', () => {
  const origins = originsOf(view.pages.values(), 3).map(({ page, positions }) => [pathOf(page), positions]);
  expect(origins).toEqual([
    ['/', [2, 3]],
    ['/a', [0]],
  ]);
  expect(view.pageCount(3)).toBe(2);
  expect(pageRows(view)).toMatchObject([
    { links: 8, broken: 2, suspect: 0 },
    { links: 3, broken: 1, suspect: 1 },
  ]);
  expect(domainRows(view)).toMatchObject([{ domain: 'example.org', counts: { ok: 1, unknown: 1 } }]);
  expect(Object.fromEntries(tallyOf(view, view.links).standings)).toEqual({
    ok: 5,
    broken: 2,
    suspect: 1,
    unknown: 1,
    skipped: 1,
    ignored: 1,
  });
});

test('the histogram counts each answered request once', () => {
  const timing = timingOf(view.links);
  expect(timing.buckets.filter(({ count }) => count)).toEqual([
    { from: 0, to: 25, count: 7 },
    { from: 2500, to: 5000, count: 1 },
  ]);
  expect(timing).toMatchObject({ median: 10, slow: 3000 });
  expect(timingOf([])).toBeUndefined();
});

test.each([
  ['/docs/instal.html', ['/docs/install.html']],
  ['/Docs/Install', ['/docs/install.html']],
  ['/docs/isntall.htm', ['/docs/install.html']],
  ['/old/place/pricing/', ['/pricing']],
  ['/docs/install.html#setpu', ['/docs/install.html#setup']],
  ['/post/124', []],
  ['/docs/api', []],
  ['/something-else', []],
])('for %s the likely targets are %j', (typed, meant) => {
  const targets = [
    '/docs/install.html',
    '/docs/install.html#setup',
    '/docs/faq',
    '/pricing',
    '/post/123',
    '/docs/instals.html',
  ];
  const facts = {
    '/docs/instals.html': NOT_FOUND,
    [typed]: typed.includes('#') ? { reason: 'missing-fragment' } : NOT_FOUND,
  };
  const site = viewOf({ '/': [...targets, typed] }, facts);
  expect(didYouMean(site, site.links.at(-1)).map((url) => pathOf({ url }))).toEqual(meant);
});

test('a crawl found only one page when it read no other, and was not told to stop there', () => {
  const shell = { '/': ['/app.css', '/#top'], '/app.css': [] };
  const facts = { '/app.css': { marks: 0 } };
  expect(foundOnePage(viewOf(shell, facts))).toBe(true);
  expect(foundOnePage(viewOf(shell, facts, { run: { state: 'running' } }))).toBe(false);
  expect(foundOnePage(viewOf(shell, facts, { run: { settings: { depth: 0 } } }))).toBe(false);
  expect(foundOnePage(view)).toBe(false);
});

test.each([
  ['https://a1.example.com/item/42/remove?lang=en#x', 'https://a1.example.com/item/*/remove?lang=en'],
  ['http://10.0.0.1:8080/get?id=7&token=9f8e7d6c5b4a39281706', 'http://10.0.0.1:8080/get?id=*&token=*'],
  ['https://example.com/docs/delete-your-account', 'https://example.com/docs/delete-your-account'],
])('the pattern offered for %s is %s', (url, pattern) => {
  expect(patternLike(url)).toBe(pattern);
});

test('the pace is that of the last ten seconds, and starts anew after a recheck', () => {
  const pace = new Pace();
  const rates = [
    [0, 0],
    [2000, 1000],
    [11_000, 1090],
    [12_000, 500],
  ].map(([at, checked]) => pace.measure(at, checked));
  expect(rates).toEqual([undefined, 500, 10, undefined]);
});

test('an address shows its letters, but not what could mislead', () => {
  expect(addressParts(`${SITE}/caf%C3%A9%20x%E2%80%AE%2F%FF`, SITE)).toEqual({
    site: '',
    path: '/café%20x%E2%80%AE%2F%FF',
  });
  expect(addressParts(`${SITE}.evil.example/`, SITE).site).toBe(`${SITE}.evil.example`);
});

test('links to the sections of a dead page are one problem, and missing sections are each their own', () => {
  const missing = { reason: 'missing-fragment' } as const;
  const facts = { '/dead#a': NOT_FOUND, '/dead#b': NOT_FOUND, '/live#a': missing, '/live#b': missing };
  const problems = problemsOf(viewOf({ '/': Object.keys(facts) }, facts));
  expect(problems.map((each) => [pathOf(each), each.links])).toEqual([
    ['/dead', 2],
    ['/live#a', 1],
    ['/live#b', 1],
  ]);
});

import { describe, expect, test } from 'vitest';
import { readMarkup } from '../../lib/extract/document';
import { Traps } from '../../lib/links/traps';

const SITE = 'https://site.example.com';
const ENDLESS = 6000;
const range = (count: number) => Array.from({ length: count }, (_, i) => i);
const page = (text: string, ...links: string[]) =>
  `<p>${text}</p>${links.map((to) => `<a href="${to}">go</a>`).join('')}`;
const word = (n: number) =>
  [...n.toString(20)].map((digit) => `${'bcdfghjklmnpqrstvwxz'[Number.parseInt(digit, 20)]}o`).join('');
const numberIn = (url: URL) => Number(/-?\d+(?=\D*$)/.exec(url.pathname + url.search)?.[0]);
let counter = 0;
const freshText = () => `About ${word(++counter)}`;
const token = () => `a1b2${(Math.imul(++counter, 2654435761) >>> 0).toString(16)}c3`;

function crawl(start: string, serve: (url: URL) => string, limit = ENDLESS) {
  const traps = new Traps(2025);
  const foundOn = new Map([[SITE + start, `${SITE}/`]]);
  const read: string[] = [];
  let cut = 0;
  for (const [url, parent] of foundOn) {
    if (read.length === limit) break;
    if (traps.isTrap(url, parent)) {
      cut++;
      continue;
    }
    const { links, evidence } = readMarkup(serve(new URL(url)), url, { links: true });
    const fresh = [...new Set(links.map((link) => link.url))].filter((link) => !foundOn.has(link));
    for (const link of fresh) foundOn.set(link, url);
    traps.notePage(url, evidence, fresh);
    read.push(url.slice(SITE.length));
  }
  return { read, cut };
}

function calendar(text: (month: Date) => string, extra: (month: string) => string[] = () => []) {
  return (url: URL) => {
    const [year = 0, month = 0, day] = url.pathname.match(/\d+/g)?.map(Number) ?? [];
    const at = (step: number) => `/events/${new Date(Date.UTC(year, month - 1 + step)).toISOString().slice(0, 7)}`;
    const days = day ? [] : range(28).map((i) => `${at(0)}-${String(i + 1).padStart(2, '0')}`);
    return page(text(new Date(Date.UTC(year, month - 1, day ?? 1))), at(-1), at(1), ...days, ...extra(at(0)));
  };
}

const facets = (text: (url: URL) => string) => (url: URL) =>
  page(
    text(url),
    ...['colour', 'size', 'brand', 'fit', 'sort'].flatMap((key) =>
      range(6).map((value) => {
        const query = new URLSearchParams(url.search);
        query.set(key, word(value));
        query.sort();
        return `?${query}`;
      }),
    ),
  );

describe('a crawl ends', () => {
  test.each<[string, string, (url: URL) => string, number]>([
    ['a calendar that counts', '/cal?m=1', (url) => page('No events.', `?m=${numberIn(url) + 1}`), 150],
    ['one with ever new text', '/calendar/1', (url) => page(freshText(), `${numberIn(url) + 1}`), 500],
    ['one with names of months and days', '/events/2025-01', calendar((date) => date.toDateString()), 2000],
    [
      'one with a link to sign in on each page',
      '/cal?m=1',
      (url) =>
        page(
          'Empty',
          ...(url.pathname === '/cal'
            ? [`?m=${numberIn(url) + 1}`, `/in?to=${encodeURIComponent(`/cal${url.search}`)}`]
            : []),
        ),
      300,
    ],
    ['facets', '/shop', facets(() => 'Shirts'), 400],
    ['facets that change the text', '/shop', facets(freshText), 1500],
    ['revisions', '/w?rev=1', (url) => page(freshText(), `?rev=${numberIn(url) + 1}`, `?diff=${numberIn(url)}`), 50],
    ['session ids', '/a', () => page(freshText(), ...['a', 'b', 'c'].map((to) => `${to}?PHPSESSID=${token()}`)), 5],
    [
      'session ids of any name',
      '/a',
      (url) => page(word(url.pathname.length), ...['a', 'bb', 'ccc'].map((to) => `${to}?v=${token()}`)),
      20,
    ],
    ['a growing path', '/a/', () => page(freshText(), 'www.example.org/'), 10],
    ['one that forks', '/a/', () => page('Welcome', 'news/', 'shop/', 'team/', 'help/', 'jobs/'), 100],
    ['one that forks with ever new text', '/a/', () => page(freshText(), 'news/', 'shop/', 'team/'), 500],
    ['a growing query', '/a?x=1', (url) => page(freshText(), `${url.search}&x=1`), 10],
    ['pages past the last', '/list?page=1', (url) => page('Nothing here', `?page=${numberIn(url) + 1}`), 150],
    [
      'numbered pages past the last',
      '/list?page=1',
      (url) => page(`Page ${numberIn(url)}`, `?page=${numberIn(url) + 1}`),
      2100,
    ],
    ['copies without an end', '/next/1', (url) => page('Keep going', `${numberIn(url) + 1}`), 300],
  ])('%s', (_, start, serve, most) => {
    const { read, cut } = crawl(start, serve, most + 1);
    expect(read.length).toBeLessThanOrEqual(most);
    expect(cut).toBeGreaterThan(0);
  });
});

describe('a crawl keeps', () => {
  const web = (address: (n: number) => string) => (url: URL) => {
    const n = numberIn(url);
    return page(`Page ${n}`, ...[1, 7, 31, 97, 211].map((step) => address((n * step + 1) % 3000)));
  };
  const chain = (text: (n: number) => string, links: (n: number) => string[]) => (url: URL) =>
    numberIn(url) < 3000 && !url.pathname.startsWith('/item')
      ? page(text(numberIn(url)), ...links(numberIn(url)))
      : page('Item');
  const day = (n: number) => `/strip/${new Date(Date.UTC(2010, 0, n)).toISOString().slice(0, 10)}`;

  test.each<[string, string, (url: URL) => string]>([
    ['pages that differ in a number', '/p/0', web((n) => `/p/${n}`)],
    ['the same behind a query', '/index.php?id=0', web((n) => `/index.php?id=${n}`)],
    ['the same behind a longer query', '/?mod=news&skin=a&nr=0', web((n) => `/?mod=news&skin=a&nr=${n}`)],
    ['the same when their number is called page', '/?page=0', web((n) => `/?page=${n}`)],
    [
      'a chain of them',
      '/p/0',
      chain(
        (n) => `Page ${n}`,
        (n) => [`/p/${n + 1}`],
      ),
    ],
    [
      'a pagination with items',
      '/list?page=0',
      chain(
        (n) => `Page ${n}`,
        (n) => [`?page=${n + 1}`, `/item/${n}`],
      ),
    ],
    ['a pagination with text', '/list?sort=a&dir=b&page=0', chain(freshText, (n) => [`?sort=a&dir=b&page=${n + 1}`])],
    [
      'a page for each day',
      day(1),
      (url) => {
        const n = (Date.parse(url.pathname.slice(7)) - Date.UTC(2010, 0, 0)) / 864e5;
        return page(freshText(), day(Math.min(n + 1, 3000)));
      },
    ],
    [
      'a tree of numbered folders',
      '/t/',
      (url) =>
        page(
          `Folder ${url.pathname.replaceAll('/', ' ')}`,
          ...(url.pathname.split('/').length < 7 ? range(8).map((i) => `${i}/`) : []),
        ),
    ],
  ])('%s', (_, start, serve) => {
    const { read, cut } = crawl(start, serve, 10_000);
    expect(cut).toBe(0);
    expect(read.length).toBeGreaterThanOrEqual(3000);
  });

  test('an event that lies years ahead in an empty calendar', () => {
    const serve = calendar(
      () => 'Events',
      (month) => (month === '/events/2027-06' ? ['/party'] : []),
    );
    const { read } = crawl('/events/2025-01', (url) => (url.pathname === '/party' ? page('Party') : serve(url)));
    expect(read).toContain('/party');
    expect(read.length).toBeLessThan(ENDLESS);
  });

  test('pages whose own text comes after a huge template', () => {
    const menu = 'All our products and services. '.repeat(500);
    const { cut } = crawl('/?id=1', (url) => page(menu + freshText(), `?id=${numberIn(url) + 1}`), 300);
    expect(cut).toBe(0);
  });

  test('whatever an ordinary page links to', () => {
    const months = range(400).map((n) => `/cal?m=${n}`);
    const { read } = crawl('/all', (url) => (url.search ? page('No events.') : page('Archive', ...months)));
    expect(read).toEqual(['/all', ...months]);
  });
});

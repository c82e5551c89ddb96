import { expect, test } from 'vitest';
import { browserEntries } from '../../lib/bookmarks/entries';
import { isKeeper, sortIntoPiles } from '../../lib/bookmarks/piles';
import { keyOf, selectedItems, withHeadings } from '../../lib/bookmarks/rows';
import { seenOf } from '../../lib/bookmarks/scan';
import { HOLDING_TITLE, placesOf } from '../../lib/bookmarks/tree';
import { Note } from '../../lib/model/link';

const folder = (id: string, children = [], more = {}) => ({
  ...{ id, title: id, parentId: '', ...more },
  children: children.map((child) => ({ ...child, parentId: id })),
});
const mark = (id: string, url = `http://a.example/${id}`, more = {}) => ({ id, title: id, url, ...more });
const link = (path: string, reason: string, more = {}) => ({
  url: new URL(path, 'http://a.example').href,
  reason,
  notes: 0,
  ...more,
});

function pilesOf(top, links = [], { choices = {}, checked = top, folderIds = undefined } = {}) {
  const bookmarks = [...placesOf(checked).values()].map(({ node }) => seenOf(node));
  const entries = browserEntries(placesOf(top), { runId: 1, bookmarks, folderIds });
  const piles = sortIntoPiles(entries, links, { kept: new Set(), keepRule: 'top', keepers: [], ...choices });
  const name = (item) => item.node.id + (isKeeper(item) ? ' stays' : item.proposed ? '!' : '');
  return Object.fromEntries(
    Object.entries(piles).flatMap(([pile, items]) => (items.length ? [[pile, items.map(name)]] : [])),
  );
}

test('each verdict has its pile, and only confirmed deaths are proposed', () => {
  const removable = { notes: Note.removable };
  const links = [
    link('dead', 'not-found', removable),
    link('kept', 'gone', removable),
    link('unconfirmed', 'not-found'),
    link('long-vanished', 'dns', removable),
    link('vanished', 'dns'),
    link('parked', 'parked'),
    link('moved', 'moved', { replacement: 'http://a.example/new' }),
    link('twin', 'https-available', { replacement: 'https://a.example/twin' }),
    link('section', 'missing-fragment'),
    link('private', 'login-required'),
    link('crash', 'server-error'),
    link('skipped', 'rule'),
    link('pending', 'not-checked'),
  ];
  const bar = folder(
    'bar',
    links.map(({ url }) => mark(url.split('/').at(-1))),
  );
  const managed = folder('policy', [mark('managed', 'http://a.example/dead', { managed: true })]);
  expect(pilesOf([bar, managed], links, { choices: { kept: new Set(['http://a.example/kept']) } })).toEqual({
    gone: ['dead!'],
    vanished: ['long-vanished!', 'vanished'],
    doubtful: ['unconfirmed', 'parked'],
    moved: ['moved'],
    login: ['private'],
    unsure: ['crash'],
    unchecked: ['skipped', 'managed'],
    fine: ['twin', 'section'],
    kept: ['kept'],
    waiting: ['pending'],
  });
});

test('a bookmark that changed since the check is not proposed', () => {
  const checked = [folder('bar', [mark('a')])];
  const now = [folder('bar', [mark('a', undefined, { title: 'Important' })])];
  expect(pilesOf(now, [link('a', 'gone', { notes: Note.removable })], { checked })).toEqual({ changed: ['a'] });
});

test('duplicates are exact or near, within one tree and outside the holding folder', () => {
  const top = [
    folder('bar', [
      mark('http', 'http://b.example/p?id=1'),
      mark('tracked', 'https://b.example/p?utm_source=x&id=1&fbclid=2'),
      mark('best', 'https://b.example/p?id=1'),
      mark('exact', 'https://b.example/p?id=1'),
      mark('other-id', 'https://b.example/p?id=2'),
      mark('other-section', 'https://b.example/p?id=1#two'),
      ...['old', 'new', 'old#part', 'dead1', 'dead2'].map((name) => mark(name)),
      ...['tool1', 'tool2'].map((name) => mark(name, 'javascript:x()')),
      folder(HOLDING_TITLE, [mark('held', 'https://b.example/p?id=2')]),
    ]),
    folder('account', [mark('synced', 'https://b.example/p?id=2')], { syncing: true }),
  ];
  const links = [
    link('new', 'reachable'),
    ...['old', 'old#part'].map((path) => link(path, 'moved', { finalUrl: 'http://a.example/new' })),
    ...['dead1', 'dead2'].map((path) => link(path, 'sent-to-home', { finalUrl: 'http://a.example/' })),
  ];
  expect(pilesOf(top, links).duplicates).toEqual(['best stays', 'http', 'tracked', 'exact!', 'new stays', 'old']);
});

test('the user chooses which copy stays', () => {
  const copy = (id: string, dateAdded: number) => mark(id, 'http://a.example/', { dateAdded });
  const top = [folder('bar', [folder('deep', [copy('old', 1), copy('new', 3)]), copy('top', 2)])];
  const stays = (choices) => pilesOf(top, [], { choices }).duplicates?.[0];
  expect(['top', 'oldest', 'newest'].map((keepRule) => stays({ keepRule }))).toEqual([
    'top stays',
    'old stays',
    'new stays',
  ]);
  expect(stays({ keepers: ['old', 'new'] })).toBe('new stays');
  expect(stays({ kept: new Set(['copy:old', 'copy:new']) })).toBeUndefined();
});

test('only the outermost empty folder in the scope is listed, and never a top-level one', () => {
  const nested = folder('outer', [folder('inner')]);
  const lined = folder('lined', [{ id: 'line', title: '', separator: true }]);
  const top = [folder('bar', [nested, lined]), folder('other', [folder('elsewhere')]), folder('mobile')];
  expect(pilesOf(top)).toEqual({ empty: ['outer', 'elsewhere'] });
  expect(pilesOf(top, [], { folderIds: ['bar'] })).toEqual({ empty: ['outer'] });
});

test('a heading selects its group, but not when a range merely crosses it', () => {
  const [a, b, c] = [...'abc'].map((id) => ({ node: { id }, question: '' }));
  const rows = [a, { key: 'group', items: [b, c] }, b, c];
  const select = (before, after) => [...selectedItems(rows, new Set(before.map(keyOf)), new Set(after.map(keyOf)))];
  expect(select([], [rows[1]])).toEqual([b, c].map(keyOf));
  expect(select([a], [a, rows[1], b])).toEqual([a, b].map(keyOf));
  expect(select(rows, [a, b, c])).toEqual([keyOf(a)]);
  expect(withHeadings(rows, new Set([b, c].map(keyOf))).has('group')).toBe(true);
});

import { expect, test } from 'vitest';
import { Cleaner } from '../../lib/bookmarks/cleaner';
import { parseBookmarkFile } from '../../lib/bookmarks/file-parse';
import { deletionsOf, heldExport } from '../../lib/bookmarks/held';
import { seenOf } from '../../lib/bookmarks/scan';
import { foldersOf, HOLDING_TITLE, pathOf, placesOf } from '../../lib/bookmarks/tree';
import { fakeJournal, fakeTree } from '../support/fake-bookmarks';

const paths = (top) =>
  [...placesOf(top).values()]
    .filter(({ node }) => node.url && !node.managed)
    .map((place) => pathOf([...foldersOf(place), place.node]));

function setUp(hidesTags = false) {
  const [tree, journal] = [fakeTree(hidesTags), fakeJournal()];
  const cleaner = new Cleaner(tree, journal);
  const seen = async (id: string) => seenOf(await tree.get(id));
  const statuses = async () => (await journal.all()).at(-1).steps.map(({ status }) => status);
  return {
    ...{ tree, journal, cleaner, seen, statuses },
    add: async (parentId: string, title: string, url = `http://a.example/${title}`) =>
      seen(await tree.create({ parentId }, { title, url: url || undefined })),
    remove: (...targets) =>
      cleaner.cleanUp({
        kind: 'remove',
        confirmed: true,
        changes: targets.map((target) => ({ action: 'remove', target })),
      }),
    paths: async () => paths(await tree.read()),
  };
}

test('what changed since it was seen, and what is never touched, is skipped and reported', async () => {
  const { tree, add, seen, remove, statuses, paths } = setUp(true);
  const [renamed, readdressed, moved, deleted, plain] = await Promise.all([...'abcde'].map((name) => add('bar', name)));
  const special = ['javascript:x()', 'place:sort=8', 'chrome://flags/', 'http://a.example/?q=%s'];
  const untouchable = await Promise.all([
    ...special.map((url) => add('other', 's', url)),
    ...['line', 'policy', 'account-bar'].map(seen),
  ]);
  await tree.update(renamed.id, { title: 'mine', url: renamed.url });
  await tree.update(readdressed.id, { title: 'b', url: 'http://b.example/' });
  await tree.move(moved.id, { parentId: 'other' });
  await tree.remove(deleted.id);
  await remove(renamed, readdressed, moved, deleted, plain, ...untouchable);
  expect((await statuses()).sort()).toEqual([
    ...Array(3).fill('changed'),
    'done',
    'missing',
    ...Array(7).fill('protected'),
  ]);
  expect((await paths()).filter((path) => path.includes(HOLDING_TITLE))).toEqual([`Other / ${HOLDING_TITLE} / e`]);
});

test('a bookmark that changes while the clean-up runs is skipped', async () => {
  const { tree, add, remove, statuses } = setUp();
  const [first, second] = [await add('bar', 'a'), await add('bar', 'b')];
  const { move } = tree;
  tree.move = (id, slot) => tree.update(second.id, { title: 'b', url: 'http://b.example/' }).then(() => move(id, slot));
  await remove(first, second);
  expect(await statuses()).toEqual(['done', 'changed']);
});

test('nothing changes if the journal cannot be written, or if over a fifth would go unconfirmed', async () => {
  const { journal, cleaner, add, remove, paths } = setUp();
  const target = await add('bar', 'a');
  await expect(cleaner.cleanUp({ kind: 'remove', changes: [{ action: 'remove', target }] })).rejects.toThrow('fifth');
  journal.save = () => Promise.reject(new Error('The disk is full'));
  await expect(remove(target)).rejects.toThrow('The disk is full');
  expect(await paths()).toEqual(['Bar / a']);
});

test('a refusal of the browser is reported, and a refused undo can be tried again', async () => {
  const { tree, journal, cleaner, add, remove, paths } = setUp();
  const [target, { move }] = [await add('bar', 'a'), tree];
  const refuse = () => Promise.reject(new Error('Editing is disabled'));
  tree.move = refuse;
  await remove(target);
  expect((await journal.all())[0].steps).toMatchObject([{ status: 'failed', error: 'Editing is disabled' }]);
  tree.move = move;
  const id = await remove(target);
  tree.move = refuse;
  expect(await cleaner.undo(id)).toEqual({ undone: 0, skipped: 1 });
  tree.move = move;
  expect(await cleaner.undo(id)).toEqual({ undone: 1, skipped: 0 });
  expect(await paths()).toEqual(['Bar / a']);
});

test('the last copy of a duplicate stays', async () => {
  const { tree, cleaner, add, statuses } = setUp();
  const [a, b, c, d] = await Promise.all([...'abcd'].map((name) => add('bar', name, 'http://a.example/')));
  await tree.remove(d.id);
  const changes = [
    [a, b],
    [b, a],
    [c, d],
  ].map(([target, twin]) => ({ action: 'remove', target, twin }));
  await cleaner.cleanUp({ kind: 'duplicates', changes, confirmed: true });
  expect(await statuses()).toEqual(['alone', 'alone', 'alone']);
});

test('where tags are hidden, a repair keeps the original', async () => {
  const { tree, cleaner, add, paths } = setUp(true);
  const [target] = [await add('bar', 'a'), await add('bar', 'b')];
  const to = { title: 'new', url: 'https://a.example/' };
  const id = await cleaner.cleanUp({ kind: 'repair', changes: [{ action: 'rewrite', target, to }] });
  expect(await paths()).toEqual(['Bar / new', 'Bar / b', `Other / ${HOLDING_TITLE} / a`]);
  await cleaner.undo(id);
  expect(await paths()).toEqual(['Bar / a', 'Bar / b']);
  expect(await tree.get(target.id)).toMatchObject(target);
});

test('undo works after the holding folder was renamed, and leaves what the user took out of it', async () => {
  const { tree, cleaner, add, remove, paths } = setUp();
  const [a, b] = [await add('bar', 'a'), await add('bar', 'b')];
  const id = await remove(a, b);
  await tree.update((await tree.get(a.id)).parentId, { title: 'Attic' });
  await tree.move(b.id, { parentId: 'other' });
  expect(await cleaner.undo(id)).toEqual({ undone: 1, skipped: 1 });
  expect(await paths()).toEqual(['Bar / a', 'Other / b']);
});

test('the journal holds no password', async () => {
  const { journal, cleaner, add, remove, tree } = setUp();
  const target = await add('bar', 'a', 'http://me:hunter2@a.example/');
  await cleaner.undo(await remove(target));
  expect(JSON.stringify(await journal.all())).not.toContain('hunter2');
  expect(await tree.get(target.id)).toMatchObject({ parentId: 'bar', url: 'http://me:hunter2@a.example/' });
});

test('deleting for good takes only what was exported', async () => {
  const { tree, journal, cleaner, add, remove, paths } = setUp();
  const folder = await add('bar', 'Work', '');
  const [a, rescued, late] = await Promise.all([...'abc'].map((name) => add(folder.id, name)));
  const first = await remove(a, rescued);
  const places = placesOf(await tree.read());
  const exported = parseBookmarkFile(Buffer.from(heldExport(places, await journal.all())));
  expect(placesOf(exported.top).get(exported.entries[0].node.id).held).toBe(false);
  expect(exported.entries.map(({ node }) => node.url)).toEqual([a.url, rescued.url]);

  await remove(late);
  await cleaner.undo(first, [rescued.id]);
  const outside = { action: 'delete', target: rescued };
  await cleaner.cleanUp({ kind: 'delete', changes: deletionsOf(places) });
  await cleaner.cleanUp({ kind: 'delete', changes: [outside] });
  expect(await paths()).toEqual(['Bar / Work / b', `Other / ${HOLDING_TITLE} / c`]);
  expect((await journal.all())[0].steps.map(({ status }) => status)).toEqual(['deleted', 'undone']);
});

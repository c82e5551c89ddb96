import type { Cleanup } from '../../lib/bookmarks/journal';
import { type BookmarkTree, foldersOf, pathOf, placesOf } from '../../lib/bookmarks/tree';
import type { Extension } from './extension';

/** A bookmark as `[title, url]`, or a folder as `[title, contents]`. */
export type Sapling = [string, string | Sapling[]];

/** The bookmarks of a running browser, as its user would change them. */
export function realBookmarks({ inside }: Pick<Extension, 'inside'>) {
  const call = (name: string, ...args: unknown[]) =>
    inside.evaluate(([method, values]) => chrome.bookmarks[method](...values), [name, args]);
  const tree = {
    read: async () => (await call('getTree'))[0].children,
    create: async (slot, content) => (await call('create', { ...slot, ...content })).id,
    move: (id, slot) => call('move', id, slot),
    update: (id, content) => call('update', id, content),
    remove: (id) => call('remove', id),
  } as BookmarkTree;
  const places = async () => [...placesOf(await tree.read()).values()];

  /** Empties the tree, and fills the bookmarks bar. */
  const plant = (saplings: Sapling[]) =>
    inside.evaluate(async (list) => {
      const top = (await chrome.bookmarks.getTree())[0].children;
      for (const { id } of top.flatMap(({ children }) => children)) await chrome.bookmarks.removeTree(id);
      const add = async (parentId, entries) => {
        for (const [title, content] of entries) {
          const isFolder = Array.isArray(content);
          const { id } = await chrome.bookmarks.create({ parentId, title, url: isFolder ? undefined : content });
          if (isFolder) await add(id, content);
        }
      };
      await add(top[0].id, list);
    }, saplings);

  const journal = (): Promise<Cleanup[]> =>
    inside.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => request.addEventListener('success', () => done(request.result)));
      const database = await result(indexedDB.open('linksweep'));
      const rows = await result(database.transaction('bookmarkJournal').objectStore('bookmarkJournal').getAll());
      database.close();
      return rows;
    });

  return {
    ...{ tree, places, plant, journal },
    /** Every node with all that an undo must give back. */
    outline: async () =>
      (await places()).map(({ node }) => [node.parentId, node.id, node.title, node.url, node.dateAdded].join(' ')),
    /** The path of each node below the top-level folders. */
    paths: async () =>
      (await places())
        .filter(({ parent }) => parent)
        .map((place) => pathOf([...foldersOf(place).slice(1), place.node])),
  };
}

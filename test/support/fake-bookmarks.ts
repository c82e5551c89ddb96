import type { Cleanup, Journal } from '../../lib/bookmarks/journal';
import type { BookmarkTree, TopFolder, TreeNode } from '../../lib/bookmarks/tree';

/** A bookmark tree in memory, as strict as the browsers: an account's tree, a local one and a managed folder. */
export function fakeTree(hidesTags = false): BookmarkTree {
  const folder = (id: string, title: string, more = {}): TopFolder => ({
    ...{ id, title, parentId: 'root', dateAdded: 1, children: [], syncing: false, other: false },
    ...more,
  });
  const policy = { id: 'policy', parentId: 'managed', title: 'Intranet', url: 'http://policy.example/', managed: true };
  const line = { id: 'line', parentId: 'bar', title: '', separator: true };
  const top = [
    folder('bar', 'Bar', { children: hidesTags ? [line] : [] }),
    folder('other', 'Other', { other: true }),
    folder('account-bar', 'Bar', { syncing: true }),
    folder('account-other', 'Other', { syncing: true, other: true }),
    folder('managed', 'Managed', { managed: true, children: [policy] }),
  ];
  const nodes = new Map(top.flatMap((node) => [node, ...node.children]).map((node) => [node.id, node]));
  let made = 1;

  const find = (id: string) => nodes.get(id) ?? fail(`No bookmark ${id}`);
  const writable = (id: string) => (find(id).managed ? fail('Managed bookmarks cannot be changed') : find(id));
  const detach = (node: TreeNode) => {
    const siblings = find(node.parentId).children;
    siblings.splice(siblings.indexOf(node), 1);
  };
  const listFor = ({ parentId, index = 0 }) => {
    const list = writable(parentId).children ?? fail('Not a folder');
    return index > list.length ? fail('Index out of bounds') : list;
  };
  const bare = (node: TreeNode) => ({ ...node, children: undefined });

  return {
    hidesTags,
    read: async () => structuredClone(top),
    async get(id) {
      const node = nodes.get(id);
      return node && { ...bare(node), index: nodes.get(node.parentId)?.children.indexOf(node) ?? 0 };
    },
    children: async (id) => find(id).children.map(bare),
    async create(slot, content) {
      const list = listFor(slot);
      const node = { id: `n${++made}`, parentId: slot.parentId, dateAdded: made, ...content };
      nodes.set(node.id, content.url ? node : Object.assign(node, { children: [] }));
      list.splice(slot.index ?? list.length, 0, node);
      return node.id;
    },
    async move(id, slot) {
      const [node, list] = [writable(id), listFor(slot)];
      if (node.parentId === slot.parentId) fail('The browsers differ on a move within a folder');
      for (let at = find(slot.parentId); at; at = nodes.get(at.parentId)) if (at === node) fail('A folder in itself');
      detach(node);
      node.parentId = slot.parentId;
      list.splice(slot.index ?? list.length, 0, node);
    },
    update: async (id, content) => void Object.assign(writable(id), content),
    async remove(id) {
      if (writable(id).children?.length) fail('The folder is not empty');
      detach(find(id));
      nodes.delete(id);
    },
  };
}

function fail(message: string): never {
  throw new Error(message);
}

export function fakeJournal(): Journal {
  const rows = new Map<number, Cleanup>();
  return {
    all: async () => structuredClone([...rows.values()]),
    async save(cleanups) {
      for (const cleanup of cleanups) rows.set(cleanup.id, structuredClone(cleanup));
    },
    async forget(ids) {
      for (const id of ids) rows.delete(id);
    },
  };
}

/** The same tree and journal for a worker that dies after so many calls: the last takes effect, unheard. */
export function mortal(tree: BookmarkTree, journal: Journal, calls: number): [BookmarkTree, Journal] {
  let left = calls;
  const limited = <T extends object>(target: T): T =>
    new Proxy(target, {
      get: (_, name) =>
        typeof target[name] !== 'function'
          ? target[name]
          : async (...args) => {
              const result = left-- > 0 && (await target[name](...args));
              return left > 0 ? result : fail('The worker was killed');
            },
    });
  // A worker that Chromium is stopping loses the bookmarks first, and can still write to its database.
  return [limited(tree), calls % 2 === 0 ? limited(journal) : journal];
}

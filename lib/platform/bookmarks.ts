import browser, { type Bookmarks } from 'webextension-polyfill';
import type { BookmarkTree, TopFolder, TreeNode } from '../bookmarks/tree';

/** With the fields that only Chromium has. */
type BrowserNode = Bookmarks.BookmarkTreeNode & { syncing?: boolean; folderType?: string };

/** Firefox gives its top-level folders the same ids in every profile. */
const FIREFOX_OTHER = 'unfiled_____';

function nodeOf({ id, parentId = '', title, url, dateAdded, type, unmodifiable, children }: BrowserNode): TreeNode {
  const node: TreeNode = { id, parentId, title, dateAdded, children: children?.map(nodeOf) };
  // A separator's address is `data:`.
  if (type === 'separator') node.separator = true;
  else if (url) node.url = url;
  if (unmodifiable) node.managed = true;
  return node;
}

const topFolderOf = (folder: BrowserNode): TopFolder => ({
  ...nodeOf(folder),
  syncing: folder.syncing === true,
  other: folder.folderType === 'other' || folder.id === FIREFOX_OTHER,
});

export const browserTree: BookmarkTree = {
  hidesTags: import.meta.env.BROWSER === 'firefox',
  read: async () => (await browser.bookmarks.getTree()).flatMap((root) => root.children ?? []).map(topFolderOf),
  async get(id) {
    // Both browsers reject a missing id. A worker that is being stopped has the second call rejected too.
    const [found] = await browser.bookmarks.get(id).catch(() => browser.bookmarks.getRecent(1).then(() => []));
    return found && { ...nodeOf(found), index: found.index ?? 0 };
  },
  children: async (id) => (await browser.bookmarks.getChildren(id)).map(nodeOf),
  create: async (slot, content) => (await browser.bookmarks.create({ ...slot, ...content })).id,
  move: async (id, slot) => void (await browser.bookmarks.move(id, slot)),
  update: async (id, content) => void (await browser.bookmarks.update(id, content)),
  remove: (id) => browser.bookmarks.remove(id),
};

/** Calls back at every change to the bookmarks, until the returned function is called. */
export function onBookmarksChanged(listener: () => void): () => void {
  const { onCreated, onChanged, onMoved, onRemoved } = browser.bookmarks;
  const events = [onCreated, onChanged, onMoved, onRemoved];
  for (const event of events) event.addListener(listener);
  return () => {
    for (const event of events) event.removeListener(listener);
  };
}

import { linkUrl } from '../links/address';
import type { Link, Page } from '../model/link';
import { isTouchable } from './plan';
import { type BrowserScan, isAsSeen } from './scan';
import { foldersOf, isEmptyFolder, type Places, pathOf, placesWithin, type TreeNode, topOf } from './tree';

/** A bookmark or an empty folder, as the piles show it. */
export interface Entry {
  node: TreeNode;
  /** The path of the folder that it is in. */
  folder: string;
  depth: number;
  syncing: boolean;
  /** The address of its link in the run. Empty for a folder. */
  address: string;
  touchable: boolean;
  /** The check saw it just as it is now. */
  checked: boolean;
}

/** What the browser has now in the folders that were checked. Of nested empty folders, only the outermost. */
export function browserEntries(places: Places, scan: BrowserScan): Entry[] {
  const seen = new Map(scan.bookmarks.map((bookmark) => [bookmark.id, bookmark]));
  const paths = new Map<string, string>();
  const empty = new Set<string>();
  return placesWithin(places, scan.folderIds).flatMap((place) => {
    const { node } = place;
    const touchable = isTouchable(place);
    if (node.url === undefined) {
      if (touchable && isEmptyFolder(node)) empty.add(node.id);
      if (!empty.has(node.id) || empty.has(node.parentId)) return [];
    }
    const folders = foldersOf(place);
    const folder = paths.get(node.parentId) ?? pathOf(folders);
    paths.set(node.parentId, folder);
    const before = seen.get(node.id);
    const checked = before !== undefined && isAsSeen(node, before);
    const address = linkUrl(node.url ?? '');
    return { node, folder, depth: folders.length, syncing: topOf(place).syncing, address, touchable, checked };
  });
}

/** The bookmarks of a checked file, which the run knows as one page a folder. */
export function fileEntries(pages: Page[], links: readonly Link[], titles: Map<number, string[]>): Entry[] {
  return pages.flatMap((page) =>
    Array.from(page.links, (linkId, index): Entry => {
      const address = links[linkId]?.url ?? '';
      const title = titles.get(page.id)?.[index] ?? '';
      const node = { id: `${page.id}.${index}`, parentId: `${page.id}`, title, url: address };
      return { node, folder: page.url, depth: 0, syncing: false, address, touchable: false, checked: true };
    }),
  );
}

import { maskPassword } from '../links/address';
import type { TreeNode } from './tree';

/** A node as somebody saw it, with its password masked. It is touched only while it still looks like this. */
export type Seen = Pick<TreeNode, 'id' | 'parentId' | 'title' | 'url'>;

export const seenOf = ({ id, parentId, title, url }: Seen): Seen => ({
  id,
  parentId,
  title,
  url: url && maskPassword(url),
});

export const hasSameUrl = (a: Pick<Seen, 'url'>, b: Pick<Seen, 'url'>): boolean =>
  maskPassword(a.url ?? '') === maskPassword(b.url ?? '');

export const isAsSeen = (node: Seen, seen: Seen): boolean =>
  node.parentId === seen.parentId && node.title === seen.title && hasSameUrl(node, seen);

/** What a run checked of the browser's own bookmarks. */
export interface BrowserScan {
  runId: number;
  /** Absent when everything was checked. */
  folderIds?: string[];
  bookmarks: Seen[];
}

import { oneLine } from '../extract/text';

/** A bookmark, a folder or a separator, in a browser or in a file. */
export interface TreeNode {
  id: string;
  parentId: string;
  title: string;
  /** Only a bookmark has one. */
  url?: string;
  dateAdded?: number;
  separator?: true;
  /** An administrator's policy put it there. */
  managed?: true;
  children?: TreeNode[];
}

export interface TopFolder extends TreeNode {
  /** Chromium may hold an account's tree beside a local one. A move between them uploads or withdraws bookmarks. */
  syncing: boolean;
  /** "Other bookmarks", where a new folder is least in the way. */
  other: boolean;
}

/** A place in a folder; without an index, its end. */
export interface Slot {
  parentId: string;
  index?: number;
}

export interface BookmarkTree {
  /** Firefox ties tags and keywords to the address and shows us neither, so a new address would lose them. */
  hidesTags: boolean;
  read(): Promise<TopFolder[]>;
  /** Without its children. Undefined if it is gone; rejects if the browser does not answer. */
  get(id: string): Promise<(TreeNode & Required<Slot>) | undefined>;
  children(id: string): Promise<TreeNode[]>;
  /** Makes a folder if there is no address. Resolves to the new id. */
  create(slot: Slot, content: { title: string; url?: string }): Promise<string>;
  /** Only to another folder: within one, the browsers count the index differently. */
  move(id: string, slot: Slot): Promise<void>;
  update(id: string, content: { title: string; url: string }): Promise<void>;
  /** Rejects for a folder that is not empty. */
  remove(id: string): Promise<void>;
}

/** Not translated, so that it is recognised on every synced device and after a new install. */
export const HOLDING_TITLE = 'Removed by Linksweep';

/** A node and where it stands. */
export interface Place {
  node: TreeNode;
  parent?: Place;
  /** It is a holding folder or lies in one. */
  held: boolean;
}

/** By id, in the order of the tree. */
export type Places = Map<string, Place>;

export const isFolder = (node: TreeNode): boolean => node.url === undefined && !node.separator;

const isHolding = (node: TreeNode): boolean => isFolder(node) && node.title === HOLDING_TITLE;

export function placesOf(top: TreeNode[]): Places {
  const places: Places = new Map();
  const visit = (node: TreeNode, parent?: Place): void => {
    const place = { node, parent, held: parent?.held === true || isHolding(node) };
    places.set(node.id, place);
    for (const child of node.children ?? []) visit(child, place);
  };
  for (const node of top) visit(node);
  return places;
}

/** The folders around a node, from the top down. */
export function foldersOf(place: Place): TreeNode[] {
  const folders: TreeNode[] = [];
  for (let at = place.parent; at; at = at.parent) folders.push(at.node);
  return folders.reverse();
}

export const topOf = (place: Place): TopFolder => (foldersOf(place)[0] ?? place.node) as TopFolder;

const LONGEST_TITLE = 300;

export const shortTitle = (title: string): string => oneLine(title, LONGEST_TITLE);

export const pathOf = (folders: { title: string }[]): string =>
  folders.map(({ title }) => shortTitle(title)).join(' / ');

/** What a check of these folders covers, or of everything without any. */
export function placesWithin(places: Places, folderIds?: string[]): Place[] {
  const inside = new Set(folderIds);
  return [...places.values()].filter(({ node, held }) => {
    if (inside.has(node.parentId)) inside.add(node.id);
    return !held && (!folderIds || inside.has(node.id));
  });
}

/** It holds nothing but other empty folders. */
export const isEmptyFolder = (node: TreeNode): boolean =>
  isFolder(node) && !isHolding(node) && (node.children ?? []).every(isEmptyFolder);

export const holdingFolders = (places: Places): Place[] =>
  [...places.values()].filter(({ node, held, parent }) => held && parent?.held === false && !node.managed);

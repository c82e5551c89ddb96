import sniffEncoding from 'html-encoding-sniffer';
import { forEachTag, type Span, type Tag } from './file-tags';
import type { TreeNode } from './tree';

const MAX_MEGABYTES = 200;
const MAX_NESTING = 100;

/** Where a bookmark stands in its file. The span covers its whole entry, with the description. */
export interface FileEntry extends Span {
  node: TreeNode & { url: string };
  href: Span;
}

export interface BookmarkFile {
  source: string;
  top: TreeNode[];
  entries: FileEntry[];
  /** Where a folder's list ends, by its id. The empty id is the top level. */
  listEnds: Map<string, number>;
}

const ENDS_ENTRY = new Set(['dt', 'dl', '/dl', 'hr', 'h3', '/body', '/html']);
const ENDS_TITLE = new Set([...ENDS_ENTRY, 'dd', '/a', '/h3']);

class Reader implements BookmarkFile {
  readonly top: TreeNode[] = [];
  readonly entries: FileEntry[] = [];
  readonly listEnds = new Map<string, number>();
  hasDates = false;
  /** The folder of each open list. A list without a heading belongs to the folder around it. */
  private readonly lists: (TreeNode | undefined)[] = [];
  private heading?: TreeNode;
  private titled?: TreeNode;
  private entry?: FileEntry;
  private termStart?: number;
  private inDescription = false;

  constructor(readonly source: string) {}

  take(tag: Tag): void {
    if (ENDS_TITLE.has(tag.name)) this.titled = undefined;
    if (ENDS_ENTRY.has(tag.name)) this.endEntry(tag);
    if (tag.name === 'dt') this.termStart = this.indentStart(tag);
    else if (tag.name === 'dd') this.inDescription = true;
    else if (tag.name === 'h3') this.heading = this.add(tag, { children: [] });
    else if (tag.name === 'a' && !this.inDescription) this.addBookmark(tag);
    else if (tag.name === 'dl') this.openList();
    else if (tag.name === '/dl' && this.lists.length > 0) this.endList(this.lists.pop(), tag);
    else if (/^\/(body|html)$/.test(tag.name) && !this.listEnds.has('')) this.endList(undefined, tag);
    if (this.titled) this.titled.title += tag.text;
  }

  private indentStart({ start }: Tag): number {
    let at = start;
    while (this.source[at - 1] === ' ' || this.source[at - 1] === '\t') at--;
    return at;
  }

  private endEntry(next: Tag): void {
    if (this.entry) this.entry.end = this.indentStart(next);
    this.entry = this.termStart = undefined;
    this.inDescription = false;
  }

  private add<Content>(tag: Tag, content: Content): TreeNode & Content {
    const parent = this.lists.at(-1);
    const node = { id: `${tag.start}`, parentId: parent?.id ?? '', title: '', ...content };
    (parent?.children ?? this.top).push(node);
    this.titled = node;
    return node;
  }

  private addBookmark(tag: Tag): void {
    const href = tag.attributes.get('href');
    const url = href?.value.trim();
    if (!href || !url) return;
    const start = this.termStart ?? this.indentStart(tag);
    this.endEntry(tag);
    this.hasDates ||= tag.attributes.has('add_date');
    this.heading = undefined;
    this.entry = { node: this.add(tag, { url }), href, start, end: this.source.length };
    this.entries.push(this.entry);
  }

  private openList(): void {
    if (this.lists.length > MAX_NESTING) throw new Error(`Its folders are nested more than ${MAX_NESTING} deep.`);
    this.lists.push(this.heading ?? this.lists.at(-1));
    this.heading = undefined;
  }

  private endList(folder: TreeNode | undefined, tag: Tag): void {
    this.listEnds.set(folder?.id ?? '', this.indentStart(tag));
    this.heading = undefined;
  }
}

function decode(bytes: Uint8Array): string {
  const encoding = sniffEncoding(bytes, { defaultEncoding: 'UTF-8' });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`It is not ${encoding} text. Export your bookmarks as HTML, or save the file as UTF-8.`);
  }
}

/** Reads the Netscape format, which every browser exports. Throws if the file is something else. */
export function parseBookmarkFile(bytes: Uint8Array): BookmarkFile {
  if (bytes.length === 0) throw new Error('It is empty, so it is not a bookmark export.');
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) throw new Error(`It is larger than ${MAX_MEGABYTES} MB.`);
  const reader = new Reader(decode(bytes));
  forEachTag(reader.source, (tag) => reader.take(tag));
  // Some services leave out the doctype.
  const isDeclared = /<!doctype\s+netscape-bookmark-file|<title>\s*bookmarks\s*</i.test(reader.source.slice(0, 2000));
  if (isDeclared || reader.hasDates) return reader;
  throw new Error('It is not a bookmark export. In your browser’s bookmark manager, choose to export as HTML.');
}

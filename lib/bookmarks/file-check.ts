import { linkUrl } from '../links/address';
import { type Link, Note } from '../model/link';
import type { RunRequest } from '../model/run';
import { isPageAddress, safeMove } from './address';
import { type BookmarkFile, parseBookmarkFile } from './file-parse';
import type { Span } from './file-tags';
import { hrefAttribute } from './file-write';
import { seedsOf } from './seeds';
import { isFolder, placesOf } from './tree';

const DEAD_FOLDER = 'Dead links';

type Splice = Span & { text: string };

/** Throws an error that names the file and says what is wrong with it. */
export function bookmarkFileRequest(name: string, bytes: Uint8Array): RunRequest {
  try {
    return { kind: 'bookmarks', title: name, seeds: seedsOf(placesOf(parseBookmarkFile(bytes).top).values()) };
  } catch (cause) {
    throw new Error(`Cannot read ${name}. ${(cause as Error).message}`, { cause });
  }
}

/** The result is saved as UTF-8, whatever the file was in. */
function declareUtf8(source: string): Splice[] {
  const [start, end] = /<meta[^<>]*?charset\s*=\s*["']?([\w-]+)/di.exec(source.slice(0, 1024))?.indices?.[1] ?? [];
  return start === undefined || end === undefined ? [] : [{ start, end, text: 'UTF-8' }];
}

function splicesOf({ source, top, entries, listEnds }: BookmarkFile, links: Map<string, Link>): Splice[] {
  const newline = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  const asLines = (text: string): string => (/[\r\n]$/.test(text) ? text : text + newline);
  const deadFolder = top.find((node) => isFolder(node) && node.title === DEAD_FOLDER && listEnds.has(node.id));
  const splices: Splice[] = [];
  let dead = '';
  for (const { node, href, start, end } of entries) {
    const link = isPageAddress(node.url) ? links.get(linkUrl(node.url)) : undefined;
    const replacement = link && safeMove(link);
    if (replacement) splices.push({ ...href, text: hrefAttribute(replacement) });
    else if (link && link.notes & Note.removable && node.parentId !== deadFolder?.id) {
      splices.push({ start, end, text: /[\r\n]/.test(source[start - 1] ?? '') ? '' : newline });
      dead += asLines(source.slice(start, end));
    }
  }
  if (!dead) return splices;
  const at = listEnds.get(deadFolder?.id ?? '') ?? source.length;
  const folder = [`    <DT><H3>${DEAD_FOLDER}</H3>`, '    <DL><p>', dead, '    </DL><p>'].map(asLines).join('');
  const lineBreak = /[\r\n]/.test(source[at - 1] ?? '') ? '' : newline;
  return [...splices, { start: at, end: at, text: lineBreak + (deadFolder ? dead : folder) }];
}

/** The file with its removable bookmarks in one folder and its safe moves applied. All other text stays as it was. */
export function cleanedFile(bytes: Uint8Array, links: Link[]): string {
  const file = parseBookmarkFile(bytes);
  const splices = [...declareUtf8(file.source), ...splicesOf(file, new Map(links.map((link) => [link.url, link])))];
  let cleaned = '';
  let done = 0;
  for (const { start, end, text } of splices.sort((a, b) => a.start - b.start)) {
    cleaned += file.source.slice(done, start) + text;
    done = end;
  }
  cleaned += file.source.slice(done);
  if (parseBookmarkFile(new TextEncoder().encode(cleaned)).entries.length === file.entries.length) return cleaned;
  throw new Error('The file is damaged, and a cleaned copy would lack some of its bookmarks. Export them again.');
}

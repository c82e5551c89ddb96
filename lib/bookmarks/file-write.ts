import { escapeUTF8 } from 'entities';
import type { TreeNode } from './tree';

function linesOf({ title, url, dateAdded, separator, children = [] }: TreeNode, indent: string): string[] {
  if (separator) return [`${indent}<HR>`];
  const date = dateAdded ? ` ADD_DATE="${Math.floor(dateAdded / 1000)}"` : '';
  const text = escaped(title);
  if (url !== undefined) return [`${indent}<DT><A ${hrefAttribute(url)}${date}>${text}</A>`];
  return [`${indent}<DT><H3${date}>${text}</H3>`, ...listOf(children, indent)];
}

const listOf = (nodes: TreeNode[], indent: string): string[] => [
  `${indent}<DL><p>`,
  ...nodes.flatMap((node) => linesOf(node, `${indent}    `)),
  `${indent}</DL><p>`,
];

/** Chromium's importer reads line by line, and knows `&#39;` but not `&apos;`. */
const escaped = (text: string): string =>
  escapeUTF8(text)
    .replaceAll('&apos;', '&#39;')
    .replace(/[\r\n]+/g, ' ');

export const hrefAttribute = (url: string): string => `HREF="${escaped(url)}"`;

/** An export that any browser imports. */
export const bookmarkFileOf = (top: TreeNode[]): string =>
  [
    '<!DOCTYPE NETSCAPE-Bookmark-file-1>',
    '<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">',
    '<TITLE>Bookmarks</TITLE>',
    '<H1>Bookmarks</H1>',
    ...listOf(top, ''),
    '',
  ].join('\n');

import { elementBit } from '../model/element';
import { type Link, Mark, Note } from '../model/link';
import type { RunKind } from '../model/run';

const NOTE_BITS = {
  'login-only': Note.loginOnly,
  partial: Note.partial,
  doubtful: Note.doubtful,
  'tried-without-login': Note.triedWithoutLogin,
  rendered: Note.rendered,
} as const;

type StoredNote = keyof typeof NOTE_BITS;
export type NoteName = StoredNote | 'sitemap-only';

const STORED_NOTES = Object.keys(NOTE_BITS) as StoredNote[];
export const NOTE_NAMES: NoteName[] = [...STORED_NOTES, 'sitemap-only'];

/** Link 0 is where the crawl starts, and a sitemap that an index names is no page. */
const isSitemapOnly = ({ id, elements, marks }: Link): boolean =>
  id > 0 && elements === elementBit('sitemap') && (marks & Mark.page) !== 0;

export function notesOf(link: Link, kind: RunKind): NoteName[] {
  const names: NoteName[] = link.notes ? STORED_NOTES.filter((name) => link.notes & NOTE_BITS[name]) : [];
  if (kind === 'crawl' && isSitemapOnly(link)) names.push('sitemap-only');
  return names;
}

export const noteBits = (names: NoteName[]): number =>
  STORED_NOTES.reduce((bits, name) => (names.includes(name) ? bits | NOTE_BITS[name] : bits), 0);

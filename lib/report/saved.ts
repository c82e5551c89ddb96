import type { RunKind } from '../model/run';
import type { Entry, Origin } from './model';

type SavedOrigin = Origin | { folder: string; title: string };

export type SavedFields = Record<string, string | number | boolean | (string | number)[] | undefined>;

/** A link as JSON and XML hold it, but for its chain and origins. Undefined fields are left out. */
export const savedFields = (entry: Entry, kind: RunKind): SavedFields => ({
  url: entry.url,
  verdict: entry.verdict,
  reason: entry.reason,
  replacement: entry.replacement,
  removable: kind === 'bookmarks' ? entry.removable : undefined,
  ignored: entry.ignored || undefined,
  notes: entry.notes.length > 0 ? entry.notes : undefined,
  action: entry.action,
  status: entry.status,
  finalUrl: entry.finalUrl,
  internal: entry.internal,
  depth: entry.depth,
  elements: entry.elements,
  ms: entry.ms,
  hopMs: entry.hopMs,
  checkedAt: entry.checkedAt,
});

export const savedOrigins = ({ origins }: Entry, kind: RunKind): SavedOrigin[] =>
  kind === 'bookmarks' ? origins.map(({ page, text }) => ({ folder: page, title: text })) : origins;

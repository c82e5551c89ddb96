// What an address alone says about the endless families that it may belong to.
import { MONTHS } from './date-words';
import { unescaped, wordSet } from './words';

/** `plain` has nothing suspicious about it. */
export type Kind = 'revision' | 'calendar' | 'facet' | 'paging' | 'plain';

export interface Shape {
  kind: Kind;
  /** Addresses that differ only in what their kind varies share a family. */
  family: string;
  path: string;
  /** The parameters that neither name a page nor turn it, as `key=value`. */
  filters: string[];
  /** The address says that it is a calendar, and does not merely hold a date. */
  named: boolean;
  year?: number;
}

const SESSION =
  /[?&;](?:(?:php|j|asp|cf|os|zen)?sess(?:ion)?_?(?:id)?\w{0,8}|sid|s|oscsid|zenid|cfid|cftoken)=(?=[^&;?]*[a-z])(?=[^&;?]*\d)[\w.:-]{8,}|[?&;](?:phpsessid|jsessionid|session_?id|sessid)=[^&;?]*|\/\(S\(\w+\)\)/gi;
const REVISION =
  /[?&;](?:(?:oldid|diff|rev|rev2(?:%5B\d%5D|\[\d\])?|revision|difftype|old_version|version_from|pageVersion|originalVersion)=|(?:do|action)=(?:diff|revisions|history|recall|info|recent|media|index)(?:[&;]|$))|\/(?:diff|revisions?|history|blame|annotate|compare)\/(?:[\da-f]{7,}|\d+)(?:[/?.]|$)|Special(?::|%3A)(?:Diff|RecentChanges|Log|Contributions|WhatLinksHere)/i;
const CALENDAR_WORD = /(?:^|[^a-z])(?:i?cal|[ck]alend[ae]r\w*|calendrier|agenda|termine|schedule|booking)(?:[^a-z]|$)/i;
const DATE_KEY = /^(?:.*[_[-])?(?:year|yr|month|mon|mo|week|day|date|datum|jahr|monat|mois|annee|ym|ymd)\]?$/i;
const DATE = /(?:^|\D)((?:1[6-9]|2\d)\d\d)[-/_.](?:0?[1-9]|1[0-2]|w\d\d?)(?:[-/_.][0-3]?\d)?(?:\/|\.\w+)?$/i;
const PAGING_KEYS = wordSet('page paged pg pagenum offset start skip from seite limitstart');
const IDENTITY_KEY =
  /^(?:id|p|t|title|name|slug|option|view|article|topic|thread|product|item|doc|file|path|lang)$|id$/i;

/** The address without its session id, if it has one. */
export function withoutSession(url: string): string | undefined {
  const bare = url.replace(SESSION, '');
  return bare === url ? undefined : bare.replace(/^([^?&]*)&/, '$1?');
}

/** Whether a path repeats itself as only a wrong relative link makes it. */
export function repeatsItself(path: string): boolean {
  const segments = path.split('/');
  if (segments.length < 5) return false;
  const counts = new Map<string, number>();
  for (const segment of segments.slice(1, -1)) {
    const count = (counts.get(segment) ?? 0) + 1;
    if (count >= (/^(?:\d+|\w\w?)$/.test(segment) ? 12 : 4)) return true;
    counts.set(segment, count);
  }
  return segments.length > 40;
}

const monthsAsNumbers = (text: string): string =>
  text.replace(/\p{L}{3,}/gu, (word) => (MONTHS.has(word.toLowerCase()) ? '1' : word));

function yearIn(text: string): number | undefined {
  const match =
    DATE.exec(text) ?? /(?:^|\D)\d\d?[-/.]((?:1[6-9]|2\d)\d\d)\/?$/.exec(text) ?? /^(\d{4})-\d\d-\d\dT/.exec(text);
  return match ? Number(match[1]) : undefined;
}

export function shapeOf(url: string): Shape {
  const [, path = '', query = ''] = /^[^/]*\/\/[^/]*([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const parameters = query ? [...new URLSearchParams(query)] : [];
  const filters = parameters
    .filter(([key]) => !PAGING_KEYS.has(key) && !IDENTITY_KEY.test(key))
    .map(([key, value]) => `${key}=${value}`);
  const numbered = monthsAsNumbers(unescaped(path));
  const family = numbered.replace(/-?\d+/g, '#');
  const shape = { family, path, filters, named: false };
  if (REVISION.test(url)) return { ...shape, kind: 'revision', family: '' };

  const dateKeys = parameters.filter(([key]) => DATE_KEY.test(key) || /^[ymd]$/.test(key));
  const year =
    [numbered, ...parameters.map(([, value]) => value)].map(yearIn).find(Boolean) ??
    dateKeys.map(([, value]) => Number(/^(?:1[6-9]|2\d)\d\d/.exec(value)?.[0])).find(Boolean);
  const endsInNumber =
    /\d(?:\/|\.\w+)?$/.test(numbered) || parameters.some(([k, v]) => /\d$/.test(v) && !/id$/i.test(k));
  const named = (CALENDAR_WORD.test(`${path}?${query}`) && endsInNumber) || dateKeys.some(([key]) => key.length > 1);
  if (named || year) return { ...shape, kind: 'calendar', family: family.replace(/#.*/, ''), named, year };
  if (filters.length >= 2 || filters.some((filter) => /[,|].*[,|]/.test(filter))) return { ...shape, kind: 'facet' };
  const paged = /\/page\/\d+\/?$/.test(path) || parameters.some(([k, v]) => PAGING_KEYS.has(k) && /^-?\d+$/.test(v));
  return { ...shape, kind: paged ? 'paging' : 'plain' };
}

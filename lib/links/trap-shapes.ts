// What an address alone says about the endless families that it may belong to.
import { MONTHS } from './date-words';
import { isSecret } from './route';
import { unescaped, wordSet } from './words';

/** `dated` holds a date, `calendar` also says that it is one, and `plain` has nothing suspicious about it. */
export type Kind = 'revision' | 'calendar' | 'dated' | 'facet' | 'paging' | 'plain';

export interface Shape {
  kind: Kind;
  /** Addresses that differ only in what their kind varies share a family. */
  family: string;
  path: string;
  /** The parameters that neither name a page nor turn it, as `key=value`. */
  filters: string[];
  year?: number;
}

const SESSION =
  /[?&;](?:(?:(?:php|j|asp)sess(?:ion)?id\w*|sessid|oscsid|zenid|cfid|cftoken)=[^&;?]*|(?:sid|s|session(?:_?id)?)=[\da-z]{26,})|\/\(S\(\w+\)\)/gi;
const REVISION =
  /[?&;](?:(?:oldid|diff|rev|rev2(?:%5B\d%5D|\[\d\])?|revision|difftype|old_version|version_from|pageVersion|originalVersion)=|(?:do|action)=(?:diff|revisions|history|recall|info|recent|media)(?:[&;]|$))|\/(?:diff|revisions?|rev|blame|annotate)\/(?:[\da-f]{7,40}|\d+)(?:[/?.]|$)|\/(?:history|revisions)\/?$|Special(?::|%3A)(?:Diff|RecentChanges|Log|Contributions|WhatLinksHere)/i;
const CALENDAR_WORD = /(?:^|[^a-z])(?:i?cal|[ck]alend[ae]r[a-z]{0,5}|calendrier|agenda|termine)(?:[^a-z]|$)/i;
const DATE_KEY = /(?:^|[_[-])(?:year|yr|month|mon|mo|week|day|date|datum|jahr|monat|mois|annee|ym|ymd)\]?$/i;
const YEAR = '((?:1[6-9]|2\\d)\\d\\d)';
const DATES = [
  new RegExp(`(?:^|\\D)${YEAR}[-/_.](?:0?[1-9]|1[0-2]|w\\d\\d?)(?:[-/_.][0-3]?\\d)?(?:/|\\.\\w+|T[\\d:]+Z?)?$`, 'i'),
  new RegExp(`(?:^|[^\\d.])(?:[0-3]?\\d[-/.])?(?:0?[1-9]|1[0-2])[-/. ]${YEAR}/?$`),
];
const PAGING_KEYS = wordSet('page paged pg pagenum offset start skip from seite limitstart');
const IDENTITY_KEY = /^(?:p|t|title|name|slug|option|view|article|topic|thread|product|item|doc|file|path|lang)$|id$/i;

/** The address without its session id, if it has one under a well-known name. */
export function withoutSession(url: string): string | undefined {
  const bare = url.replace(SESSION, '');
  return bare === url ? undefined : bare.replace(/^([^?&]*)&/, '$1?');
}

/** The address without whatever looks random, if anything does. */
export function withoutTokens(url: string): string | undefined {
  const bare = url.replace(/(?<=[/=])[\w-]{8,}(?=[/&;?]|$)/g, (part) => (isSecret(part) ? '' : part));
  return bare === url ? undefined : bare;
}

/** How many folders or parameters of an address are there for the second time or more. */
export function repetitions(url: string): number {
  const parts = url.split(/[/?&]|%(?:25)*(?:2F|3F|26)/i).filter((part) => !/^\d*$/.test(part));
  const doubled = parts.length - new Set(parts).size;
  // The folders of hashed storage repeat by chance.
  return parts.filter((part) => part.length <= 2).length > doubled ? doubled >> 1 : doubled;
}

const monthsAsNumbers = (text: string): string =>
  text.replace(/\p{L}{3,}/gu, (word) => (MONTHS.has(word.toLowerCase()) ? '1' : word));

function yearIn(path: string, parameters: [string, string][]): number | undefined {
  const texts = [path, ...parameters.map(([, value]) => value)];
  const years = [
    ...texts.flatMap((text) => DATES.map((date) => date.exec(text)?.[1])),
    ...parameters.map(
      ([key, value]) => (key === 'y' || DATE_KEY.test(key)) && /^(\d{4})(?:\d\d){0,2}$/.exec(value)?.[1],
    ),
  ];
  return Number(years.find(Boolean)) || undefined;
}

export function shapeOf(url: string): Shape {
  const [, path = '', query = ''] = /^[^/]*\/\/[^/]*([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const written = query ? [...new URLSearchParams(query)] : [];
  const filters = written
    .filter(([key]) => !PAGING_KEYS.has(key) && !IDENTITY_KEY.test(key))
    .map(([key, value]) => `${key}=${value}`);
  const shaped = (kind: Kind, family: string, year?: number): Shape => ({
    kind,
    family: `${kind} ${family.replace(/-?\d+/g, '#')}`,
    path,
    filters,
    year,
  });
  if (REVISION.test(url)) return shaped('revision', '');

  const numbered = monthsAsNumbers(unescaped(path));
  const parameters = written.map(([key, value]): [string, string] => [key, monthsAsNumbers(value)]);
  const year = yearIn(numbered, parameters);
  const counts = /\d(?:\/|\.\w+)?$/.test(numbered) || parameters.some(([k, v]) => /\d$/.test(v) && !/id$/i.test(k));
  const named = counts && CALENDAR_WORD.test(`${numbered}?${unescaped(query)}`);
  if (named || year || parameters.some(([key]) => DATE_KEY.test(key))) {
    const dates = parameters.filter(([, value]) => /\d/.test(value)).map((pair) => pair.join('='));
    return shaped(named || !year ? 'calendar' : 'dated', `${numbered}?${dates.sort()}`, year);
  }
  if (filters.length >= 2 || filters.some((filter) => /[,|]/.test(filter))) return shaped('facet', path);
  const paged = /\/page\/\d+\/?$/.test(path) || written.some(([k, v]) => PAGING_KEYS.has(k) && /^-?\d+$/.test(v));
  return shaped(paged ? 'paging' : 'plain', path);
}

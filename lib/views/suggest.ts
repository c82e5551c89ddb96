import { distance } from 'fastest-levenshtein';
import { fragmentOf, withoutFragment } from '../links/address';
import type { Link } from '../model/link';
import { siteOf } from './address-parts';
import type { RunView } from './run-view';

const MOST = 3;
const MOST_EDITS = 3;
const MISLAID = new Set<Link['reason']>([
  'not-found',
  'gone',
  'client-error',
  'soft-404',
  'sent-to-home',
  'missing-page',
]);

/** The path and query without what people get wrong without meaning another page. */
const stemOf = (url: string): string =>
  withoutFragment(url)
    .slice(siteOf(url).length)
    .toLowerCase()
    .replace(/(\/index)?\.(html?|php|aspx?|md)$|\/$/, '');

const nameOf = (stem: string): string => stem.slice(stem.lastIndexOf('/') + 1);

const digitsOf = (text: string): string => text.replace(/\D+/g, '');

/** The edits between two texts, if they are few enough for a slip. Another number is another thing, and no slip. */
function slips(typed: string, meant: string, allowed: number): number | undefined {
  if (Math.abs(typed.length - meant.length) > allowed) return undefined;
  const edits = distance(typed, meant);
  return edits <= allowed && digitsOf(typed) === digitsOf(meant) ? edits : undefined;
}

const editsAllowed = (name: string): number => Math.min(MOST_EDITS, Math.floor((name.length + 1) / 3));

type Scorer = (url: string) => number | undefined;

function pathScorer(url: string): Scorer {
  const stem = stemOf(url);
  const name = nameOf(stem);
  const allowed = editsAllowed(name);
  return (other) => {
    if (other.includes('#')) return undefined;
    const candidate = stemOf(other);
    const moved = /[a-z]{2}/.test(name) && candidate.endsWith(`/${name}`);
    return slips(stem, candidate, allowed) ?? (moved ? MOST_EDITS + distance(stem, candidate) : undefined);
  };
}

function fragmentScorer(url: string): Scorer {
  const start = `${withoutFragment(url)}#`;
  const name = fragmentOf(url)?.toLowerCase() ?? '';
  return (other) =>
    other.startsWith(start) ? slips(name, other.slice(start.length).toLowerCase(), editsAllowed(name)) : undefined;
}

/** Working addresses of the site that a failed internal link probably meant, the likeliest first. */
export function didYouMean(view: RunView, { url, reason, internal }: Link): string[] {
  if (!internal || !(MISLAID.has(reason) || reason === 'missing-fragment')) return [];
  const scoreOf = reason === 'missing-fragment' ? fragmentScorer(url) : pathScorer(url);
  const scored: { url: string; score: number }[] = [];
  for (const link of view.links) {
    if (!link.internal || view.standing(link.id) !== 'ok') continue;
    const score = scoreOf(link.url);
    if (score !== undefined) scored.push({ url: link.replacement ?? link.url, score });
  }
  const best = scored.reduce((least, { score }) => Math.min(least, score), Number.POSITIVE_INFINITY);
  return [...new Set(scored.filter(({ score }) => score === best).map((each) => each.url))].slice(0, MOST);
}

import { normalise, withoutFragment } from '../links/address';
import { detached } from './text';

/** A page that is left within this many seconds was not meant to be read. */
const LONGEST_WAIT = 1;

/** Reads a refresh as the HTML standard does. The reference is empty when the page reloads itself. */
export function parseRefresh(value: string): { seconds: number; reference: string } | undefined {
  const match = /^\s*(?=[\d.])(\d*)(?!\d)[\d.]*(?:$|(?=[\s;,])\s*[;,]?\s*(?:url\s*=\s*)?(.*))/is.exec(value);
  if (!match) return undefined;
  const [, seconds, rest = ''] = match;
  const quote = rest[0];
  const reference = quote === '"' || quote === "'" ? (rest.split(quote)[1] ?? '') : rest;
  return { seconds: Number(seconds), reference: reference.trim() };
}

/** Where a Refresh header or meta element sends a visitor at once. `page` matters only under a `<base>`. */
export function immediateRefresh(value: string, base: string, page = base): string | undefined {
  const refresh = parseRefresh(value);
  if (!refresh?.reference || refresh.seconds > LONGEST_WAIT) return undefined;
  const target = normalise(refresh.reference, base);
  const stays = withoutFragment(target) === withoutFragment(page) || /^javascript:/i.test(target);
  return stays ? undefined : detached(target);
}

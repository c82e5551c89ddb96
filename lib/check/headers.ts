import { maskPassword } from '../links/address';

const SECRET = /cookie|authoriz|authentication-info|token|secret|csrf|xsrf|api-?key|session|jwt|signature|nonce/;
/** Policies run to kilobytes, and say nothing about a link. */
const MAX_VALUE_LENGTH = 500;
const NAMES_AN_ADDRESS = new Set(['location', 'content-location', 'refresh']);

/** The headers that may be stored and reported. */
export function publicHeaders(headers: Record<string, string>): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(headers)) {
    if (SECRET.test(name)) continue;
    if (NAMES_AN_ADDRESS.has(name)) kept[name] = value.replace(/(\bhttps?:)?\/\/\S+/i, maskPassword);
    else kept[name] = value.length > MAX_VALUE_LENGTH ? `${value.slice(0, MAX_VALUE_LENGTH)}…` : value;
  }
  return kept;
}

/** Retry-After in milliseconds. A date counts by the server's clock, since ours may differ. */
export function retryAfter(headers: Record<string, string>, now: number): number | undefined {
  const value = headers['retry-after']?.trim();
  if (!value) return undefined;
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  // The oldest of HTTP's three date forms names no zone.
  const wait =
    Date.parse(/:\d\d \d{4}$/.test(value) ? `${value} GMT` : value) - (Date.parse(headers.date ?? '') || now);
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

export const mediaType = (headers: Record<string, string>): string =>
  (headers['content-type'] ?? '')
    .replace(/[;,].*/s, '')
    .trim()
    .toLowerCase();

export const isHtml = (headers: Record<string, string>): boolean =>
  ['text/html', 'application/xhtml+xml'].includes(mediaType(headers));

import { RE2JS } from 're2js';
import { withoutFragment } from './address';

export interface Rule {
  match: 'prefix' | 'suffix' | 'exact' | 'regex';
  pattern: string;
  effect: 'no-follow' | 'no-request';
}

export type Matcher = (url: string) => boolean;

export function isExpression(pattern: string): boolean {
  try {
    RE2JS.compile(pattern);
    return true;
  } catch {
    return false;
  }
}

/** RE2 matches in linear time, so no expression can hang a run. */
function expressionMatcher(pattern: string): Matcher {
  const expression = RE2JS.compile(pattern);
  return (url) => expression.matcher(url).find();
}

/** People type `https://Example.com/café`; links arrive normalised. */
const normalised = (pattern: string): string => URL.parse(pattern)?.href ?? pattern;

/** A prefix or exact address that starts with a slash is a path on any host. */
const comparable = (url: string, pattern: string): string =>
  pattern.startsWith('/') ? url.slice(url.indexOf('/', url.indexOf('//') + 2)) : url;

export function ruleMatcher({ match, pattern }: Omit<Rule, 'effect'>): Matcher {
  const address = normalised(pattern);
  const suffix = pattern.toLowerCase();
  switch (match) {
    case 'prefix':
      return (url) => comparable(url, pattern).startsWith(address);
    case 'suffix':
      return (url) =>
        url
          .replace(/[?#].*/s, '')
          .toLowerCase()
          .endsWith(suffix);
    case 'exact':
      return (url) => comparable(withoutFragment(url), pattern) === withoutFragment(address);
    case 'regex':
      return expressionMatcher(pattern);
  }
}

/** A whole address in which `*` stands for any text. */
export const wildcardMatcher = (pattern: string): Matcher =>
  expressionMatcher(`^${withoutFragment(pattern).split('*').map(RE2JS.quote).join('.*')}(#.*)?$`);

export const anyOf =
  (matchers: Matcher[]): Matcher =>
  (url) =>
    matchers.some((matches) => matches(url));

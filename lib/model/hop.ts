import type { Link } from './link';
import type { Observation } from './observation';

export interface Hop {
  url: string;
  status: number;
  statusText: string;
  ok: boolean;
  redirected: boolean;
  headers: Record<string, string>;
}

export const TOO_MANY_REDIRECTS = 'Too many redirects';

/** A link's chain as people and reports see it, from the observations that `link.chain` names. */
export function hopsOf(link: Link, observations: Observation[]): Hop[] {
  let url = link.url;
  const hops = observations.map(({ status, statusText, headers, next }): Hop => {
    const redirected = next !== undefined;
    const hop = { url, status, statusText, ok: !redirected && status >= 200 && status < 300, redirected, headers };
    url = next ?? url;
    return hop;
  });
  if (link.stop === undefined) return hops;
  const redirected = link.stop === TOO_MANY_REDIRECTS;
  return [...hops, { url, status: -1, statusText: link.stop, ok: false, redirected, headers: {} }];
}

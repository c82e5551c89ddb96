import robotsParser from 'robots-parser';
import type { Facts } from '../model/observation';
import type { Chain } from './chain';

type Robots = ReturnType<typeof robotsParser>;

const parsed = new WeakMap<Facts, Map<string, Robots>>();

/** Several origins may redirect to one file, and its rules then hold for each. */
function rulesOf({ url, hops }: Chain): Robots | undefined {
  const file = hops.at(-1);
  if (file?.rules === undefined) return undefined;
  const byUrl = parsed.get(file) ?? new Map<string, Robots>();
  const robots = byUrl.get(url) ?? robotsParser(url, file.rules);
  parsed.set(file, byUrl.set(url, robots));
  return robots;
}

/** As RFC 9309 has it: a missing file allows everything, and a failing server nothing. */
export function robotsAllow(file: Chain, url: string): boolean {
  if ((file.hops.at(-1)?.status ?? 0) >= 500) return false;
  return rulesOf(file)?.isAllowed(url, 'Linksweep') ?? true;
}

export const sitemapsIn = (file: Chain): string[] => rulesOf(file)?.getSitemaps() ?? [];

import { normalise } from '../links/address';
import type { Seed } from '../model/found';
import { foldersOf, type Place, pathOf, shortTitle } from './tree';

/** One seed for each folder path that has bookmarks. */
export function seedsOf(places: Iterable<Place>): Seed[] {
  const seeds = new Map<string, Seed>();
  const paths = new Map<Place | undefined, string>();
  for (const place of places) {
    const { url, title, managed } = place.node;
    if (url === undefined || managed) continue;
    const path = paths.get(place.parent) ?? pathOf(foldersOf(place));
    const seed = seeds.get(path) ?? { url: path, title: shortTitle(place.parent?.node.title ?? ''), links: [] };
    paths.set(place.parent, path);
    seeds.set(path, seed);
    seed.links.push({ url: normalise(url), element: 'bookmark', use: 'page', text: shortTitle(title) });
  }
  return [...seeds.values()];
}

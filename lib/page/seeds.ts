import { withoutFragment } from '../links/address';
import type { Seed } from '../model/found';
import type { Answer } from './frames';
import type { FrameContent } from './protocol';

/** One seed a page, in the order of the answers. Frames that belong to the same page are joined. */
export function seedsOf(answers: Answer<FrameContent>[]): Required<Seed>[] {
  const pages = Map.groupBy(answers, ({ pageUrl }) => withoutFragment(pageUrl));
  return [...pages].map(([url, frames]) => ({
    url,
    title: frames[0]?.value.title ?? '',
    links: frames.flatMap(({ value }) => value.links),
    anchors: frames.flatMap(({ value }) => value.anchors),
  }));
}

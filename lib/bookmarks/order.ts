import type { Cleanup } from './journal';

/** The newest record of a folder's order. It knows of all earlier clean-ups, so they can be undone in any order. */
export function recordedOrder(cleanups: Cleanup[], folderId: string): string[] {
  const newest = cleanups.findLast(({ sources }) => folderId in sources);
  return newest?.sources[folderId]?.order ?? [];
}

/** A folder's children, with each absent id of an earlier order after the child that it followed. */
export function withAbsent(children: string[], earlier: string[]): string[] {
  const present = new Set(children);
  const followers = new Map<string | undefined, string[]>();
  let absent: string[] = [];
  followers.set(undefined, absent);
  for (const id of earlier) {
    if (present.has(id)) {
      absent = [];
      followers.set(id, absent);
    } else absent.push(id);
  }
  return [...(followers.get(undefined) ?? []), ...children.flatMap((id) => [id, ...(followers.get(id) ?? [])])];
}

/** Gives each new bookmark of a clean-up the place after the original that it stands in for. */
export function recordStandIns({ steps, sources }: Cleanup): void {
  const standIns = new Map(steps.flatMap(({ target, standIn }) => (standIn ? [[target.id, standIn]] : [])));
  for (const source of Object.values(sources)) {
    source.order = source.order.flatMap((id) => [id, standIns.get(id) ?? []].flat());
  }
}

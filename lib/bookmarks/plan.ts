import { hasPassword, isPageAddress, isWritable } from './address';
import type { Change, Cleanup, CleanupKind, Refusal, Source, Step } from './journal';
import { recordedOrder, withAbsent } from './order';
import { isAsSeen, seenOf } from './scan';
import { foldersOf, isEmptyFolder, type Place, type Places } from './tree';

export interface CleanupRequest {
  kind: CleanupKind;
  changes: Change[];
  /** The user agreed to remove over a fifth of all bookmarks. */
  confirmed?: boolean;
}

export const countBookmarks = (places: Places): number =>
  [...places.values()].filter(({ node, held }) => node.url !== undefined && !held).length;

export const isDrastic = (changes: Change[], total: number): boolean =>
  changes.filter(({ action, target }) => action === 'remove' && target.url !== undefined).length > total / 5;

export function isTouchable({ node, parent, held }: Place): boolean {
  if (!parent || held || node.managed || node.separator) return false;
  return node.url === undefined || isPageAddress(node.url);
}

function refusalOf(change: Change, place: Place, places: Places, leaving: Set<string>): Refusal | undefined {
  if (!isAsSeen(place.node, change.target)) return 'changed';
  if (change.action === 'delete') return place.parent?.held ? undefined : 'protected';
  if (!isTouchable(place)) return 'protected';
  if (change.action === 'rewrite') {
    return place.node.url && !hasPassword(place.node.url) && isWritable(change.to.url) ? undefined : 'protected';
  }
  if (place.node.url === undefined && !isEmptyFolder(place.node)) return 'occupied';
  const twin = change.twin && places.get(change.twin.id);
  return change.twin && (!twin || twin.held || leaving.has(twin.node.id)) ? 'alone' : undefined;
}

function sourceOf(folder: Place, earlier: Cleanup[]): Source {
  const { id, children = [] } = folder.node;
  const childIds = children.map((child) => child.id);
  return {
    path: [...foldersOf(folder), folder.node].map(({ id, title, dateAdded }) => ({ id, title, dateAdded })),
    order: withAbsent(childIds, recordedOrder(earlier, id)),
  };
}

/** Checks a request against the tree as it is now, and notes all that an undo will need. */
export function planCleanup(request: CleanupRequest, places: Places, earlier: Cleanup[], hidesTags: boolean): Cleanup {
  const { kind, changes, confirmed } = request;
  if (!confirmed && isDrastic(changes, countBookmarks(places))) {
    throw new Error('Removing over a fifth of all bookmarks needs a confirmation.');
  }
  const byId = new Map(changes.map((change) => [change.target.id, change]));
  const leaving = new Set(changes.filter(({ action }) => action === 'remove').map(({ target }) => target.id));
  const taken = new Set<string>();
  const steps: Step[] = [];
  const sources: Cleanup['sources'] = {};
  for (const [id, place] of places) {
    const change = byId.get(id);
    // What lies in a folder that leaves goes with it.
    if (!change || foldersOf(place).some((folder) => taken.has(folder.id))) continue;
    const refusal = refusalOf(change, place, places, leaving);
    const step: Step = { ...change, target: seenOf(change.target), status: refusal ?? 'planned' };
    if (change.action === 'rewrite' && hidesTags && change.to.url !== place.node.url) step.keepsOriginal = true;
    if (!refusal && place.parent && !place.held) sources[place.node.parentId] ??= sourceOf(place.parent, earlier);
    if (!refusal && change.action === 'remove') taken.add(id);
    steps.push(step);
  }
  for (const [id, change] of byId) {
    if (!places.has(id)) steps.push({ ...change, target: seenOf(change.target), status: 'missing' });
  }
  // Only an empty folder can be deleted, so its contents go first.
  if (kind === 'delete') steps.reverse();
  return { id: (earlier.at(-1)?.id ?? 0) + 1, at: Date.now(), kind, steps, sources, holdings: [] };
}

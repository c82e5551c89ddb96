import {
  type Cleanup,
  type Content,
  canUndo,
  type FolderMark,
  holdingSteps,
  holds,
  makeSteps,
  type Status,
  type Step,
} from './journal';
import { recordedOrder } from './order';
import { hasSameUrl, isAsSeen, type Seen } from './scan';
import { type BookmarkTree, isFolder, type Place, type Places, placesOf, topOf } from './tree';

/** Chromium can hand out its ids anew, so an id alone does not prove that a folder is the same. */
function placeOf({ id, title, dateAdded }: FolderMark, places: Places): Place | undefined {
  const place = places.get(id);
  return place && isFolder(place.node) && (place.node.title === title || place.node.dateAdded === dateAdded)
    ? place
    : undefined;
}

/**
 * Marks steps to be undone, with all that must be undone first: the removal of a folder into which they go back, and
 * what was later done to a repaired bookmark.
 */
export function markForUndo(cleanups: Cleanup[], own: Cleanup, wanted: Step[], places: Places): void {
  const held = holdingSteps(cleanups);
  const targets = cleanups.map((cleanup) => ({ cleanup, steps: new Map(cleanup.steps.map((s) => [s.target.id, s])) }));
  const mark = (step: Step, cleanup: Cleanup): void => {
    if (!canUndo(step)) return;
    step.status = 'undoing';
    for (const later of step.action === 'rewrite' ? targets : []) {
      const sequel = later.cleanup.id > cleanup.id && later.steps.get(step.standIn ?? step.target.id);
      if (sequel) mark(sequel, later.cleanup);
    }
    const path = (holds(step) && cleanup.sources[step.target.parentId]?.path) || [];
    const nearest = path.findLast((folder) => placeOf(folder, places));
    for (let at = nearest && places.get(nearest.id); at; at = at.parent) {
      const removal = held.get(at.node.id);
      if (removal) mark(removal.step, removal.cleanup);
    }
  };
  for (const step of wanted) mark(step, own);
}

/** A folder that things go back into. */
interface Home {
  id: string;
  present: Set<string>;
}

class Undoer {
  private readonly homes = new Map<string, Home>();
  /** For each folder, its recorded order and the position of each id in it. */
  private readonly orders = new Map<string, { ids: string[]; positions: Map<string, number> }>();

  constructor(
    private readonly tree: BookmarkTree,
    private readonly places: Places,
    private readonly cleanup: Cleanup,
    cleanups: Cleanup[],
  ) {
    for (const folderId of Object.keys(cleanup.sources)) {
      const ids = recordedOrder(cleanups, folderId);
      this.orders.set(folderId, { ids, positions: new Map(ids.map((id, position) => [id, position])) });
    }
  }

  async undo(step: Step): Promise<Status> {
    const { target } = step;
    const node = await this.tree.get(target.id);
    if (!node) return 'deleted';
    if (step.action === 'rewrite' && !step.keepsOriginal) return this.writeBack(node, target, step.to);
    const place = this.places.get(node.id);
    if (!place || !(hasSameUrl(node, target) || node.title === target.title)) return 'left';
    const isHeld = this.cleanup.holdings.includes(node.parentId) || (place.held && isAsSeen(node, place.node));
    if (isHeld) await this.putBack(place, target);
    else if (node.parentId !== target.parentId) return 'left';
    if (step.action === 'rewrite' && step.standIn) {
      const standIn = await this.tree.get(step.standIn);
      if (standIn && isAsSeen(standIn, { ...target, ...step.to })) await this.tree.remove(standIn.id);
    }
    return 'undone';
  }

  private async writeBack(node: Seen, { title, url = '' }: Seen, to: Content): Promise<Status> {
    if (!hasSameUrl(node, to)) return hasSameUrl(node, { url }) ? 'undone' : 'left';
    await this.tree.update(node.id, { url, title: node.title === to.title ? title : node.title });
    return 'undone';
  }

  private async putBack(place: Place, { id, parentId }: Seen): Promise<void> {
    const home = this.homes.get(parentId) ?? (await this.findHome(place, this.cleanup.sources[parentId]?.path ?? []));
    this.homes.set(parentId, home);
    await this.tree.move(id, { parentId: home.id, index: await this.indexIn(home, id, parentId) });
    home.present.add(id);
  }

  /** The old folder. If that is gone, held or in another tree, its path is made again from the nearest that is not. */
  private async findHome(held: Place, path: FolderMark[]): Promise<Home> {
    const top = topOf(held);
    const depth = path.findLastIndex((folder) => {
      const place = placeOf(folder, this.places);
      return place && !place.held && topOf(place).syncing === top.syncing;
    });
    let id = path[depth]?.id ?? top.id;
    for (const { title } of path.slice(Math.max(depth, 0) + 1)) {
      const namesake = (await this.tree.children(id)).find((child) => isFolder(child) && child.title === title);
      id = namesake?.id ?? (await this.tree.create({ parentId: id }, { title }));
    }
    return { id, present: new Set((await this.tree.children(id)).map((child) => child.id)) };
  }

  /** Right after the nearest of its earlier neighbours that is still there. */
  private async indexIn(home: Home, id: string, folderId: string): Promise<number> {
    const order = this.orders.get(folderId);
    for (let position = (order?.positions.get(id) ?? 0) - 1; position >= 0; position--) {
      const before = order?.ids[position];
      const neighbour = before !== undefined && home.present.has(before) ? await this.tree.get(before) : undefined;
      if (neighbour?.parentId === home.id) return neighbour.index + 1;
    }
    return 0;
  }
}

/** Undoes the marked steps of one of the clean-ups; the caller saves the last of the statuses. */
export async function undoMarked(
  tree: BookmarkTree,
  cleanup: Cleanup,
  cleanups: Cleanup[],
  save: () => Promise<void>,
): Promise<void> {
  const undoer = new Undoer(tree, placesOf(await tree.read()), cleanup, cleanups);
  const steps = cleanup.steps.filter(({ status }) => status === 'undoing');
  await makeSteps(tree, steps, (step) => undoer.undo(step), 'stuck', save);
}

import { applyCleanup } from './apply';
import {
  type Cleanup,
  canUndo,
  holdingSteps,
  holds,
  isOpen,
  type Journal,
  type Status,
  type UndoResult,
} from './journal';
import { type CleanupRequest, planCleanup } from './plan';
import { type BookmarkTree, holdingFolders, type Places, placesOf } from './tree';
import { markForUndo, undoMarked } from './undo';

/** How many clean-ups stay in the journal although nothing of them can be undone. */
const HISTORY = 20;

const has = ({ steps }: Cleanup, status: Status): boolean => steps.some((step) => step.status === status);

/** Makes one change to the bookmarks at a time, each written to the journal first. */
export class Cleaner {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly tree: BookmarkTree,
    private readonly journal: Journal,
  ) {}

  /** Resolves to the clean-up's id when each of its steps has an outcome. */
  cleanUp(request: CleanupRequest): Promise<number> {
    return this.inTurn(async (cleanups) => {
      const cleanup = planCleanup(request, await this.places(), cleanups, this.tree.hidesTags);
      const taken = cleanup.steps.filter((step) => holds(step) && isOpen(step));
      // The user took these out of the holding folder by hand, so their earlier removal no longer counts.
      const overtaken = release(cleanups, taken, 'left');
      await this.journal.save([...overtaken, cleanup]);
      await this.complete([...cleanups, cleanup]);
      const spent = cleanups.slice(0, -HISTORY).filter(({ steps }) => !steps.some(canUndo));
      await this.journal.forget(spent.map(({ id }) => id));
      return cleanup.id;
    });
  }

  /** Undoes a clean-up, or only what it did to these bookmarks. */
  undo(cleanupId: number, targetIds?: string[]): Promise<UndoResult> {
    return this.inTurn(async (cleanups) => {
      const cleanup = cleanups.find(({ id }) => id === cleanupId);
      if (!cleanup) throw new Error('This clean-up is no longer in the journal.');
      const only = targetIds && new Set(targetIds);
      const wanted = cleanup.steps.filter(({ target }) => only?.has(target.id) ?? true);
      markForUndo(cleanups, cleanup, wanted, await this.places());
      const marked = cleanups.flatMap(({ steps }) => steps.filter(isOpen));
      await this.journal.save(cleanups.filter((each) => has(each, 'undoing')));
      await this.complete(cleanups);
      const undone = marked.filter(({ status }) => status === 'undone').length;
      return { undone, skipped: marked.length - undone };
    });
  }

  /** Completes what an interruption left. */
  finish(): Promise<void> {
    return this.inTurn(async () => {});
  }

  private inTurn<T>(work: (cleanups: Cleanup[]) => Promise<T>): Promise<T> {
    const turn = this.queue.then(async () => {
      const cleanups = await this.journal.all();
      await this.complete(cleanups);
      return work(cleanups);
    });
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** Newest first, so that a folder is back before the bookmarks whose removal emptied it. */
  private async complete(cleanups: Cleanup[]): Promise<void> {
    for (const cleanup of cleanups.filter(({ steps }) => steps.some(isOpen)).reverse()) {
      const save = (): Promise<void> => this.journal.save([cleanup]);
      if (has(cleanup, 'planned')) await applyCleanup(this.tree, cleanup, save);
      else await undoMarked(this.tree, cleanup, cleanups, save);
      await this.dropEmptyHoldings();
      const deleted = cleanup.steps.filter(({ action, status }) => action === 'delete' && status === 'done');
      await this.journal.save([...release(cleanups, deleted, 'deleted'), cleanup]);
    }
  }

  private async dropEmptyHoldings(): Promise<void> {
    for (const { node } of holdingFolders(await this.places())) {
      if (node.children?.length === 0) await this.tree.remove(node.id);
    }
  }

  private async places(): Promise<Places> {
    return placesOf(await this.tree.read());
  }
}

/** Ends the earlier steps that hold the targets of these. Returns the clean-ups that this changed. */
function release(cleanups: Cleanup[], steps: Cleanup['steps'], status: Status): Cleanup[] {
  const held = holdingSteps(cleanups);
  const earlier = steps.flatMap(({ target }) => held.get(target.id) ?? []);
  for (const { step } of earlier) step.status = status;
  return [...new Set(earlier.map(({ cleanup }) => cleanup))];
}

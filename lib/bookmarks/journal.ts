import type { Seen } from './scan';
import type { BookmarkTree, TreeNode } from './tree';

export interface Content {
  title: string;
  url: string;
}

export type Change =
  /** To the holding folder. A duplicate goes only while its `twin` stays. */
  | { action: 'remove'; target: Seen; twin?: Seen }
  | { action: 'rewrite'; target: Seen; to: Content }
  /** Out of the holding folder, for good. */
  | { action: 'delete'; target: Seen };

/** Why a change was not made. A folder is `occupied`; a duplicate is `alone` without its twin. */
const REFUSALS = ['changed', 'missing', 'protected', 'occupied', 'alone', 'failed'] as const;
export type Refusal = (typeof REFUSALS)[number];

/** `left` was changed by somebody else and stays as it is. `stuck` failed to go back and can be tried again. */
export type UndoStatus = 'undoing' | 'undone' | 'left' | 'stuck' | 'deleted';

export type Status = 'planned' | 'done' | Refusal | UndoStatus;

export type Step = Change & {
  status: Status;
  /** The browser's words, if it refused. */
  error?: string;
  /** A rewrite that puts a new bookmark in the original's place, and the original in the holding folder. */
  keepsOriginal?: true;
  /** The id of that new bookmark. */
  standIn?: string;
};

export type FolderMark = Pick<TreeNode, 'id' | 'title' | 'dateAdded'>;

/** A folder that a clean-up takes something from. */
export interface Source {
  /** From the top down to the folder itself. */
  path: FolderMark[];
  /** The ids of its children, with those that earlier clean-ups took where they would go back. */
  order: string[];
}

export type CleanupKind = 'remove' | 'duplicates' | 'folders' | 'repair' | 'archive' | 'edit' | 'delete';

export interface Cleanup {
  id: number;
  at: number;
  kind: CleanupKind;
  /** In the order in which they are made. */
  steps: Step[];
  /** By folder id. */
  sources: Record<string, Source>;
  /** The ids of the holding folders that it used, which outlast a renaming. */
  holdings: string[];
}

export interface UndoResult {
  undone: number;
  skipped: number;
}

export interface Journal {
  /** Oldest first. */
  all(): Promise<Cleanup[]>;
  /** Writes all of them or none. */
  save(cleanups: Cleanup[]): Promise<void>;
  forget(ids: number[]): Promise<void>;
}

/** Whether a step, once made, has its target in a holding folder. */
export const holds = (step: Step): boolean => step.action === 'remove' || step.keepsOriginal === true;

export const canUndo = ({ action, status }: Step): boolean =>
  action !== 'delete' && (status === 'done' || status === 'stuck');

export const isRefused = ({ status }: Step): boolean => REFUSALS.some((refusal) => refusal === status);

export const isOpen = ({ status }: Step): boolean => status === 'planned' || status === 'undoing';

/** The steps that have something in a holding folder, by its id. */
export const holdingSteps = (cleanups: Cleanup[]): Map<string, { step: Step; cleanup: Cleanup }> =>
  new Map(
    cleanups.flatMap((cleanup) =>
      cleanup.steps.filter((step) => holds(step) && canUndo(step)).map((step) => [step.target.id, { step, cleanup }]),
    ),
  );

const CHECKPOINTS = 25;
const MIN_STRETCH = 20;

/**
 * Makes each step and records its status, or the fallback if the browser refuses. The journal is written only now and
 * then, so `make` must recognise a step that was made but not recorded.
 */
export async function makeSteps(
  tree: BookmarkTree,
  steps: Step[],
  make: (step: Step) => Promise<Status>,
  fallback: Status,
  checkpoint: () => Promise<void>,
): Promise<void> {
  const stretch = Math.max(MIN_STRETCH, Math.ceil(steps.length / CHECKPOINTS));
  for (const [index, step] of steps.entries()) {
    if (index > 0 && index % stretch === 0) await checkpoint();
    try {
      step.status = await make(step);
      step.error = undefined;
    } catch (cause) {
      // A worker that is being stopped has every call rejected. This one then throws, and the step stays open.
      await tree.get(step.target.id);
      step.status = fallback;
      step.error = cause instanceof Error ? cause.message : String(cause);
    }
  }
}

import type { UndoResult } from './journal';
import type { CleanupRequest } from './plan';

/** What pages may ask of the background about the browser's bookmarks. */
export interface BookmarkCommands {
  /** Checks these folders, or everything. Resolves to the run's id. */
  checkBookmarks(folderIds?: string[]): Promise<number>;
  /** Resolves to the clean-up's id in the journal, when each change has an outcome. */
  cleanUpBookmarks(request: CleanupRequest): Promise<number>;
  /** Undoes a clean-up, or only what it did to these bookmarks. */
  undoCleanup(cleanupId: number, targetIds?: string[]): Promise<UndoResult>;
  /** Completes a clean-up or an undo that was interrupted. */
  finishCleanups(): Promise<void>;
}

import { journal } from '../db/bookmarks';
import { browserTree } from '../platform/bookmarks';
import { serve } from '../platform/messages';
import type { Runs } from '../scan/commands';
import { startBookmarkCheck } from './check';
import { Cleaner } from './cleaner';
import type { BookmarkCommands } from './commands';

export function serveBookmarks(runs: Runs): void {
  const cleaner = new Cleaner(browserTree, journal);
  serve<BookmarkCommands>({
    checkBookmarks: (folderIds) => startBookmarkCheck(runs, { folderIds }),
    cleanUpBookmarks: (request) => cleaner.cleanUp(request),
    undoCleanup: (cleanupId, targetIds) => cleaner.undo(cleanupId, targetIds),
    finishCleanups: () => cleaner.finish(),
  });
  cleaner.finish().catch(console.error);
}

import { serve } from '../platform/messages';
import type { Runs } from '../scan/commands';
import { startBookmarkCheck } from './check';
import type { BookmarkCommands } from './commands';

export function serveBookmarks(runs: Runs): void {
  serve<BookmarkCommands>({ checkBookmarks: (folderIds) => startBookmarkCheck(runs, { folderIds }) });
}

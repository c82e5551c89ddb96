import { saveScan } from '../db/bookmarks';
import type { RunRequest } from '../model/run';
import { browserTree } from '../platform/bookmarks';
import { t } from '../platform/i18n';
import type { RunCommands } from '../scan/commands';
import { seenOf } from './scan';
import { seedsOf } from './seeds';
import { placesOf, placesWithin, shortTitle } from './tree';

export interface CheckOptions extends Pick<RunRequest, 'scheduled' | 'settings'> {
  /** Everything, if there are none. */
  folderIds?: string[];
}

/** Starts a check of the browser's own bookmarks, and resolves to the run's id. */
export async function startBookmarkCheck(runs: RunCommands, options: CheckOptions = {}): Promise<number> {
  const { scheduled, settings } = options;
  const folderIds = options.folderIds?.length ? options.folderIds : undefined;
  const places = placesOf(await browserTree.read());
  const names = folderIds?.flatMap((id) => places.get(id)?.node.title ?? []);
  if (names?.length === 0) throw new Error(t('bookmarks_foldersGone'));
  const title = shortTitle(names?.join(', ') ?? t('bookmarks_all'));
  const chosen = placesWithin(places, folderIds).filter(({ node }) => node.url !== undefined);
  const runId = await runs.startRun({ kind: 'bookmarks', title, seeds: seedsOf(chosen), scheduled, settings });
  await saveScan({ runId, folderIds, bookmarks: chosen.map(({ node }) => seenOf(node)) });
  return runId;
}

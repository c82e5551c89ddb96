import { signal } from '@preact/signals';
import type { BookmarkCommands } from '../../lib/bookmarks/commands';
import { deletionsOf, heldExport, heldNodes } from '../../lib/bookmarks/held';
import { type Change, type Cleanup, type CleanupKind, isRefused } from '../../lib/bookmarks/journal';
import { countBookmarks, isDrastic } from '../../lib/bookmarks/plan';
import { HOLDING_TITLE, type Places, placesOf } from '../../lib/bookmarks/tree';
import { getCleanup, journal } from '../../lib/db/bookmarks';
import { browserTree } from '../../lib/platform/bookmarks';
import { t } from '../../lib/platform/i18n';
import { client } from '../../lib/platform/messages';
import { saveFileSurely } from '../../lib/platform/sure-download';
import { confirm } from '../ui/confirm';
import { plural } from '../ui/format';
import { href, navigate } from '../ui/router';
import { messageOf, toast } from '../ui/toast';

export const bookmarkCommands = client<BookmarkCommands>();

/** This page waits for a change to the bookmarks, and starts no other meanwhile. Buttons keep their focus. */
export const busy = signal(false);

export const historyHref = (cleanupId?: number): string => href('/bookmarks/history', { cleanup: cleanupId });

export async function startCheck(folderIds: string[] = []): Promise<void> {
  navigate(href(`/bookmarks/${await bookmarkCommands.checkBookmarks(folderIds)}`));
}

/** "Removed 12 bookmarks" */
export const summaryOf = ({ kind, steps }: Cleanup): string =>
  plural(`bookmarks_did_${kind}`, steps.filter((step) => step.status !== 'planned' && !isRefused(step)).length);

async function exclusively(work: () => Promise<void>): Promise<void> {
  if (busy.peek()) throw new Error(t('bookmarks_busy'));
  busy.value = true;
  try {
    await work();
  } finally {
    busy.value = false;
  }
}

const interrupted = (cause: unknown): never => {
  throw new Error(t('bookmarks_interrupted', messageOf(cause)));
};

const currentPlaces = async (): Promise<Places> => placesOf(await browserTree.read());

function tell(cleanupId: number, text: string, skipped: number, action?: Parameters<typeof toast>[1]): void {
  const details = { label: t('bookmarks_seeWhich'), run: () => navigate(historyHref(cleanupId)) };
  if (skipped > 0) toast(`${text}. ${plural('bookmarks_skipped', skipped)}`, details);
  else toast(text, action);
}

async function send(kind: CleanupKind, changes: Change[], confirmed: boolean): Promise<void> {
  const cleanup = await getCleanup(
    await bookmarkCommands.cleanUpBookmarks({ kind, changes, confirmed }).catch(interrupted),
  );
  if (!cleanup) return;
  const undoing = kind === 'delete' ? undefined : { label: t('ui_undo'), run: () => undo(cleanup.id) };
  tell(cleanup.id, summaryOf(cleanup), cleanup.steps.filter(isRefused).length, undoing);
}

export const cleanUp = (kind: CleanupKind, changes: Change[]): Promise<void> =>
  exclusively(async () => {
    const total = countBookmarks(await currentPlaces());
    const drastic = isDrastic(changes, total);
    const question = {
      title: t('bookmarks_drasticTitle', changes.length, total),
      body: t('bookmarks_drasticBody', HOLDING_TITLE),
      action: plural('bookmarks_do_remove', changes.length),
    };
    if (!drastic || (await confirm(question))) await send(kind, changes, drastic);
  });

export const undo = (cleanupId: number, targetIds?: string[]): Promise<void> =>
  exclusively(async () => {
    const { undone, skipped } = await bookmarkCommands.undoCleanup(cleanupId, targetIds).catch(interrupted);
    tell(cleanupId, plural('bookmarks_undid', undone), skipped);
  });

/** Deletes what the holding folders held when the user was asked, and only after its export is on disk. */
export const deleteForGood = (): Promise<void> =>
  exclusively(async () => {
    const places = await currentPlaces();
    const name = `linksweep-removed-${new Date().toISOString().slice(0, 10)}.html`;
    const count = heldNodes(places).filter(({ url }) => url !== undefined).length;
    const question = {
      title: count > 0 ? plural('bookmarks_deleteTitle', count) : t('bookmarks_deleteFoldersTitle'),
      body: `${t('bookmarks_deleteBody', name)} ${browserTree.hidesTags ? t('bookmarks_deleteLosesTags') : ''}`,
      action: t('bookmarks_deleteAction'),
      danger: true,
    };
    if (!(await confirm(question))) return;
    const file = new Blob([heldExport(places, await journal.all())], { type: 'text/html' });
    await saveFileSurely(name, file).catch((cause: unknown) => {
      throw new Error(t('bookmarks_exportFailed', messageOf(cause)));
    });
    await send('delete', deletionsOf(places), false);
  });

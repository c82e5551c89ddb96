import { bookmarkFileRequest, cleanedFile } from '../../lib/bookmarks/file-check';
import { linkUrl } from '../../lib/links/address';
import { saveFile } from '../../lib/platform/download';
import { t } from '../../lib/platform/i18n';
import { href, navigate } from '../ui/router';
import { runCommands } from '../ui/runs';
import type { RunSnapshot } from '../ui/useRunContents';

/** A file may hold passwords and is never stored, so after a reload the user chooses it again. */
let checked: { runId: number; bytes: Uint8Array } | undefined;

export const BOOKMARK_FILES = '.html,.htm,text/html';

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

export async function checkFile(file: File): Promise<void> {
  const bytes = await bytesOf(file);
  checked = { runId: await runCommands.startRun(bookmarkFileRequest(file.name, bytes)), bytes };
  navigate(href(`/bookmarks/${checked.runId}`));
}

export const hasFile = (runId: number): boolean => checked?.runId === runId;

export async function saveCleanedFile({ run, links }: RunSnapshot, chosenAgain?: File): Promise<void> {
  if (chosenAgain) {
    const { name } = chosenAgain;
    const bytes = await bytesOf(chosenAgain);
    const known = new Set(links.map(({ url }) => url));
    const found = bookmarkFileRequest(name, bytes).seeds?.flatMap((seed) => seed.links);
    if (!found?.some(({ url }) => known.has(linkUrl(url)))) throw new Error(t('bookmarks_otherFile', name));
    checked = { runId: run.id, bytes };
  }
  const cleanedName = `${run.title.replace(/\.html?$/i, '')}-cleaned.html`;
  if (checked) await saveFile(cleanedName, 'text/html', [cleanedFile(checked.bytes, [...links])]);
}

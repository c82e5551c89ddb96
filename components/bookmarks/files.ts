import { bookmarkFileRequest, cleanedFile } from '../../lib/bookmarks/file-check';
import { linkUrl } from '../../lib/links/address';
import { saveFile } from '../../lib/platform/download';
import { t } from '../../lib/platform/i18n';
import { href, navigate } from '../ui/router';
import { runCommands } from '../ui/runs';
import type { RunSnapshot } from '../ui/useRunContents';

/** A file may hold passwords and is never stored, so after a reload the user chooses it again. */
let checked: { runId: number; bytes: Uint8Array } | undefined;

function chooseFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.html,.htm,text/html' });
  return new Promise((resolve) => {
    for (const event of ['change', 'cancel']) input.addEventListener(event, () => resolve(input.files?.[0]));
    input.click();
  });
}

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

export async function checkFile(): Promise<void> {
  const file = await chooseFile();
  if (!file) return;
  const bytes = await bytesOf(file);
  checked = { runId: await runCommands.startRun(bookmarkFileRequest(file.name, bytes)), bytes };
  navigate(href(`/bookmarks/${checked.runId}`));
}

export const hasFile = (runId: number): boolean => checked?.runId === runId;

export async function saveCleanedFile({ run, links }: RunSnapshot): Promise<void> {
  if (checked?.runId !== run.id) {
    const file = await chooseFile();
    if (!file) return;
    const bytes = await bytesOf(file);
    const known = new Set(links.map(({ url }) => url));
    const found = bookmarkFileRequest(file.name, bytes).seeds?.flatMap((seed) => seed.links);
    if (!found?.some(({ url }) => known.has(linkUrl(url)))) throw new Error(t('bookmarks_otherFile', file.name));
    checked = { runId: run.id, bytes };
  }
  const name = `${run.title.replace(/\.html?$/i, '')}-cleaned.html`;
  await saveFile(name, 'text/html', [cleanedFile(checked.bytes, [...links])]);
}

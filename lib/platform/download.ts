/** Long enough for somebody to choose a folder, after which the browser may free the file. */
const KEEP_MS = 10 * 60_000;

/** Hands a file to the browser's downloads. Each chunk leaves the page's memory as it comes. For pages only. */
export async function saveFile(
  name: string,
  type: string,
  chunks: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  const parts: Blob[] = [];
  for await (const chunk of chunks) parts.push(new Blob([chunk]));
  const file = new Blob(parts, { type });
  // A blob for which the browser had no room fails only when it is read.
  await file.slice(-1).arrayBuffer();
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

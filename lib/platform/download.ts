type Chunks = Iterable<string> | AsyncIterable<string>;
type Bytes = Uint8Array<ArrayBuffer>;

/** Long enough for somebody to choose a folder, after which the file may be freed. */
const KEEP_MS = 10 * 60_000;

/** Chromium may refuse blobs past 500 MB in all, so a longer file goes through the extension's private disk. */
const MOST_IN_MEMORY = 32 * 2 ** 20;

const PREFIX = 'download-';

/** Also clears away what a page left that was closed too early to do so. */
async function scratchFile(): Promise<{ handle: FileSystemFileHandle; remove: () => Promise<void> }> {
  const folder = await navigator.storage.getDirectory();
  // One that is still being written cannot be removed, and should not be.
  const remove = (name: string): Promise<void> => folder.removeEntry(name).catch(() => undefined);
  for await (const name of folder.keys())
    if (name.startsWith(PREFIX) && Number(name.slice(PREFIX.length)) < Date.now() - KEEP_MS) await remove(name);
  const handle = await folder.getFileHandle(PREFIX + Date.now(), { create: true });
  return { handle, remove: () => remove(handle.name) };
}

async function onDisk(start: Bytes[], rest: AsyncIterable<Bytes>): Promise<Blob> {
  const { handle, remove } = await scratchFile();
  const writer = await handle.createWritable();
  try {
    for (const chunk of start.splice(0)) await writer.write(chunk);
    for await (const chunk of rest) await writer.write(chunk);
    await writer.close();
  } catch (cause) {
    await writer.abort().finally(remove);
    throw cause;
  }
  setTimeout(remove, KEEP_MS);
  return handle.getFile();
}

/** A string that was put together from many pieces takes many times the room of its bytes. */
async function* encoded(chunks: Chunks): AsyncIterable<Bytes> {
  const encoder = new TextEncoder();
  for await (const chunk of chunks) yield encoder.encode(chunk);
}

/** The chunks as one file, of any size, which lasts for some minutes. */
async function collect(chunks: Chunks): Promise<Blob> {
  const stream = encoded(chunks);
  const parts: Bytes[] = [];
  let length = 0;
  for await (const chunk of stream) {
    parts.push(chunk);
    length += chunk.length;
    if (length > MOST_IN_MEMORY) return await onDisk(parts, stream);
  }
  return new Blob(parts);
}

/** Hands a file to the browser's downloads. For pages only. */
export async function saveFile(name: string, type: string, chunks: Chunks): Promise<void> {
  const file = await collect(chunks);
  const href = URL.createObjectURL(file.slice(0, file.size, type));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

import { refuseLarge } from './limits';

/** Fed in small pieces, since one piece may unpack to a thousand times its size before we see any of it. */
const PIECE = 16_384;

function piecesOf(bytes: Uint8Array): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(start, start + PIECE));
      start += PIECE;
    },
  });
}

/** Unpacks gzip and passes other bytes through. Throws past the size limit, and for a damaged file. */
export async function unpackSitemap(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const reader = piecesOf(bytes).pipeThrough(new DecompressionStream('gzip')).getReader();
  const damaged = (): never => {
    throw new Error('The sitemap cannot be unpacked. It may have been cut short.');
  };
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (;;) {
    const { value } = await reader.read().catch(damaged);
    if (!value) return new Uint8Array(await new Blob(parts).arrayBuffer());
    size += value.length;
    refuseLarge('The unpacked sitemap', size);
    parts.push(value);
  }
}

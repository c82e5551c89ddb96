import type { PageCommands } from '../../page/commands';
import { client } from '../../platform/messages';
import { exportRun } from '../../report/export';
import type { ExportOptions } from '../../report/formats';
import type { RunCommands } from '../../scan/commands';
import type { WatchCommands } from '../../watch/commands';
import { queries } from './queries';
import { streams } from './streams';

const CHUNKS_A_BLOB = 6;

const blobs = {
  /** In pieces, since the browser holds no blob of the size of a large report. */
  async *report(runId: number, options: ExportOptions): AsyncIterable<Blob> {
    const encoder = new TextEncoder();
    let chunks: Uint8Array<ArrayBuffer>[] = [];
    for await (const chunk of exportRun(runId, options)) {
      if (chunks.push(encoder.encode(chunk)) < CHUNKS_A_BLOB) continue;
      yield new Blob(chunks);
      chunks = [];
    }
    yield new Blob(chunks);
  },
};

/** What the command line can call in the extension's `cli.html`. */
export const bridge = { background: client<RunCommands & PageCommands & WatchCommands>(), queries, streams, blobs };

/** As the command line sees it: blobs arrive as their bytes. */
export interface Bridge extends Omit<typeof bridge, 'blobs'> {
  blobs: { report(...args: Parameters<typeof blobs.report>): AsyncIterable<Uint8Array> };
}

import type { PageCommands } from '../../page/commands';
import { client } from '../../platform/messages';
import { exportRun } from '../../report/export';
import type { ExportOptions } from '../../report/formats';
import type { RunCommands } from '../../scan/commands';
import type { WatchCommands } from '../../watch/commands';
import { queries } from './queries';
import { streams } from './streams';

const blobs = {
  async report(runId: number, options: ExportOptions): Promise<Blob> {
    const parts: Blob[] = [];
    for await (const chunk of exportRun(runId, options)) parts.push(new Blob([chunk]));
    return new Blob(parts);
  },
};

/** What the command line can call in the extension's `cli.html`. */
export const bridge = { background: client<RunCommands & PageCommands & WatchCommands>(), queries, streams, blobs };

/** As the command line sees it: a blob arrives as its bytes, in chunks. */
export interface Bridge extends Omit<typeof bridge, 'blobs'> {
  blobs: { report(...args: Parameters<typeof blobs.report>): AsyncIterable<Uint8Array> };
}

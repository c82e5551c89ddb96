import type { PageCommands } from '../../page/commands';
import { client } from '../../platform/messages';
import type { RunCommands } from '../../scan/commands';
import type { WatchCommands } from '../../watch/commands';
import { queries } from './queries';
import { streams } from './streams';

/** What the command line can call in the extension's `cli.html`. */
export const bridge = { background: client<RunCommands & PageCommands & WatchCommands>(), queries, streams };

export type Bridge = typeof bridge;

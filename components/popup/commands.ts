import type { Run } from '../../lib/model/run';
import type { PageCommands } from '../../lib/page/commands';
import { client } from '../../lib/platform/messages';
import { openOptions } from '../../lib/platform/tabs';
import { attempt } from '../ui/toast';

export const pageCommands = client<PageCommands>();

export const reportRoute = ({ id, kind }: Pick<Run, 'id' | 'kind'>): string =>
  kind === 'bookmarks' ? `/bookmarks/${id}` : `/run/${id}`;

/** Firefox leaves a popup open when a new tab takes the focus. */
export async function leaveFor(route: string): Promise<void> {
  if (await attempt(() => openOptions(route))) window.close();
}

import { database } from './database';

/** What runs leave behind beside themselves. The user's own choices and the bookmarks' undo journal are not that. */
export async function eraseTraces(): Promise<void> {
  await Promise.all([database.table('histories').clear(), database.hosts.clear()]);
}

import type { Browser } from './browser';
import { interruption } from './interrupt';

/** Shows an address, and resolves when the user has closed the last tab, quit the browser or pressed Ctrl-C. */
export async function showUntilClosed({ connection, exited }: Browser, url: string): Promise<void> {
  await connection.send('Target.createTarget', { url, newWindow: true });
  const tabs = new Set<string>();
  const closed = Promise.race([
    interruption(),
    exited,
    new Promise<void>((done) => {
      connection.on('Target.targetCreated', ({ targetInfo }) => tabs.add(targetInfo.targetId));
      connection.on('Target.targetDestroyed', ({ targetId }) => tabs.delete(targetId) && tabs.size === 0 && done());
    }),
  ]);
  await connection.send('Target.setDiscoverTargets', { discover: true, filter: [{ type: 'page' }] });
  await closed;
}

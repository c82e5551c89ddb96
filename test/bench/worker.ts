import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBrowser } from '../../lib/cli/browser';
import { openTarget } from '../../lib/cli/extension';
import { temporaryFolder } from '../support/command-line';

/** The extension in a browser with no debugger on its worker until one is asked for, since that slows each request. */
export async function bareExtension() {
  const folder = temporaryFolder();
  mkdirSync(folder.path('scratch'));
  const flags = [
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*',
    '--no-proxy-server',
    '--ignore-certificate-errors',
    // The heap of a user's browser, and not the command line's larger one.
    '--js-flags=',
  ];
  const browser = await startBrowser({ profile: folder.path('profile'), scratch: folder.path('scratch'), flags });
  const { connection } = browser;
  const { id } = await connection.send('Extensions.loadUnpacked', { path: resolve('.output/chrome-mv3') });

  async function open(url: string) {
    const { session } = await openTarget(connection, { url });
    await sleep(1000);
    return async (expression: string) => {
      const { result, exceptionDetails } = await session.send('Runtime.evaluate', {
        expression,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
      return result.value;
    };
  }
  const inBridge = await open(`chrome-extension://${id}/cli.html`);

  return {
    open,
    send: (command: string, argument: unknown) => inBridge(`bridge.background.${command}(${JSON.stringify(argument)})`),
    base: `chrome-extension://${id}/`,
    /** Resolves to the run when it has ended. */
    run: (request: object) =>
      inBridge(`bridge.background.startRun(${JSON.stringify(request)}).then(async (id) => {
        for await (const run of bridge.streams.states(id)) if (run.state !== 'running') return run;
      })`),
    async worker() {
      const { targetInfos } = await connection.send('Target.getTargets');
      return connection.createSession(
        targetInfos.find(({ type, url }) => type === 'service_worker' && url.includes(id)),
      );
    },
    async [Symbol.asyncDispose]() {
      await browser.close();
      browser.kill();
      folder[Symbol.dispose]();
    },
  };
}

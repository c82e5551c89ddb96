import { fileURLToPath } from 'node:url';
import type { Protocol } from 'puppeteer-core';
import type { CDPSession } from 'puppeteer-core/internal/api/CDPSession.js';
import type { Connection } from 'puppeteer-core/internal/cdp/Connection.js';
import type { Bridge } from './bridge/bridge';

/** Beside the folder of the built command line. */
export const EXTENSION_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../chrome-mv3', import.meta.url));

const CHUNK_BYTES = 4 * 2 ** 20;

const LOADED = `new Promise((done) => document.readyState === 'complete' ? done() : addEventListener('load', done))`;

export async function openTarget(
  connection: Connection,
  request: Protocol.Target.CreateTargetRequest,
): Promise<{ targetId: string; session: CDPSession }> {
  const { targetId } = await connection.send('Target.createTarget', request);
  const { targetInfo } = await connection.send('Target.getTargetInfo', { targetId });
  return { targetId, session: await connection.createSession(targetInfo) };
}

function resultOf({ result, exceptionDetails }: Protocol.Runtime.EvaluateResponse): Protocol.Runtime.RemoteObject {
  if (!exceptionDetails) return result;
  const description = exceptionDetails.exception?.description ?? exceptionDetails.text;
  throw new Error(description.replace(/^\w*Error: /, '').replace(/\n\s+at .*/s, ''));
}

/** One of the bridge page's objects, called from here. Arguments and results travel as JSON. */
function remote<Name extends keyof Bridge>(
  name: Name,
  run: (expression: string) => Promise<unknown> | AsyncIterable<unknown>,
): Bridge[Name] {
  // A string is parsed much faster than the same value as a literal.
  const literal = (value: unknown): string =>
    value === undefined ? 'undefined' : `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
  return new Proxy({} as Bridge[Name], {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        run(`bridge.${name}.${method}(${args.map(literal).join()})`),
  });
}

/** Resolves to the extension's origin. */
export async function installExtension(connection: Connection): Promise<string> {
  const { id } = await connection.send('Extensions.loadUnpacked', { path: EXTENSION_FOLDER }).catch((error: Error) => {
    throw new Error(`The browser did not load the extension in ${EXTENSION_FOLDER}. ${error.message}`);
  });
  return `chrome-extension://${id}`;
}

/** Installs the extension, and opens the page through which it takes commands. */
export async function openBridge(connection: Connection): Promise<Bridge> {
  const origin = await installExtension(connection);
  const { session } = await openTarget(connection, { url: `${origin}/cli.html` });
  // A call to a crashed page is never answered, unless the session ends.
  session.on('Inspector.targetCrashed', () => session.detach().catch(() => {}));
  await new Promise((done, fail) => {
    session.on('Runtime.executionContextCreated', ({ context }) => context.origin === origin && done(undefined));
    session.send('Runtime.enable').catch(fail);
  });

  const options = { awaitPromise: true, returnByValue: true };
  const call = async (expression: string): Promise<unknown> =>
    resultOf(await session.send('Runtime.evaluate', { expression, ...options })).value;

  async function* stream(expression: string): AsyncIterable<unknown> {
    const { objectId } = resultOf(await session.send('Runtime.evaluate', { expression }));
    const next = { objectId, functionDeclaration: 'function () { return this.next(); }', ...options };
    for (;;) {
      const step: IteratorResult<unknown> = resultOf(await session.send('Runtime.callFunctionOn', next)).value;
      if (step.done) return;
      yield step.value;
    }
  }

  /** Bytes cross at a third of the cost of strings. The page makes the next blob while one is read. */
  async function* readBlobs(expression: string): AsyncIterable<Uint8Array> {
    const source = resultOf(await session.send('Runtime.evaluate', { expression })).objectId;
    const functionDeclaration = 'async function () { return (await this.next()).value; }';
    const next = (): Promise<Protocol.Runtime.CallFunctionOnResponse> =>
      session.send('Runtime.callFunctionOn', { objectId: source, functionDeclaration, awaitPromise: true });
    for (let coming = next(); ; ) {
      const { objectId } = resultOf(await coming);
      if (!objectId) return;
      const handle = `blob:${(await session.send('IO.resolveBlob', { objectId })).uuid}`;
      coming = next();
      // A failure is told when its turn comes.
      coming.catch(() => {});
      for (let isRead = false; !isRead; ) {
        const { data, base64Encoded, eof } = await session.send('IO.read', { handle, size: CHUNK_BYTES });
        yield Buffer.from(data, base64Encoded ? 'base64' : 'utf8');
        isRead = eof;
      }
      await Promise.all([session.send('IO.close', { handle }), session.send('Runtime.releaseObject', { objectId })]);
    }
  }

  await call(`${LOADED}.then(() => navigator.serviceWorker.ready).then(() => {})`);
  return {
    background: remote('background', call),
    queries: remote('queries', call),
    streams: remote('streams', stream),
    blobs: remote('blobs', readBlobs),
  };
}

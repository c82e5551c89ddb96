import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { messageOf } from './terminal';

export type Content = Iterable<string> | AsyncIterable<Uint8Array>;

/** Stands for standard input or output. */
export const STANDARD = '-';

/** Puts the file's name before what went wrong with it. */
function about<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw new Error(`${path}: ${cause ?? messageOf(error)}`);
  }
}

export const readBytes = (path: string): Uint8Array => about(path, () => readFileSync(path === STANDARD ? 0 : path));

export function readText<T>(path: string, parse: (text: string) => T): T {
  const bytes = readBytes(path);
  return about(path, () => parse(legacyHookDecode(bytes)));
}

/** False for a pipe or a device, which can be written only once. */
export const isReplaceable = (path: string): boolean =>
  path !== STANDARD && !path.startsWith('/dev/') && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true);

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].filter(existsSync).map((path) => statSync(path, { bigint: true }));
  return first && second ? first.dev === second.dev && first.ino === second.ino : resolve(a) === resolve(b);
}

/** Fails now, and not after an hour's run, if the file cannot or must not be written. */
export function checkWritable(path: string, others: string[]): void {
  if (path === STANDARD) return;
  about(path, () => {
    if (others.some((other) => isSameFile(path, other))) throw new Error('This command uses that file already.');
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('This is a folder.');
    if (isReplaceable(path)) accessSync(dirname(path), constants.W_OK);
  });
}

/** A file is replaced whole or not at all. */
export async function write(path: string, content: Content): Promise<void> {
  if (path === STANDARD) {
    for await (const chunk of content) await new Promise((done) => process.stdout.write(chunk, done));
    return;
  }
  if (!isReplaceable(path)) return pipeline(content, createWriteStream(path, { flags: 'a' }));
  const earlier = statSync(path, { throwIfNoEntry: false });
  const target = earlier ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.part`;
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  await pipeline(content, createWriteStream(draft, { mode: earlier?.mode }));
  await rename(draft, target);
  process.off('exit', discard);
}

export const print = (text: string): Promise<void> => write(STANDARD, [text]);

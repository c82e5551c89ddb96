import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { bin } from '../../package.json';
import { RESOLVER_RULES } from './extension';

const TEST_NAMES_ONLY = [`--browser-arg=${RESOLVER_RULES}`, '--browser-arg=--no-proxy-server'];

/** Starts the built command line. `wrapper` is a program to start it through. */
export function start(args: string[], { env = {}, input = '', wrapper = [] as string[], file = bin.linksweep } = {}) {
  const [program, ...rest] = [...wrapper, process.execPath, resolve(file), ...TEST_NAMES_ONLY, ...args];
  const child = spawn(program, rest, { env: { ...process.env, ...env } });
  child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = async () => {
    child.kill();
    await ended;
  };
  return { child, ended, [Symbol.asyncDispose]: stop };
}

export const linksweep = (...call: Parameters<typeof start>) => start(...call).ended;

/** Runs a command for its JSON report. `reasons` has each link's reason by its path. */
export async function reportOf(args: string[], options?: Parameters<typeof start>[1]) {
  const result = await linksweep([...args, '--format', 'json'], options);
  if (!result.stdout) throw new Error(result.stderr);
  const report = JSON.parse(result.stdout);
  const reasons = Object.fromEntries(
    report.links.map(({ url, reason }) => [url.replace(/^\w+:\/\/[^/]*/, ''), reason]),
  );
  return { ...result, ...report, reasons };
}

export function temporaryFolder() {
  const root = mkdtempSync(join(tmpdir(), 'cli-test-'));
  const path = (name: string) => join(root, name);
  const write = (name: string, content: string | Uint8Array) => {
    writeFileSync(path(name), content);
    return path(name);
  };
  return { root, path, write, [Symbol.dispose]: () => rmSync(root, { recursive: true, force: true }) };
}

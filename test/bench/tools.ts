import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { bin } from '../../package.json';

export interface Result {
  wallMs: number;
  /** Linksweep's own `durationMs`: without the browser's start and the writing of the report. */
  runMs?: number;
  /** The addresses that the tool reports as faulty. */
  faulty: string[];
  links?: { url: string; verdict: string; checkedAt?: string }[];
}

export type Tool = (args: string[], outputFile: string) => Promise<Result>;

const PEERS = resolve('.output/peers');
const LOOPBACK_ONLY = [
  '--browser-arg=--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.*',
  '--browser-arg=--no-proxy-server',
  '--browser-arg=--ignore-certificate-errors',
];

async function timed(program: string, args: string[], outputFile: string, path = process.env.PATH) {
  const output = openSync(outputFile, 'w');
  const start = performance.now();
  await once(
    spawn(program, args, { stdio: ['ignore', output, 'ignore'], env: { PATH: path, HOME: process.env.HOME } }),
    'exit',
  );
  const wallMs = performance.now() - start;
  closeSync(output);
  return { wallMs, report: JSON.parse(readFileSync(outputFile, 'utf8')) };
}

export const linksweep: Tool = async (args, outputFile) => {
  const { wallMs, report } = await timed(
    process.execPath,
    [bin.linksweep, ...args, '--format', 'json', ...LOOPBACK_ONLY],
    outputFile,
  );
  const faulty = report.links.filter(({ verdict }) => verdict === 'broken' || verdict === 'suspect');
  return { wallMs, runMs: report.run.durationMs, faulty: faulty.map(({ url }) => url), links: report.links };
};

/** Installs a peer under .output, once. Undefined if it cannot be had. */
function peer(name: string, install: string[][], faultsIn: (report) => string[], extra: string[]): Tool | undefined {
  const path = [join(PEERS, 'conda/bin'), join(PEERS, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const find = () =>
    path
      .split(delimiter)
      .map((folder) => join(folder, name))
      .find(existsSync);
  try {
    for (const [program, ...args] of find() ? [] : install) execFileSync(program, args, { stdio: 'ignore' });
    console.log(`${name}: ${execFileSync(find(), ['--version'], { encoding: 'utf8', env: { PATH: path } }).trim()}`);
  } catch {
    console.log(`${name} is missing, and is skipped.`);
    return undefined;
  }
  return async (args, outputFile) => {
    const { wallMs, report } = await timed(find(), [...args, ...extra], outputFile, path);
    return { wallMs, faulty: faultsIn(report) };
  };
}

const CONDA = [
  'micromamba',
  'create',
  '-y',
  '-p',
  join(PEERS, 'conda'),
  '-c',
  'conda-forge',
  'lychee',
  'nodejs>=22,<25',
];

export const findPeers = () => ({
  lychee: peer(
    'lychee',
    [CONDA],
    (report) =>
      Object.values(report.error_map)
        .flat()
        .map(({ url }) => url),
    ['--format', 'json', '--no-progress'],
  ),
  linkinator: peer(
    'linkinator',
    [['npm', 'install', '--prefix', PEERS, 'linkinator@8']],
    (report) => report.links.filter(({ state }) => state === 'BROKEN').map(({ url }) => url),
    ['--format', 'json', '--allow-insecure-certs', '--skip', '^(?!https?://(127\\.|localhost))'],
  ),
});

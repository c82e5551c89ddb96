// This folder runs on a fresh clone, so it is plain JavaScript and imports no package.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findBrowser, findFirefox, findProgram } from '../find-browser.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const SOURCE_FOLDERS = ['lib', 'components', 'entrypoints', 'public'];
const SOURCE_FILES = ['package.json', 'package-lock.json', 'wxt.config.ts'];

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

const project = readJson('package.json');

export const COMMAND_LINE = join(ROOT, project.bin.linksweep);

/** @type {(message: string) => never} */
export function giveUp(message) {
  console.error(`linksweep: ${message}`);
  process.exit(2);
}

/**
 * Standard output is for the report, so a command's output is shown only if it fails, or if `shown`.
 * @type {(command: string[], shown?: boolean) => boolean}
 */
export function succeeds([program = '', ...args], shown = false) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: shown ? 'inherit' : 'pipe',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    shell: process.platform === 'win32',
    maxBuffer: Infinity,
  });
  if (status !== 0) process.stderr.write(`${stdout ?? ''}${stderr ?? ''}`);
  return status === 0;
}

export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) giveUp(`Node 20.19 or newer is needed; this is ${process.version}.`);
  const locked = readJson('package-lock.json').packages;
  const isComplete = Object.keys(project.devDependencies)
    .map((name) => `node_modules/${name}`)
    .every((path) => existsSync(join(ROOT, path)) && readJson(`${path}/package.json`).version === locked[path].version);
  if (isComplete) return;
  console.error('Installing packages with npm ci.');
  // A global install from a git address hands its settings down to this one.
  const here = ['--global=false', '--location=project', '--prefix=.'];
  if (!succeeds(['npm', 'ci', ...here, '--include=dev', '--ignore-scripts', '--no-audit']))
    giveUp('The packages could not be installed.');
}

/** @type {(name: string) => void} */
function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return;
  // Ubuntu's browser packages only point to snaps.
  if (!existsSync('/etc/os-release') || !/^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))) return;
  console.error(`Installing Debian's ${name} package with apt-get.`);
  succeeds(['apt-get', 'update', '-qq']);
  succeeds(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', name]);
}

export function ensureChromium() {
  if (process.env.LINKSWEEP_BROWSER || findBrowser()) return;
  installFromDebian('chromium');
  if (findBrowser()) return;
  console.error('Downloading Chromium with Playwright.');
  succeeds(['npx', '--no', 'playwright-core', 'install', 'chromium', '--no-shell']);
  if (findBrowser()) return;
  giveUp('Install Chromium (on Debian: sudo apt install chromium) or Google Chrome, or set LINKSWEEP_BROWSER to one.');
}

export function ensureFirefox() {
  if (!findFirefox()) installFromDebian('firefox-esr');
  if (!findFirefox())
    console.error('Firefox is not installed, so its tests are SKIPPED. Install firefox-esr to run them.');
}

/** @type {() => boolean} */
function isBuilt() {
  if (!existsSync(COMMAND_LINE)) return false;
  const builtAt = statSync(COMMAND_LINE).mtimeMs;
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  return [...sources, ...SOURCE_FILES].every((path) => statSync(join(ROOT, path)).mtimeMs < builtAt);
}

export function ensureBuild() {
  if (isBuilt()) return;
  console.error('Building.');
  if (!succeeds(['npm', 'run', 'build'])) giveUp('The build failed.');
}

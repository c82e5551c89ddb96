// Plain JavaScript without packages, because `npm start` and `npm test` need it before anything is installed.
import { accessSync, constants, existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const { env, platform } = process;
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** @type {(app: string) => string} */
const inMacApp = (app) => `${app}.app/Contents/MacOS/${app}`;

/** @type {(folders: (string | undefined)[], files: string[]) => string[]} */
const within = (folders, files) =>
  files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));

/** @type {(folder: string, prefix: string) => string[]} */
const children = (folder, prefix) =>
  within([folder], existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(prefix)) : []);

/** @type {(path: string) => boolean} */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @type {() => string[]} */
function usualPlaces() {
  if (platform === 'darwin') return within(['/Applications', join(homedir(), 'Applications')], MAC_APPS.map(inMacApp));
  if (platform === 'win32') return within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS);
  return within(['/usr/bin', '/usr/local/bin', '/snap/bin', '/opt/google/chrome'], NAMES);
}

/** @type {() => string[]} */
function playwrightDownloads() {
  const caches = [env.XDG_CACHE_HOME, join(homedir(), '.cache'), join(homedir(), 'Library/Caches'), env.LOCALAPPDATA];
  const builds = (env.PLAYWRIGHT_BROWSERS_PATH ? [env.PLAYWRIGHT_BROWSERS_PATH] : within(caches, ['ms-playwright']))
    .flatMap((cache) => children(cache, 'chromium-').sort().reverse())
    .flatMap((version) => children(version, 'chrome-'));
  return within(builds, ['chrome', 'chrome.exe', inMacApp('Google Chrome for Testing'), inMacApp('Chromium')]);
}

/**
 * A program by its path, or by its name on PATH.
 * @type {(name: string) => string | undefined}
 */
export const findProgram = (name) =>
  (/[\\/]/.test(name) ? [name] : within((env.PATH ?? '').split(delimiter), [name, `${name}.exe`])).find(isProgram);

/**
 * The named browser, or else any Chromium on this machine.
 * @type {(wanted?: string) => string | undefined}
 */
export function findBrowser(wanted = env.LINKSWEEP_BROWSER) {
  if (wanted) return findProgram(wanted);
  return NAMES.map(findProgram).find(Boolean) ?? [...usualPlaces(), ...playwrightDownloads()].find(isProgram);
}

/** @type {() => boolean} */
export const hasDisplay = () => platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);

/** @type {() => string | undefined} */
export const findFirefox = () =>
  ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'].map(findProgram).find(Boolean);

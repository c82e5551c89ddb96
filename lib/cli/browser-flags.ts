import { availableParallelism } from 'node:os';

/** Features that cost start-up time or contact the browser's maker. */
const UNWANTED_FEATURES = [
  'AutofillServerCommunication',
  'CertificateTransparencyComponentUpdater',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'SpareRendererForSitePerProcess',
  'Translate',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

const ALWAYS = [
  '--remote-debugging-pipe',
  '--enable-unsafe-extension-debugging',
  '--no-startup-window',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-breakpad',
  '--disable-component-extensions-with-background-pages',
  '--disable-component-update',
  '--component-updater=url-source=about:blank',
  '--disable-default-apps',
  '--disable-domain-reliability',
  '--disable-search-engine-choice-screen',
  '--disable-sync',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
  // The engine paces itself. The browser would hold its requests back for minutes after a few server errors.
  '--disable-extensions-http-throttling',
  // Cron has no keyring, and must read the cookies that were saved at a desktop.
  '--password-store=basic',
  '--use-mock-keychain',
];

/** More would push the worker off its core on a small machine. */
const COMPILER_THREADS = Math.max(1, availableParallelism() >> 1);

const SCRIPT_ENGINE = [
  // Megabytes. A heap that starts small is collected again and again in a run's first seconds.
  '--min-semi-space-size=32',
  '--initial-old-space-size=128',
  `--concurrent-turbofan-max-threads=${COMPILER_THREADS}`,
  `--concurrent-maglev-max-threads=${COMPILER_THREADS}`,
];

const HEADLESS = [
  '--headless',
  '--disable-gpu',
  '--mute-audio',
  '--window-size=1280,800',
  `--js-flags=${SCRIPT_ENGINE.join(' ')}`,
  // No switch stops the browser asking Google for signed-in accounts, but it refuses this port before any look-up.
  '--gaia-url=http://accounts.invalid:1',
];
const WANTED_FEATURES = [
  // Saves a hop between processes for every request.
  'NetworkServiceInProcess2',
  // The memory of one page serves the next, and is not handed back to the system in between.
  'PartitionAllocLargeEmptySlotSpanRing',
];

/** The browser heeds only the last flag of a name, so the user's features join ours. */
function features(flag: string, ours: string[], extra: string[]): string {
  const theirs = extra.filter((given) => given.startsWith(flag)).map((given) => given.slice(flag.length));
  return flag + [...ours, ...theirs].join();
}

export function browserFlags(profile: string, visible: boolean, extra: string[]): string[] {
  return [
    `--user-data-dir=${profile}`,
    ...ALWAYS,
    ...(visible ? [] : HEADLESS),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...extra,
    features('--disable-features=', UNWANTED_FEATURES, extra),
    features('--enable-features=', WANTED_FEATURES, extra),
  ];
}

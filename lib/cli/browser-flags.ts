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

const HEADLESS = [
  '--headless',
  '--disable-gpu',
  '--mute-audio',
  '--window-size=1280,800',
  // No switch stops the browser asking Google for signed-in accounts, but it refuses this port before any look-up.
  '--gaia-url=http://accounts.invalid:1',
];
const DISABLE = '--disable-features=';

export function browserFlags(profile: string, visible: boolean, extra: string[]): string[] {
  // The browser heeds only the last of these flags.
  const disabled = extra.filter((flag) => flag.startsWith(DISABLE)).map((flag) => flag.slice(DISABLE.length));
  return [
    `--user-data-dir=${profile}`,
    ...ALWAYS,
    ...(visible ? [] : HEADLESS),
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...extra,
    DISABLE + [...UNWANTED_FEATURES, ...disabled].join(),
  ];
}

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';

const manifestOf = (browser: string) => JSON.parse(readFileSync(`.output/${browser}-mv3/manifest.json`, 'utf8'));

const COMMON = {
  manifest_version: 3,
  name: 'Linksweep',
  description: '__MSG_extensionDescription__',
  version,
  default_locale: 'en',
  icons: Object.fromEntries([16, 32, 48, 96, 128].map((size) => [size, `icon/${size}.png`])),
  incognito: 'not_allowed',
  permissions: [
    'alarms',
    'bookmarks',
    'contextMenus',
    'cookies',
    'declarativeNetRequest',
    'downloads',
    'notifications',
    'scripting',
    'storage',
    'unlimitedStorage',
    'webNavigation',
    'webRequest',
  ],
  commands: { 'check-page': { suggested_key: { default: 'Alt+Shift+L' }, description: '__MSG_commandCheckPage__' } },
  content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
  action: { default_title: 'Linksweep', default_popup: 'popup.html' },
  options_ui: { open_in_tab: true, page: 'options.html' },
};

test("Chromium's manifest asks for this and no more", () => {
  expect(manifestOf('chrome')).toEqual({
    ...COMMON,
    host_permissions: ['http://*/*', 'https://*/*', 'file:///*'],
    background: { service_worker: 'background.js' },
    minimum_chrome_version: '128',
    key: expect.any(String),
  });
});

test("Firefox's manifest asks for this and no more", () => {
  expect(manifestOf('firefox')).toEqual({
    ...COMMON,
    host_permissions: ['<all_urls>'],
    background: { scripts: ['background.js'] },
    browser_specific_settings: {
      gecko: {
        id: 'linksweep@linksweep.invalid',
        strict_min_version: '142.0',
        data_collection_permissions: { required: ['none'] },
      },
    },
  });
});

test('the privacy page gives a reason for each permission, and for no other', () => {
  const [, table] = readFileSync('docs/privacy.md', 'utf8').split('## Permissions');
  const explained = [...table.matchAll(/^\|(.+?)\| *\w.*\|$/gm)].flatMap(([, names]) => names.match(/`.+?`/g) ?? []);
  const asked = ['chrome', 'firefox'].map(manifestOf).flatMap((own) => [...own.permissions, ...own.host_permissions]);
  expect(new Set(explained)).toEqual(new Set(asked.map((name) => `\`${name}\``)));
});

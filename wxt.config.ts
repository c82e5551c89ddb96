import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'wxt';

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  hooks: {
    'build:publicAssets': (_, assets) => {
      const areas = readdirSync('lib/text/en').map((name) => JSON.parse(readFileSync(`lib/text/en/${name}`, 'utf8')));
      assets.push({ relativeDest: '_locales/en/messages.json', contents: JSON.stringify(Object.assign({}, ...areas)) });
    },
  },
  manifest: ({ browser }) => ({
    name: 'Linksweep',
    description: '__MSG_extensionDescription__',
    default_locale: 'en',
    // Results are stored, and nothing from a private window may be.
    incognito: 'not_allowed',
    host_permissions: browser === 'firefox' ? ['<all_urls>'] : ['http://*/*', 'https://*/*', 'file:///*'],
    permissions: [
      'alarms',
      'bookmarks',
      'contextMenus',
      'cookies',
      'declarativeNetRequestWithHostAccess',
      'notifications',
      'scripting',
      'storage',
      'unlimitedStorage',
      'webRequest',
    ],
    // Firefox's default policy upgrades http: to https:, which makes http-only sites look dead.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
  }),
});

import { defineConfig } from 'wxt';

/** Fixes the extension's id, so that a profile keeps its database when the package moves. */
const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA7dbn8KiJ3oR0/Xk4cpeclHubWysvoWiKDNsxpNAHIFiRD9QRMC7TOtyq6i8MHDR18JAk/5vXi91cOFrB35zPgwQd5umYOZ2XpX4Sr/Y7zNMtBujavCZt4YCdqzLjhpS6jODkePKun7H+y3RqbBNtCxoGJRkNqM5JLq1rmICsMByAH9RAESL61pUi0lXjrJkchy3u8tfoXPY/hDU8hAowdeBfBsi3V0gYI/YF9ZjDq2qYUZ6q9bGTNCuPn+vpFgJ/ivZMB+dY6pSy2taTjErvaH86ooUclBpARYb7ZXps0loWdYl3CjzlkyinrZuSDOOXbgxKIXtAtrTK6JqZqlffwwIDAQAB';

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  vite: () => ({
    plugins: [
      {
        // Preact can set raw HTML. We never do, so that text stays text, and store reviews need not take our word.
        name: 'no-raw-html',
        transform: (code, id) =>
          id.includes('/preact/dist/') ? code.replace(/\w+\.innerHTML=\w+\.__html/, '0') : null,
      },
    ],
  }),
  manifest: ({ browser, mode }) => ({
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
    ...(browser === 'firefox' && {
      browser_specific_settings: {
        gecko: {
          id: 'linksweep@linksweep.invalid',
          strict_min_version: '142.0',
          data_collection_permissions: { required: ['none'] },
        },
      },
    }),
    // The store gives the extension its id, and refuses a key.
    ...(browser !== 'firefox' && { minimum_chrome_version: '128', key: mode === 'store' ? undefined : PUBLIC_KEY }),
    // Firefox's default policy upgrades http: to https:, which makes http-only sites look dead.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
  }),
});

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_FOLDER } from '../extension';
import type { DemoSite } from './server';

/** As the browser derives it: the start of the key's hash, with the letters a to p for its digits. */
function extensionId(): string {
  const { key = '' } = JSON.parse(readFileSync(join(EXTENSION_FOLDER, 'manifest.json'), 'utf8'));
  const digits = createHash('sha256').update(key, 'base64').digest('hex').slice(0, 32);
  return digits.replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));
}

/** Pins the extension's button to the toolbar of a new profile, and gives that profile bookmarks to clean. */
export function furnishProfile(folder: string, site: DemoSite): void {
  const saved = site.exhibits
    .filter(({ href }) => URL.canParse(href, site.url))
    .map(({ text, href }) => ({ type: 'url', name: text, url: new URL(href, site.url).href }));
  const directory = (name: string, children: object[] = []): object => ({ type: 'folder', name, children });
  const roots = {
    bookmark_bar: directory('Bookmarks bar', [directory('Seashore', saved), directory('To read', saved.slice(-2))]),
    other: directory('Other bookmarks', [directory('Recipes')]),
    synced: directory('Mobile bookmarks'),
  };
  const files = {
    Bookmarks: { version: 1, roots },
    Preferences: { extensions: { pinned_extensions: [extensionId()] } },
  };
  mkdirSync(join(folder, 'Default'), { recursive: true });
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, 'Default', name), JSON.stringify(content));
}

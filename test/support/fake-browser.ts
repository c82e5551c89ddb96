// Imported first, this gives a unit test an in-memory database and the English strings.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';

vi.mock('webextension-polyfill', () => {
  const messages = JSON.parse(readFileSync('public/_locales/en/messages.json', 'utf8'));
  const getMessage = (key: string, values: string[]) =>
    messages[key].message.replace(/\$(\d)/g, (_, position) => values[position - 1]);
  return { default: { i18n: { getMessage } } };
});

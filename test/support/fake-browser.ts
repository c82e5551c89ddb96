// Imported first, this gives a unit test an in-memory database and the English strings.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';

vi.mock('webextension-polyfill', () => {
  const areas = ['core', 'files', 'report'].map((area) => JSON.parse(readFileSync(`lib/text/en/${area}.json`, 'utf8')));
  const messages = Object.assign({}, ...areas);
  const getMessage = (key: string, values: string[]) =>
    messages[key].message.replace(/\$(\d)/g, (_, position) => values[position - 1]);
  return { default: { i18n: { getMessage } } };
});

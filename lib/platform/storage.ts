import browser from 'webextension-polyfill';
import type { StoredValue } from '../model/stored-value';
import type { Settings } from '../settings/schema';

/** A small value outside the database. One in `session` is gone when the browser closes. */
export const stored = <T>(key: string, area: 'local' | 'session' = 'local'): StoredValue<T> => ({
  get: async () => (await browser.storage[area].get(key))[key] as T | undefined,
  set: (value) => browser.storage[area].set({ [key]: value }),
  remove: () => browser.storage[area].remove(key),
});

/** The settings that the user changed from the defaults. */
export const userSettings = stored<Partial<Settings>>('settings');

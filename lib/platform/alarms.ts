import browser from 'webextension-polyfill';

export interface Alarm {
  /** Undefined clears it. */
  set(when: number | undefined): Promise<void>;
}

/** Call this as the worker starts, or the alarm wakes nobody. */
export function alarm(name: string, ring: () => void): Alarm {
  browser.alarms.onAlarm.addListener((rung) => {
    if (rung.name === name) ring();
  });
  return {
    async set(when) {
      await (when === undefined ? browser.alarms.clear(name) : browser.alarms.create(name, { when }));
    },
  };
}

/** Alarms are lost when Firefox restarts and when Chromium updates an extension. */
export function onAlarmsLost(listener: () => void): void {
  browser.runtime.onStartup.addListener(listener);
  browser.runtime.onInstalled.addListener(listener);
}

import browser from 'webextension-polyfill';

const WATCHDOG = 'run-watchdog';
const RETRY = 'run-retry:';
const HEARTBEAT_MS = 20_000;
/** Chromium makes this half a minute for an extension from its store. */
const WATCHDOG_MINUTES = 0.05;

let heartbeat: ReturnType<typeof setInterval> | undefined;

/** While runs go on, API calls keep the worker from being stopped as idle, and an alarm brings it back if it is killed. */
export function stayAwake(isBusy: boolean): void {
  if (isBusy && heartbeat !== undefined) return;
  clearInterval(heartbeat);
  heartbeat = isBusy ? setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT_MS) : undefined;
  if (isBusy) void browser.alarms.create(WATCHDOG, { periodInMinutes: WATCHDOG_MINUTES });
  else void browser.alarms.clear(WATCHDOG);
}

export function retryLater(runId: number, minutes: number): void {
  void browser.alarms.create(`${RETRY}${runId}`, { delayInMinutes: minutes });
}

export function onRetryDue(listener: (runId: number) => void): void {
  // Having a listener is what makes the browser start the worker for these.
  browser.runtime.onStartup.addListener(() => undefined);
  browser.alarms.onAlarm.addListener(({ name }) => {
    if (name.startsWith(RETRY)) listener(Number(name.slice(RETRY.length)));
  });
}

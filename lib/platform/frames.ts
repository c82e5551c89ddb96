import browser from 'webextension-polyfill';

type Commands<T> = { [Name in keyof T]: (...args: never[]) => unknown };

export type Remote<T extends Commands<T>> = {
  [Name in keyof T]: (...args: Parameters<T[Name]>) => Promise<Awaited<ReturnType<T[Name]>>>;
};

export interface Frame {
  frameId: number;
  /** -1 for the top frame. */
  parentFrameId: number;
  url: string;
  errorOccurred?: boolean;
}

export const TOP_FRAME = 0;

/** Empty when the tab is gone. */
export const framesOf = async (tabId: number): Promise<Frame[]> =>
  (await browser.webNavigation.getAllFrames({ tabId })) ?? [];

export async function injectPageScript(tabId: number, frameId: number): Promise<void> {
  await browser.scripting.executeScript({
    target: { tabId, frameIds: [frameId] },
    files: ['/page.js'],
    injectImmediately: true,
  });
}

/** A symbol, because an element's id can stand in for any named global. */
const SERVING = Symbol.for('serving');

/** Answers in a web page's frame, where only the extension can send. A second injection leaves the first in charge. */
export function serveInFrame<T extends Commands<T>>(commands: T): void {
  if (SERVING in globalThis) return;
  Reflect.set(globalThis, SERVING, true);
  browser.runtime.onMessage.addListener(async (message: unknown) => {
    const [name, ...args] = message as [keyof T, ...never[]];
    return { value: await commands[name](...args) };
  });
}

/** Calls the page script in one frame, or in all that have it. Rejects where it was never injected. */
export const frameClient = <T extends Commands<T>>(tabId: number, frameId?: number): Remote<T> =>
  new Proxy({} as Remote<T>, {
    get:
      (_, name: string) =>
      async (...args: unknown[]) => {
        const message = [name, ...args.filter((arg) => arg !== undefined)];
        return ((await browser.tabs.sendMessage(tabId, message, { frameId })) as { value: unknown }).value;
      },
  });

import browser, { type Runtime } from 'webextension-polyfill';

/** Commands by name. Arguments and results travel as JSON. */
type Commands<T> = { [Name in keyof T]: (...args: never[]) => Promise<unknown> };

interface Envelope {
  command: string;
  args: unknown[];
}

type Reply = { value: unknown } | { error: string };

/** A script in a web page has our id too, but not our address. */
const isOurPage = ({ id, url }: Runtime.MessageSender): boolean =>
  id === browser.runtime.id && url?.startsWith(browser.runtime.getURL('')) === true;

/** Answers these commands in the background, for the extension's own pages only. */
export function serve<T extends Commands<T>>(commands: T): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: Runtime.MessageSender) => {
    const { command, args } = message as Envelope;
    if (!isOurPage(sender) || !Object.hasOwn(commands, command)) return undefined;
    const run = async (): Promise<unknown> => commands[command as keyof T](...(args as never[]));
    return run().then(
      (value): Reply => ({ value }),
      (cause: unknown): Reply => ({ error: cause instanceof Error ? cause.message : String(cause) }),
    );
  });
}

/** Calls commands that the background serves. */
export function client<T extends Commands<T>>(): T {
  const call = async (command: string, args: unknown[]): Promise<unknown> => {
    const reply = (await browser.runtime.sendMessage({ command, args } satisfies Envelope)) as Reply;
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  };
  return new Proxy({} as T, {
    get:
      (_, command: string) =>
      (...args: unknown[]) =>
        call(command, args),
  });
}

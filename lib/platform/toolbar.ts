import browser from 'webextension-polyfill';
import { type Tab, toTab } from './tabs';

export interface Badge {
  text: string;
  colour: string;
  /** Empty for the extension's name. */
  title: string;
}

/** The browser takes it away when the tab shows another page. */
export async function setBadge(tabId: number, { text, colour, title }: Badge): Promise<void> {
  await Promise.all([
    browser.action.setBadgeBackgroundColor({ tabId, color: colour }),
    browser.action.setBadgeTextColor({ tabId, color: '#fff' }),
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setTitle({ tabId, title }),
  ]);
}

export function onShortcut(name: string, listener: (tab: Tab) => void): void {
  browser.commands.onCommand.addListener((command, tab) => {
    if (command === name && tab) listener(toTab(tab));
  });
}

/** The keys as the user has set them, if any. */
export const shortcutKeys = async (name: string): Promise<string | undefined> =>
  (await browser.commands.getAll()).find((command) => command.name === name)?.shortcut || undefined;

export interface MenuClick {
  tab: Tab;
  frameId: number;
  /** Of the link that was clicked, if the entry is the one for links. */
  linkUrl?: string;
}

export function offerInContextMenu(
  titles: Record<'link' | 'selection', string>,
  listener: (click: MenuClick) => void,
): void {
  const create = async (): Promise<void> => {
    await browser.contextMenus.removeAll();
    for (const id of ['link', 'selection'] as const) {
      const documentUrlPatterns = ['http://*/*', 'https://*/*', 'file:///*'];
      browser.contextMenus.create({ id, title: titles[id], contexts: [id], documentUrlPatterns });
    }
  };
  browser.runtime.onInstalled.addListener(create);
  browser.contextMenus.onClicked.addListener(({ menuItemId, frameId = 0, linkUrl }, tab) => {
    if (tab) listener({ tab: toTab(tab), frameId, linkUrl: menuItemId === 'link' ? linkUrl : undefined });
  });
}

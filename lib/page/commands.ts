import type { Settings } from '../settings/schema';

/** What a tab shows, as far as that decides whether its links are the ones that the user meant. */
export interface TabSigns {
  url: string;
  /** 0 when the browser does not tell. */
  status: number;
  wall: boolean;
  login: boolean;
  portal: boolean;
}

/** What pages may ask of the background about tabs. Each rejects with a sentence that can be shown to the user. */
export interface PageCommands {
  /** Checks the links that a tab shows, and marks them there. Resolves to the run's id. */
  checkTab(tabId: number, settings?: Partial<Settings>, secretHeaders?: Record<string, string>): Promise<number>;
  inspectTab(tabId: number): Promise<TabSigns>;
  /** Brings a tab's marks and badge up to date with a run, after they were cleared or a link was ignored. */
  markTab(tabId: number, runId: number): Promise<void>;
  clearMarks(tabId: number): Promise<void>;
  /** Scrolls to a link and flashes it. Resolves to a sentence that says where it is if it cannot be seen. */
  showInTab(tabId: number, linkUrl: string): Promise<string | undefined>;
  /** Does the same in a tab that it finds or opens, and says on the page if the link cannot be seen. */
  showOnPage(pageUrl: string, linkUrl: string): Promise<void>;
}

/** The name of the manifest's command. */
export const SHORTCUT = 'check-page';

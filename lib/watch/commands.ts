import type { RunRequest } from '../model/run';
import type { SavedSite, SiteInput, Subject, Watch } from './site';
import type { Channels, Message } from './webhook';

export interface Alert extends Message {
  /** What the alert tells of, so that it is not told twice. */
  receipt: { about: Subject; urls: string[]; failure: boolean };
}

/** Names are compared without regard to case. Where the bookmarks make sense, their name is `bookmarks`. */
export interface WatchCommands {
  /** No schedule starts a run until the browser closes. None does in a browser's first minute either. */
  holdSchedules(): Promise<void>;

  listSites(): Promise<SavedSite[]>;
  /** Adds a site, or replaces the one with the given id. Rejects a bad value, naming its field, and a taken name. */
  saveSite(site: SiteInput, id?: number): Promise<SavedSite>;
  /** Its history and secrets go too. Its runs stay. */
  removeSite(name: string): Promise<void>;
  /** Keeps headers for the site's present origin. None forgets them. */
  setSiteSecrets(name: string, headers: Record<string, string>): Promise<void>;
  /** The text of a sites file, which holds no secret. */
  exportSites(): Promise<string>;
  /** All or nothing. A site replaces the saved one of the same name. */
  importSites(text: string): Promise<{ added: number; replaced: number }>;
  watchBookmarks(watch: Partial<Watch>): Promise<void>;
  /** Makes a crawl the first of a saved site. */
  adoptRun(name: string, runId: number): Promise<void>;

  /** Resolves to the run's id. The extras are laid over the site's own, for this run alone. */
  runSite(name: string, extras?: Pick<RunRequest, 'settings' | 'secretHeaders'>): Promise<number>;
  /** When the last run that was completed had started. */
  lastCompleteRun(name: string): Promise<number | null>;

  /** Waits until an ended run is in the history. Its alert stays due for e-mail until `mailSent` confirms it. */
  dueMail(runId: number, force: boolean): Promise<Alert | null>;
  mailSent(alert: Alert): Promise<void>;
  /** Rejects if a channel fails. */
  sendTestAlert(channels: Channels): Promise<void>;

  /** Leaves each link its first check and its last. */
  cleanHistory(name: string): Promise<void>;
  /** Deletes every run that is not running, all histories, and what is remembered about hosts. */
  eraseResults(): Promise<void>;
}

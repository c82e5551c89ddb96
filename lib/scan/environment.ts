import type { Transport } from '../check/transport';
import type { PageContent } from '../model/found';
import type { Run } from '../model/run';
import type { Settings } from '../settings/schema';
import type { Clock } from './clock';
import type { Secrets } from './credentials';
import type { RunStore } from './store';

export interface RenderRequest {
  url: string;
  /** The origin that may have the user's cookies, or empty for none. */
  origin: string;
  isAllowed(url: string): boolean;
  timeoutMs: number;
  signal: AbortSignal;
}

/** All that the engine needs of the world. */
export interface Environment {
  store: RunStore;
  clock: Clock;
  /** A transport for one run, until the signal aborts. */
  connect(run: Run, signal: AbortSignal): Promise<Transport>;
  /** What a real tab shows at an address, if it can. */
  render(request: RenderRequest): Promise<PageContent | undefined>;
  hasCookies(url: string): Promise<boolean>;
  hasHostAccess(): Promise<boolean>;
  userSettings(): Promise<Partial<Settings> | undefined>;
  secrets(runId: number): {
    get(): Promise<Secrets | undefined>;
    set(secrets: Secrets): Promise<void>;
    remove(): Promise<void>;
  };
}

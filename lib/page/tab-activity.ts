import type { NavigationStep, TabEvents, TabRequest } from '../platform/hidden-tab';

/** Requests whose absence can change what a page builds. */
const NEEDED = new Set(['script', 'stylesheet', 'xmlhttprequest']);

/** What goes on in a tab while it loads one page. */
export class TabActivity implements TabEvents {
  readonly committed = Promise.withResolvers<boolean>();
  /** The addresses that the page needed, and those of them that the rules refused. */
  readonly requested = new Set<string>();
  readonly refused = new Set<string>();
  private readonly open = new Set<string>();
  private changes = 0;
  private loaded = false;

  /** Equal before and after a wait if nothing was going on during it. Undefined while something is. */
  get rest(): number | undefined {
    return this.loaded && this.open.size === 0 ? this.changes : undefined;
  }

  onRequest({ id, type, url }: TabRequest): void {
    if (!NEEDED.has(type)) return;
    this.open.add(id);
    this.requested.add(url);
  }

  onEnd({ id, url, method }: TabRequest, blocked: boolean): void {
    if (!this.open.delete(id)) return;
    if (!blocked) this.changes++;
    else if (method === 'GET') this.refused.add(url);
  }

  onNavigation(step: NavigationStep): void {
    if (step === 'loaded') this.loaded = true;
    else this.committed.resolve(step === 'committed');
  }
}

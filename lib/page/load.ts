// What a site's service worker answers or sends, a tab's rules do not see. Only a hard reload goes past it.
import { isPrivateHost } from '../links/site';
import { TOP_FRAME } from '../platform/frames';
import type { HiddenTab } from '../platform/hidden-tab';
import { untilShown } from '../platform/tabs';
import { askFrame } from './frames';
import { BLOCK_DOCUMENTS, type Confinement, confiningRules, redirectingRule } from './render-rules';
import { CONFINED } from './script/restraint';
import { TabActivity } from './tab-activity';

const STEP_MS = 5000;

/** Their pages are loaded in the ordinary way, which can use the browser's cache. */
const originsWithoutWorker = new Set<string>();

/** Firefox stops a page in time, while Chromium has asked the worker for its images and scripts by then. */
const mustAvoidWorker = ({ origin, protocol, hostname }: URL): boolean =>
  !import.meta.env.FIREFOX && (protocol === 'https:' || isPrivateHost(hostname)) && !originsWithoutWorker.has(origin);

/**
 * Puts the tab at an address without loading it, by a hard reload of one outside the worker's reach that a rule
 * redirects. Rules block both, so nothing is requested.
 */
async function standAt(
  tab: HiddenTab,
  { protocol, hostname }: URL,
  address: string,
  signal: AbortSignal,
): Promise<void> {
  const stone = `${protocol}//${hostname}:1/`;
  await tab.setRules([BLOCK_DOCUMENTS]);
  await tab.load(stone);
  await untilShown(tab.id, (url) => url === stone, STEP_MS);
  signal.throwIfAborted();
  await tab.setRules([BLOCK_DOCUMENTS, redirectingRule(stone, address)]);
  await tab.reloadAfresh();
  await untilShown(tab.id, (url) => url === address, STEP_MS);
}

/** Starts a page under its rules. Undefined if it does not show. */
export async function load(
  tab: HiddenTab,
  confinement: Confinement,
  signal: AbortSignal,
): Promise<TabActivity | undefined> {
  const { page } = confinement;
  const address = page.href + CONFINED;
  const avoidsWorker = mustAvoidWorker(page);
  await tab.leave();
  if (avoidsWorker) await standAt(tab, page, address, signal);
  signal.throwIfAborted();
  await tab.setRules(confiningRules(confinement));
  for (const way of avoidsWorker ? ['afresh'] : ['ordinary', 'afresh']) {
    const activity = new TabActivity();
    tab.watch(activity, signal);
    await (way === 'afresh' ? tab.reloadAfresh() : tab.load(address));
    if (!(await activity.committed.promise)) return undefined;
    const worker = await askFrame(tab.id, TOP_FRAME, (script) => script.serviceWorker());
    originsWithoutWorker[worker === 'none' ? 'add' : 'delete'](page.origin);
    if (worker !== 'in-control') return activity;
  }
  return undefined;
}

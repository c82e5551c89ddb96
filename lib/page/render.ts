import { isWeb, withoutFragment } from '../links/address';
import type { PageContent } from '../model/found';
import { keepCookies } from '../platform/cookie-keeper';
import { TOP_FRAME } from '../platform/frames';
import { HiddenTab } from '../platform/hidden-tab';
import type { RenderRequest } from '../scan/environment';
import { askFrame, askFrames, scriptIn } from './frames';
import { evidenceIn } from './inspect';
import { load } from './load';
import { Releases } from './releases';
import { seedsOf } from './seeds';
import type { TabActivity } from './tab-activity';

const QUIET_MS = 400;
/** A page that polls or animates never settles, and is read as it stands after this. */
const SETTLE_MS = 8000;
const MOST_LOADS = 6;

let tidied: Promise<void> | undefined;

/** Closes the tabs, and removes the rules, of a worker that was killed while it rendered. */
export function tidyUp(): Promise<void> {
  tidied ??= HiddenTab.closeAll();
  return tidied;
}

function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

/** The wait is timed in the page, whose own timers a background tab slows down just as much. */
async function settle(tabId: number, activity: TabActivity, isInVain: () => boolean): Promise<void> {
  const deadline = Date.now() + SETTLE_MS;
  while (Date.now() < deadline && !isInVain()) {
    const before = activity.rest;
    await askFrame(tabId, TOP_FRAME, (script) => script.quiet(QUIET_MS));
    if (before !== undefined && before === activity.rest) return;
  }
}

async function read(tabId: number, url: string): Promise<PageContent | undefined> {
  const [answers, source] = await Promise.all([
    askFrames(tabId, (script) => script.collect()),
    scriptIn(tabId, TOP_FRAME).source(),
  ]);
  const [seed] = seedsOf(answers);
  if (!seed || source.status >= 400) return undefined;
  const { links, anchors, title } = seed;
  // A page that does nothing but send its visitors on has that one link.
  if (source.destination && !links.some(({ use }) => use === 'page')) {
    links.push({ url: source.destination, element: 'other', use: 'page', text: '' });
  }
  return { links, anchors, title, evidence: evidenceIn({ ...source, url }) };
}

async function renderIn(tab: HiddenTab, request: RenderRequest): Promise<PageContent | undefined> {
  const page = new URL(withoutFragment(request.url));
  const origin = request.origin ? new URL(request.origin) : undefined;
  const releases = new Releases(page, request.isAllowed);
  await tab.runFirst('/restraint.js', page);

  for (let loads = 1; ; loads++) {
    const life = new AbortController();
    const signal = AbortSignal.any([request.signal, AbortSignal.timeout(request.timeoutMs + SETTLE_MS), life.signal]);
    try {
      const activity = await unlessAborted(signal, load(tab, { page, origin, released: releases.urls }, signal));
      if (!activity) return undefined;
      const wanted = (): string[] => (loads < MOST_LOADS ? releases.wanted(activity.refused, activity.requested) : []);
      await unlessAborted(
        signal,
        settle(tab.id, activity, () => wanted().length > 0),
      );
      if (wanted().length === 0) return await unlessAborted(signal, read(tab.id, page.href));
      releases.add(wanted());
    } finally {
      life.abort();
    }
  }
}

/**
 * What a page holds once its scripts have run in a confined background tab; undefined if it could not be shown.
 * If the rules refused something harmless that the page needs, it is loaded again with that released.
 */
export async function renderPage(request: RenderRequest): Promise<PageContent | undefined> {
  if (!isWeb(request.url) || request.signal.aborted) return undefined;
  await tidyUp();
  const tab = await HiddenTab.open().catch(() => undefined);
  if (!tab) return undefined;
  const open = new AbortController();
  // In Firefox the rule that removes the header is enough.
  if (!import.meta.env.FIREFOX) keepCookies(tab.id, open.signal);
  try {
    return await renderIn(tab, request);
  } catch {
    // It timed out, the run was stopped, or the user closed the tab.
    return undefined;
  } finally {
    await tab.close().finally(() => open.abort());
  }
}

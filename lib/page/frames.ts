import { isWeb } from '../links/address';
import { type Frame, frameClient, framesOf, injectPageScript, type Remote, TOP_FRAME } from '../platform/frames';
import { t } from '../platform/i18n';
import { getTab, mayAccess, type Tab } from '../platform/tabs';
import type { FrameCommands } from './protocol';

export type Script = Remote<FrameCommands>;

/** A page that shows a dialog, or whose script never ends, does not answer. */
const TOP_PATIENCE_MS = 20_000;
const FRAME_PATIENCE_MS = 3000;

export const isPageAddress = (url: string): boolean => isWeb(url) || url.startsWith('file://');

/** The page script of one frame, or of all, where it was injected before. */
export const scriptIn = (tabId: number, frameId?: number): Script => frameClient<FrameCommands>(tabId, frameId);

function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(t('popup_noAnswer'))), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export async function tabWithPage(tabId: number): Promise<Tab> {
  const tab = await getTab(tabId);
  if (!tab) throw new Error(t('popup_tabClosed'));
  if (!isPageAddress(tab.url)) throw new Error(t('popup_browserPage'));
  return tab;
}

/** The browsers' own errors say little, and differ. */
async function whyClosedToUs(tabId: number): Promise<string> {
  const url = new URL((await tabWithPage(tabId)).url);
  const top = (await framesOf(tabId)).find(({ frameId }) => frameId === TOP_FRAME);
  if (top?.errorOccurred) return t('popup_errorPage');
  if (!(await mayAccess(url))) return t(url.protocol === 'file:' ? 'popup_noFileAccess' : 'popup_noAccess');
  return t(/\.pdf$/i.test(url.pathname) ? 'popup_pdf' : 'popup_closedPage');
}

/** Injects the page script and asks it. Rejects with a sentence for the user. */
export function askFrame<T>(tabId: number, frameId: number, ask: (script: Script) => Promise<T>): Promise<T> {
  const answer = injectPageScript(tabId, frameId).then(
    () => ask(scriptIn(tabId, frameId)).catch((cause) => Promise.reject(new Error(t('popup_interrupted'), { cause }))),
    async () => Promise.reject(new Error(await whyClosedToUs(tabId))),
  );
  return within(frameId === TOP_FRAME ? TOP_PATIENCE_MS : FRAME_PATIENCE_MS, answer);
}

export interface Answer<T> {
  frameId: number;
  /** The frame's own address; its parent's if it has none, as with about:blank and srcdoc. */
  pageUrl: string;
  value: T;
}

/** The top frame must answer, and comes first. A frame that failed to load or is closed to us is left out. */
export async function askFrames<T>(tabId: number, ask: (script: Script) => Promise<T>): Promise<Answer<T>[]> {
  const frames = new Map((await framesOf(tabId)).map((frame) => [frame.frameId, frame]));
  const pageUrlOf = (frame: Frame | undefined): string =>
    !frame || isPageAddress(frame.url) ? (frame?.url ?? '') : pageUrlOf(frames.get(frame.parentFrameId));
  const answers = [...new Set([TOP_FRAME, ...frames.keys()])].map(async (frameId): Promise<Answer<T>[]> => {
    try {
      return [{ frameId, pageUrl: pageUrlOf(frames.get(frameId)), value: await askFrame(tabId, frameId, ask) }];
    } catch (cause) {
      if (frameId === TOP_FRAME) throw cause;
      return [];
    }
  });
  return (await Promise.all(answers)).flat();
}

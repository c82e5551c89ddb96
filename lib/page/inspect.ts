import { readMarkup } from '../extract/document';
import type { PageEvidence } from '../model/found';
import { TOP_FRAME } from '../platform/frames';
import type { TabSigns } from './commands';
import { askFrame } from './frames';
import type { FrameSource } from './protocol';

/** A rendered page is judged by the same signs as a fetched one. */
export const evidenceIn = ({ markup, url }: FrameSource): PageEvidence =>
  readMarkup(markup, url, { links: false }).evidence;

export async function inspectTab(tabId: number): Promise<TabSigns> {
  const source = await askFrame(tabId, TOP_FRAME, (script) => script.source());
  const { wall = false, login = false, portal = false } = evidenceIn(source);
  return { url: source.url, status: source.status, wall, login, portal };
}

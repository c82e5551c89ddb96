import { withoutFragment } from '../links/address';
import { TOP_FRAME } from '../platform/frames';
import { t } from '../platform/i18n';
import { allTabs, focusTab, getTab, openTab, untilShown } from '../platform/tabs';
import { askFrame, askFrames, isPageAddress, scriptIn } from './frames';
import type { Sighting } from './protocol';
import { sightingText } from './wording';

const PLACES: Sighting['place'][] = ['shown', 'hidden', 'unseen-element', 'absent'];
const LOAD_PATIENCE_MS = 15_000;
const QUIET_MS = 400;

/** Resolves to a sentence if the link cannot be seen. Only the frame that has the best of it scrolls. */
export async function showInTab(tabId: number, linkUrl: string): Promise<string | undefined> {
  const answers = await askFrames(tabId, (script) => script.find(linkUrl));
  const [best] = answers.sort((a, b) => PLACES.indexOf(a.value.place) - PLACES.indexOf(b.value.place));
  return sightingText(await scriptIn(tabId, best?.frameId).reveal(linkUrl));
}

export async function showOnPage(pageUrl: string, linkUrl: string): Promise<void> {
  if (!isPageAddress(pageUrl)) throw new Error(t('popup_notAPage'));
  const open = (await allTabs()).find(({ url }) => withoutFragment(url) === withoutFragment(pageUrl));
  const { id: tabId } = open ?? (await openTab(pageUrl));
  // A tab that the browser had put to sleep loads again when it gets the focus.
  await focusTab(tabId);
  if (!open || (await getTab(tabId))?.loading) {
    await untilShown(tabId, isPageAddress, LOAD_PATIENCE_MS);
    await askFrame(tabId, TOP_FRAME, (script) => script.quiet(QUIET_MS));
  }
  const remark = await showInTab(tabId, linkUrl);
  if (remark) await scriptIn(tabId, TOP_FRAME).say(remark);
}

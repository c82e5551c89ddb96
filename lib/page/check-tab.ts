import { maskPassword } from '../links/address';
import { t } from '../platform/i18n';
import type { Runs } from '../scan/commands';
import type { Settings } from '../settings/schema';
import { containerSettings } from './container';
import { askFrames, scriptIn, tabWithPage } from './frames';
import type { Marker } from './marker';
import type { Scope } from './protocol';
import { seedsOf } from './seeds';

export interface TabCheckRequest {
  tabId: number;
  settings?: Partial<Settings>;
  secretHeaders?: Record<string, string>;
  /** Only this part of this frame. */
  part?: { frameId: number; scope: Scope };
  /** No popup is open, so the result is said on the page. */
  announce?: boolean;
}

export async function checkTab(runs: Runs, marker: Marker, request: TabCheckRequest): Promise<number> {
  const { tabId, secretHeaders, part, announce = false } = request;
  const { url, inContainer } = await tabWithPage(tabId);
  const answers = await askFrames(tabId, (script) => script.collect(part?.scope));
  if (answers[0]?.value.type === 'application/pdf') throw new Error(t('popup_pdf'));
  for (const { frameId, value } of answers) if (part && frameId !== part.frameId) value.links = [];
  const seeds = seedsOf(answers);
  if (part && seeds.every(({ links }) => links.length === 0)) throw new Error(t('popup_noLinksThere'));

  const start = seeds[0]?.url || url;
  const settings = inContainer ? await containerSettings(start, request.settings) : request.settings;
  const runId = await runs.startRun({
    kind: 'page',
    title: maskPassword(start),
    start,
    seeds,
    settings,
    secretHeaders,
  });
  // The tab may be gone by now. The run has its links, and goes on without it.
  scriptIn(tabId)
    .adopt(runId)
    .catch(() => undefined);
  await marker.follow(runId, { tabId, announce });
  return runId;
}

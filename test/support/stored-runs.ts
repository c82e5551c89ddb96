import { runStore } from '../../lib/db/run-store';
import { type ElementName, elementBit, elementCode } from '../../lib/model/element';
import { type Link, packTexts, unchecked } from '../../lib/model/link';
import type { Run } from '../../lib/model/run';
import { noCounts } from '../../lib/model/verdict';
import { exportRun } from '../../lib/report/export';
import type { ExportOptions, Format } from '../../lib/report/formats';
import { loadRun } from '../../lib/report/load';
import { defaultSettings } from '../../lib/settings/schema';

export const SITE = 'http://site.example.com';

export interface LinkSketch extends Partial<Link> {
  url: string;
  hops?: { status: number; statusText?: string; next?: string; headers?: Record<string, string> }[];
  /** A page, a text and an element for each occurrence. */
  on?: [string, string, ElementName?][];
}

/** Stores a run as the engine would, in an in-memory database. */
export async function storeRun(sketches: LinkSketch[], fields: Partial<Run> = {}) {
  const observations = [];
  const pages = new Map();
  const links = sketches.map(({ hops = [], on = [], ...link }, id) => {
    for (const [url, text, element = 'a'] of on) {
      if (!pages.has(url)) pages.set(url, { id: pages.size, url, title: text, links: [], elements: [], texts: [] });
      pages.get(url).links.push(id);
      pages.get(url).elements.push(elementCode(element));
      pages.get(url).texts.push(text);
    }
    const chain = hops.map(({ statusText = '', next, headers = next ? { location: next } : {}, status }) => {
      const at = 1_700_000_000_000;
      return observations.push({ id: observations.length, status, statusText, next, headers, ms: 12, at }) - 1;
    });
    return {
      ...unchecked(),
      ...{ id, chain, internal: link.url.startsWith(SITE), depth: 1, marks: 0, text: on[0]?.[1] ?? '' },
      elements: on.reduce((bits, [, , element = 'a']) => bits | elementBit(element), 0),
      status: link.stop ? -1 : (hops.at(-1)?.status ?? 0),
      ...link,
    };
  });
  const run = {
    ...{ kind: 'crawl', title: `${SITE}/`, origin: SITE, state: 'done', reason: null, settings: defaultSettings() },
    ...{ startedAt: 1_700_000_000_000, durationMs: 1840, counts: noCounts(), depth: 1, waitingFor: [], batches: 1 },
    pages: pages.size,
    ...fields,
  };
  const packed = [...pages.values()].map((page) => ({ ...page, texts: packTexts(page.texts) }));
  const id = await runStore.create(run);
  await runStore.commit({ ...run, id }, { links, observations, pages: packed, forgotten: [] });
  return id;
}

export async function exported(runId: number, format: Format, options: Partial<ExportOptions> = {}) {
  let text = '';
  for await (const chunk of exportRun(runId, { format, ...options })) text += chunk;
  return text;
}

export const loaded = (content: BlobPart) => loadRun(new File([content], 'saved'), runStore);

export const SAMPLE: LinkSketch[] = [
  { url: `${SITE}/`, reason: 'reachable', hops: [{ status: 200, statusText: 'OK' }] },
  {
    url: `${SITE}/old#part`,
    reason: 'moved',
    hops: [
      { status: 301, statusText: 'Moved Permanently', next: `${SITE}/new`, headers: { location: '/new' } },
      { status: 200, statusText: 'OK' },
    ],
    finalUrl: `${SITE}/new`,
    replacement: `${SITE}/new#part`,
    on: [[`${SITE}/`, 'Old guide']],
  },
  {
    url: `${SITE}/lost`,
    reason: 'not-found',
    hops: [{ status: 404, statusText: 'Not Found' }],
    on: [
      [`${SITE}/`, 'Lost'],
      [`${SITE}/`, '', 'img'],
      [`${SITE}/new`, 'Café, "quoted"'],
    ],
  },
  { url: `${SITE}/new#no`, reason: 'missing-fragment', hops: [{ status: 200 }], on: [[`${SITE}/`, 'Section']] },
  { url: 'tel:555', reason: 'unsupported-scheme', stop: 'Unsupported scheme: tel:', on: [[`${SITE}/`, 'Call']] },
  { url: 'http://far.example.org/', on: [[`${SITE}/new`, 'Far']] },
];

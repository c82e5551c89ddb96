import { maskPassword, withoutFragment } from '../../links/address';
import { type ElementName, elementBit, elementCode } from '../../model/element';
import { type Link, Mark, Note, type PageWithTexts, packTexts } from '../../model/link';
import type { Observation } from '../../model/observation';
import { FORMAT_VERSION } from '../model';
import { noteBits } from '../notes';
import { linkSchema, pageSchema, parseField, runSchema, type SavedLink, type SavedRun } from './schema';

interface DraftPage {
  title: string;
  links: number[];
  elements: number[];
  texts: string[];
}

const NAVIGATING = (['a', 'area', 'frame', 'iframe', 'bookmark', 'list'] satisfies ElementName[]).reduce(
  (bits, name) => bits | elementBit(name),
  0,
);

/** A saved run, checked part by part as it is read. Nothing is stored until all of it has passed. */
export class Draft {
  run: SavedRun | undefined;
  readonly links: Link[] = [];
  readonly observations: Observation[] = [];
  private readonly pagesByUrl = new Map<string, DraftPage>();

  checkVersion(version: unknown): void {
    if (version === FORMAT_VERSION) return;
    if (typeof version === 'number' && version > FORMAT_VERSION)
      throw new Error(`formatVersion: This report has version ${version}. Update Linksweep to load it.`);
    throw new Error(`formatVersion: Expected ${FORMAT_VERSION}. This is not a report that Linksweep saved.`);
  }

  setRun(value: unknown): void {
    this.run = parseField('run', runSchema, value);
  }

  private page(url: string): DraftPage {
    const page = this.pagesByUrl.get(url) ?? { title: '', links: [], elements: [], texts: [] };
    this.pagesByUrl.set(url, page);
    return page;
  }

  addPage(value: unknown, index: number): void {
    const { url, title } = parseField(`pages.${index}`, pageSchema, value);
    const page = this.page(url);
    page.title = title;
    // The list gives the order, also where origins named the page first.
    this.pagesByUrl.delete(url);
    this.pagesByUrl.set(url, page);
  }

  /** The reverse of `hopsOf`. A last hop with neither an answer nor a time had no request. */
  private addChain({ chain, hopMs, checkedAt }: SavedLink): Pick<Link, 'chain' | 'stop'> {
    const last = chain.at(-1);
    const stop = last?.status === -1 && hopMs.length < chain.length ? last.statusText : undefined;
    const requests = stop === undefined ? chain : chain.slice(0, -1);
    const ids = requests.map(({ url, status, statusText, redirected, headers }, index) => {
      const id = this.observations.length;
      this.observations.push({
        id,
        url: withoutFragment(url),
        next: redirected ? (chain[index + 1]?.url ?? headers.location ?? url) : undefined,
        status,
        statusText,
        headers,
        ms: hopMs[index] ?? 0,
        at: checkedAt ?? this.run?.startedAt ?? 0,
        method: 'GET',
        cookies: false,
        serves: 0,
      });
      return id;
    });
    return { chain: ids, stop };
  }

  addLink(value: unknown): void {
    const id = this.links.length;
    const saved = parseField(`links.${id}`, linkSchema, value);
    let text = '';
    let previous = '';
    for (const origin of saved.origins) {
      const page = this.page(origin.page ?? origin.folder ?? '');
      const label = origin.text ?? origin.title ?? '';
      // Equal texts share one string.
      if (label !== previous) previous = label;
      text ||= previous;
      page.links.push(id);
      page.elements.push(elementCode(origin.element));
      page.texts.push(previous);
    }
    const names = saved.elements ?? saved.origins.map(({ element }) => element);
    const elements = names.reduce((bits, name) => bits | elementBit(name), 0);
    const { reason, ms, internal, depth, finalUrl, replacement, action } = saved;
    this.links.push({
      ...{ id, text, elements, reason, ms, internal, depth, finalUrl, replacement, action },
      ...this.addChain(saved),
      url: maskPassword(saved.url),
      status: saved.status ?? saved.chain.at(-1)?.status ?? 0,
      marks: elements & NAVIGATING || saved.notes.includes('sitemap-only') ? Mark.page : 0,
      notes: noteBits(saved.notes) | (saved.removable ? Note.removable : 0),
    });
  }

  pages(): PageWithTexts[] {
    return [...this.pagesByUrl].map(([url, { title, links, elements, texts }], id) => ({
      ...{ id, url, title },
      texts: packTexts(texts),
      links: Uint32Array.from(links),
      elements: Uint8Array.from(elements),
    }));
  }
}

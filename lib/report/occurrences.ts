import type { Link, Page } from '../model/link';
import { slices } from './slices';

export type TextReader = (pageIds: number[]) => Promise<Map<number, string[]>>;

/** Where the wanted links stand and under which text, in 13 bytes an occurrence. Each distinct text is held once. */
export class Occurrences {
  /** Columns with a row for each occurrence, page after page. */
  private readonly pageAt: Uint32Array;
  private readonly textAt: Uint32Array;
  private readonly elementAt: Uint8Array;
  /** The rows of each link stand together in `rowsByLink`, from its `linkStarts` on. */
  private readonly rowsByLink: Uint32Array;
  private readonly linkStarts: Uint32Array;
  private readonly pageStarts: Uint32Array;
  /** Text 0 stands for the link's own, which most of its occurrences have. */
  private readonly texts = [''];

  private constructor(
    private readonly links: Link[],
    private readonly pages: Page[],
    private readonly wanted: Uint8Array,
  ) {
    const counts = new Uint32Array(links.length);
    this.pageStarts = new Uint32Array(pages.length + 1);
    let total = 0;
    pages.forEach((page, index) => {
      for (const id of page.links) {
        if (!wanted[id]) continue;
        counts[id] = (counts[id] ?? 0) + 1;
        total++;
      }
      this.pageStarts[index + 1] = total;
    });
    this.linkStarts = new Uint32Array(links.length + 1);
    counts.forEach((count, id) => {
      this.linkStarts[id + 1] = (this.linkStarts[id] ?? 0) + count;
    });
    this.pageAt = new Uint32Array(total);
    this.textAt = new Uint32Array(total);
    this.elementAt = new Uint8Array(total);
    this.rowsByLink = new Uint32Array(total);
  }

  static async read(links: Link[], pages: Page[], wantedIds: number[], readTexts: TextReader): Promise<Occurrences> {
    const wanted = new Uint8Array(links.length);
    for (const id of wantedIds) wanted[id] = 1;
    const occurrences = new Occurrences(links, pages, wanted);
    await occurrences.fill(readTexts);
    return occurrences;
  }

  private async fill(readTexts: TextReader): Promise<void> {
    const free = this.linkStarts.slice();
    const known = new Map<string, number>();
    const intern = (text: string): number => {
      const id = known.get(text);
      if (id !== undefined) return id;
      // A copy, because a piece of a string keeps all of its page's texts alive.
      const copy = ` ${text}`.slice(1);
      known.set(copy, this.texts.length);
      return this.texts.push(copy) - 1;
    };
    const needed = [...this.pages.entries()].filter(([index]) => this.pageStarts[index] !== this.pageStarts[index + 1]);
    let row = 0;
    for (const stretch of slices(needed)) {
      const textsByPage = await readTexts(stretch.map(([, page]) => page.id));
      for (const [index, page] of stretch) {
        const texts = textsByPage.get(page.id);
        page.links.forEach((id, position) => {
          if (!this.wanted[id]) return;
          const text = texts?.[position] ?? '';
          const slot = free[id] ?? 0;
          free[id] = slot + 1;
          this.rowsByLink[slot] = row;
          this.pageAt[row] = index;
          this.textAt[row] = text === this.links[id]?.text ? 0 : intern(text);
          this.elementAt[row++] = page.elements[position] ?? 0;
        });
      }
    }
  }

  private text(row: number, linkId: number): string {
    const id = this.textAt[row];
    return (id ? this.texts[id] : this.links[linkId]?.text) ?? '';
  }

  /** `page` is a position in the list of pages, and `element` an `elementCode`. */
  ofLink<T>(linkId: number, make: (page: number, text: string, element: number) => T): T[] {
    const made: T[] = [];
    const end = this.linkStarts[linkId + 1] ?? 0;
    for (let slot = this.linkStarts[linkId] ?? 0; slot < end; slot++) {
      const row = this.rowsByLink[slot] ?? 0;
      made.push(make(this.pageAt[row] ?? 0, this.text(row, linkId), this.elementAt[row] ?? 0));
    }
    return made;
  }

  /** The first text of each distinct link of a page, by link id. */
  onPage(page: number): Map<number, string> {
    const texts = new Map<number, string>();
    let row = this.pageStarts[page] ?? 0;
    for (const id of this.pages[page]?.links ?? []) {
      if (!this.wanted[id]) continue;
      if (!texts.get(id)) texts.set(id, this.text(row, id));
      row++;
    }
    return texts;
  }
}

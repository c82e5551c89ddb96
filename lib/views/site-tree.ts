import type { Link, Page } from '../model/link';
import type { RunView } from './run-view';

export interface TreeRow {
  key: string;
  link: Link;
  level: number;
  /** It has its own place nearer to the start. */
  repeat: boolean;
  /** Undefined when there is nothing to unfold. */
  open?: boolean;
  /** Problems that have their place below it. */
  problems: number;
}

export interface TreeOptions {
  isOpen: (linkId: number, level: number) => boolean;
  repeats: boolean;
  problemsOnly: boolean;
}

const UNSEEN = -2;
const ROOT = -1;

/** The site by its links: each link has its place where the shortest way from the start first meets it. */
export class SiteTree {
  private readonly parents: Int32Array;
  private readonly problems: Uint32Array;
  /** The page that unfolds under a link. Of several links to one page, only the first has it. */
  private readonly branches = new Map<number, Page>();
  private readonly roots: Link[] = [];

  constructor(private readonly view: RunView) {
    const { links } = view;
    this.parents = new Int32Array(links.length).fill(UNSEEN);
    this.problems = new Uint32Array(links.length);
    const placed = new Set<Page>();
    const order: Link[] = [];
    let next = 0;
    // What the start does not lead to, such as a sitemap, becomes a root of its own.
    for (const root of links) {
      if (this.parents[root.id] !== UNSEEN) continue;
      this.parents[root.id] = ROOT;
      this.roots.push(root);
      order.push(root);
      for (let link = order[next]; link; link = order[++next]) this.unfold(link, placed, order);
    }
    for (const { id } of order.reverse()) {
      const parent = this.parents[id] ?? ROOT;
      if (parent !== ROOT) this.problems[parent] = this.below(parent) + this.below(id) + Number(view.isProblem(id));
    }
  }

  private below(linkId: number): number {
    return this.problems[linkId] ?? 0;
  }

  private unfold(link: Link, placed: Set<Page>, order: Link[]): void {
    const page = this.view.pageOf(link);
    if (!page?.links.length || placed.has(page)) return;
    placed.add(page);
    this.branches.set(link.id, page);
    for (let position = 0; position < page.links.length; position++) {
      const id = page.links[position] ?? 0;
      const child = this.parents[id] === UNSEEN && this.view.links[id];
      if (!child) continue;
      this.parents[id] = link.id;
      order.push(child);
    }
  }

  /** The rows in sight, top to bottom. Not recursive, because a paginated list is as deep as it is long. */
  rows({ isOpen, repeats, problemsOnly }: TreeOptions): TreeRow[] {
    const rows: TreeRow[] = [];
    const stack = this.roots.map((link) => ({ link, parent: ROOT, level: 0 })).reverse();
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { link, parent, level } = top;
      const repeat = this.parents[link.id] !== parent;
      const problems = repeat ? 0 : this.below(link.id);
      if (repeat && (!repeats || problemsOnly)) continue;
      if (problemsOnly && problems === 0 && !this.view.isProblem(link.id)) continue;
      const page = repeat ? undefined : this.branches.get(link.id);
      const open = page && isOpen(link.id, level);
      rows.push({ key: repeat ? `${parent}>${link.id}` : `${link.id}`, link, level, repeat, open, problems });
      if (!page || !open) continue;
      for (const child of this.view.linksOn(page).reverse())
        stack.push({ link: child, parent: link.id, level: level + 1 });
    }
    return rows;
  }
}

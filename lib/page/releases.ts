import { actionInAddress } from '../links/guard';
import { isPrivateHost } from '../links/site';

const MOST_REMEMBERED = 300;

/** A time or a random number that a script adds to defeat caches. */
export const STAMP = /(?<==)(?:0\.)?\d{9,}(?=&|$)/g;

const shapeOf = (url: string): string => url.replace(STAMP, '0');

const pathOf = (url: string): string => url.replace(/\?.*/, '');

/** What pages have needed lately, oldest first. A site's pages share most of it, so few are loaded twice. */
const remembered = new Map<string, string>();

/**
 * Rules cannot ask the guard, so they refuse whatever might be an action or a private address.
 * These are the refused addresses that one page needs and that turned out to be neither.
 */
export class Releases {
  private readonly byShape: Map<string, string>;
  private readonly ownAddresses: string[] = [];

  constructor(
    private readonly page: URL,
    private readonly isAllowed: (url: string) => boolean,
  ) {
    this.byShape = new Map([...remembered].filter(([, url]) => this.isHarmless(url)));
  }

  get urls(): string[] {
    return [...this.byShape.values()];
  }

  /** The refused addresses that are worth loading the page again for. One that differs on each load is not. */
  wanted(refused: Iterable<string>, requested: Iterable<string>): string[] {
    const asked = new Set(Array.from(requested, shapeOf));
    const changing = new Set(this.ownAddresses.filter((url) => !asked.has(shapeOf(url))).map(pathOf));
    return [...refused].filter(
      (url) => !this.byShape.has(shapeOf(url)) && !changing.has(pathOf(url)) && this.isHarmless(url),
    );
  }

  add(urls: string[]): void {
    for (const url of urls.slice(0, MOST_REMEMBERED)) {
      this.ownAddresses.push(url);
      this.byShape.set(shapeOf(url), url);
      remembered.set(shapeOf(url), url);
    }
    for (const shape of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(shape);
  }

  private isHarmless(address: string): boolean {
    const url = new URL(address);
    // A rule would take a star for any text.
    if (address.includes('*') || (isPrivateHost(url.hostname) && !isPrivateHost(this.page.hostname))) return false;
    return !actionInAddress(url) || this.isAllowed(address);
  }
}

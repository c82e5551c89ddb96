import type { PageEvidence } from '../model/found';
import type { Facts } from '../model/observation';
import { isSuccess } from './transport';

interface HostPages {
  /** The first page seen, which shows what the host's pages have in common. */
  template: Facts;
  /** The first page with each main text. */
  byGist: Map<number, Facts>;
}

const hostOf = (url: string): string => url.split('/', 3)[2] ?? '';

/** The answers that count in a run: one for each address with cookies, and one without. */
export class Notebook {
  private readonly anonymous = new Map<string, Facts>();
  private readonly signedIn = new Map<string, Facts>();
  private readonly hosts = new Map<string, HostPages>();
  private readonly repeated = new WeakSet<Facts>();

  get(url: string, cookies: boolean): Facts | undefined {
    return (cookies ? this.signedIn : this.anonymous).get(url);
  }

  /** Returns an earlier page that has turned out to have the same text as this one. */
  add(facts: Facts): Facts | undefined {
    (facts.cookies ? this.signedIn : this.anonymous).set(facts.url, facts);
    if (!facts.evidence || !isSuccess(facts.status) || facts.next !== undefined) return undefined;
    const host = hostOf(facts.url);
    const pages = this.hosts.get(host) ?? { template: facts, byGist: new Map<number, Facts>() };
    this.hosts.set(host, pages);
    const twin = pages.byGist.get(facts.evidence.gist);
    if (!twin) pages.byGist.set(facts.evidence.gist, facts);
    if (!twin || twin.url === facts.url) return undefined;
    const isNews = !this.repeated.has(twin);
    this.repeated.add(facts).add(twin);
    return isNews ? twin : undefined;
  }

  drop({ url, cookies }: Facts): void {
    (cookies ? this.signedIn : this.anonymous).delete(url);
  }

  /** Returns the ids of what was forgotten. */
  forget(matches: (facts: Facts) => boolean): number[] {
    const ids: number[] = [];
    for (const answers of [this.anonymous, this.signedIn]) {
      for (const facts of answers.values()) {
        if (matches(facts) && answers.delete(facts.url)) ids.push(facts.id);
      }
    }
    return ids;
  }

  /** Whether another address of the host has the same main text. */
  isRepeated(page: Facts): boolean {
    return this.repeated.has(page);
  }

  templateFor(page: Facts): PageEvidence | undefined {
    const template = this.hosts.get(hostOf(page.url))?.template;
    return template?.url === page.url ? undefined : template?.evidence;
  }
}

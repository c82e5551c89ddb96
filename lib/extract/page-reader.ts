import type { AttributeGetter } from '../links/link-guard';
import { wordSet } from '../links/words';
import { noFacts, type PageFacts } from './page-facts';

const MOST_TEXT = 12_000;
const MOST_MACHINERY = 8000;
const SCRIPT_START = 600;
/** Room for "Loading, please wait…". */
const LONGEST_PLACEHOLDER = 25;

const INLINE = wordSet(
  'a abbr b bdi big cite code em font i kbd mark q s samp small span strong sub sup time tt u var',
);
const UNSEEN = wordSet('script style noscript template title textarea select svg iframe noframes noembed dialog');
const SURROUNDINGS = wordSet('nav aside footer');
const SURROUNDING_ROLES = wordSet('navigation banner contentinfo complementary search dialog');
const SURROUNDING_NAMES = /^(?:side-?bar|footer|nav|navbar|navigation|menu|breadcrumbs?)$/i;
const MEDIA = wordSet('img iframe frame video audio source embed object');
const VOID = wordSet('area base br col embed frame hr img input link meta source track wbr');
const MOUNT_ID = /^(?:root|app|__next|__nuxt|___gatsby|svelte|q-app|(?:react|vue|ember)-?\w*|app-?\w+)$/i;
const NAME_FIELD = /user|login|e-?mail|identifier|account/i;

/** Gathers a page's facts from its elements and text, given in document order. */
export class PageReader {
  private readonly facts: PageFacts;
  /** The element that is being left out, and how many of its name are open. */
  private skipped = '';
  private skippedDepth = 0;
  private inContent = 0;
  private inLink = false;
  private inScript = false;
  private headingTag = '';
  private mount: { depth: number; from: number } | undefined;
  private atBlockStart = true;
  private readonly headings: Record<string, string> = {};

  constructor(url: string) {
    this.facts = noFacts(url);
  }

  /** Nothing that follows can change the evidence. */
  get done(): boolean {
    return this.facts.long;
  }

  get wantsText(): boolean {
    return !this.facts.long && (this.inScript || !this.skipped);
  }

  open(tag: string, attribute: AttributeGetter): void {
    if (tag === 'a') this.inLink = typeof attribute('href') === 'string';
    if (INLINE.has(tag)) return;
    this.noteMachinery(tag, attribute);
    if (this.skipped) {
      if (tag === this.skipped) this.skippedDepth++;
      // A menu that was never closed must not swallow the page.
      if (tag !== 'main') return;
      this.skipped = '';
    }
    this.endBlock();
    if (tag === 'input' || tag === 'textarea') this.noteField(attribute);
    if (MEDIA.has(tag)) this.noteMedia(attribute);
    if (VOID.has(tag)) return;
    if (this.isLeftOut(tag, attribute)) {
      this.skipped = tag;
      this.skippedDepth = 1;
    } else if (tag === 'div' || tag === 'app-root') this.openBox(tag, attribute);
    else if (tag === 'main' || tag === 'article') this.inContent++;
    else if ((tag === 'h1' || tag === 'h2') && !this.headings[tag]?.trim()) this.headingTag = tag;
  }

  close(tag: string): void {
    if (tag === 'a') {
      this.inLink = false;
      this.facts.linkText += '\n';
    }
    if (INLINE.has(tag)) return;
    this.inScript = false;
    if (this.skipped) {
      if (tag === this.skipped && --this.skippedDepth === 0) this.skipped = '';
      return;
    }
    if (tag === 'div' || tag === 'app-root') this.closeBox();
    if (tag === this.headingTag) this.headingTag = '';
    if (tag === 'main' || tag === 'article') this.inContent--;
    this.endBlock();
  }

  text(text: string): void {
    const { facts } = this;
    if (this.inScript) this.addMachinery(text.slice(0, SCRIPT_START));
    if (this.skipped || facts.long) return;
    const shown = text.trim() ? text.replace(/\s{2,}|[^\S ]/g, ' ').slice(0, MOST_TEXT + 1) : ' ';
    if (shown === ' ' && this.atBlockStart) return;
    this.atBlockStart = false;
    if (this.inLink) facts.linkText += shown;
    else facts.text += shown;
    if (this.headingTag && !this.inLink)
      this.headings[this.headingTag] = (this.headings[this.headingTag] ?? '') + shown;
    facts.long = facts.text.length > MOST_TEXT || facts.linkText.length > 2 * MOST_TEXT;
  }

  finish(title: string): PageFacts {
    const { h1 = '', h2 = '' } = this.headings;
    return { ...this.facts, title, heading: `${h1.trim().slice(0, 200)}\n${h2.trim().slice(0, 200)}`.trim() };
  }

  private endBlock(): void {
    if (!this.atBlockStart) this.facts.text += '\n';
    this.atBlockStart = true;
  }

  private isLeftOut(tag: string, attribute: AttributeGetter): boolean {
    if (UNSEEN.has(tag) || SURROUNDINGS.has(tag) || (tag === 'header' && this.inContent <= 0)) return true;
    // Other elements may lack an end tag.
    if (tag !== 'div' && tag !== 'ul' && tag !== 'form' && tag !== 'section') return false;
    if (SURROUNDING_NAMES.test(attribute('id') ?? attribute('class') ?? '')) return true;
    return SURROUNDING_ROLES.has(attribute('role') ?? '') || typeof attribute('hidden') === 'string';
  }

  private noteMachinery(tag: string, attribute: AttributeGetter): void {
    const { facts } = this;
    if (tag === 'script' || tag === 'noscript') this.inScript = true;
    if (tag === 'script' && !/json|template/.test(attribute('type') ?? '')) facts.scripts++;
    if (tag === 'script' || tag === 'iframe' || tag === 'frame' || tag === 'form') {
      this.addMachinery(`${attribute('id') ?? ''} ${attribute('src') ?? attribute('action') ?? ''}`.slice(0, 300));
    }
  }

  private noteMedia(attribute: AttributeGetter): void {
    const list = this.inLink ? 'linkedMedia' : 'media';
    if (this.facts[list].length < MOST_MACHINERY)
      this.facts[list] += `${(attribute('src') ?? attribute('data') ?? '').slice(0, 200)}\n`;
  }

  private openBox(tag: string, attribute: AttributeGetter): void {
    if (this.mount) this.mount.depth++;
    else if (tag === 'app-root' || MOUNT_ID.test(attribute('id') ?? '')) this.mount = { depth: 1, from: this.shown };
  }

  private closeBox(): void {
    if (!this.mount || --this.mount.depth > 0) return;
    this.facts.emptyMount ||= this.shown - this.mount.from <= LONGEST_PLACEHOLDER;
    this.mount = undefined;
  }

  private get shown(): number {
    return this.facts.text.length + this.facts.linkText.length;
  }

  private addMachinery(text: string): void {
    if (this.facts.machinery.length < MOST_MACHINERY) this.facts.machinery += `${text}\n`;
  }

  private noteField(attribute: AttributeGetter): void {
    const type = attribute('type')?.toLowerCase() ?? 'text';
    if (/^(?:hidden|submit|button|image|reset|checkbox|radio|search)$/.test(type)) return;
    const names = `${type} ${attribute('name')} ${attribute('id')} ${attribute('autocomplete')}`;
    if (type === 'password') this.facts.passwordFields++;
    else if (NAME_FIELD.test(names)) this.facts.nameFields++;
    else this.facts.otherFields++;
  }
}

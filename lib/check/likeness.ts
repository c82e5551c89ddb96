import { countWords, isVerbatim, phraseOf } from '../extract/fingerprint';
import type { PageEvidence } from '../model/found';

/** An error page seldom has this many words beside its template. */
const THIN_WORDS = 80;

/** The phrases of a print that the other lacks. */
function ownPhrases(print: number[], other: number[]): number[] {
  const theirs = new Set(other.map(phraseOf));
  return print.filter((entry) => !isVerbatim(entry) && !theirs.has(entry));
}

/** How many phrases of a print the other lacks, leaving out those that only seemed to echo the address. */
function differences(print: number[], other: number[]): number {
  const theirs = new Set(other);
  const innocent = print.filter((entry) => isVerbatim(entry) && theirs.has(phraseOf(entry)));
  return ownPhrases(print, other).length - innocent.length;
}

/**
 * Whether a page is what its host answers for an address that cannot exist.
 * With `template`, a real page of that host, it also sees through text that changes on each request.
 */
export function isSamePage(a: PageEvidence, b: PageEvidence, template?: PageEvidence): boolean {
  if (!a.print || !b.print || a.shell || b.shell) return false;
  const message = ownPhrases(b.print, template?.print ?? []);
  if (differences(a.print, b.print) <= 0 && differences(b.print, a.print) <= 0) {
    // Without a message to recognise, links and numbers are all that tell two pages apart.
    if (countWords(b.print) === 0 && !b.notFound) return a.exact === b.exact;
    return message.length > 0 || template?.gist === b.gist || a.gist === b.gist;
  }
  if (a.headline !== b.headline) return false;
  if (a.notFound && b.notFound && countWords(ownPhrases(a.print, b.print)) < THIN_WORDS) return true;
  if (!template?.print || template.headline === b.headline || !isThin(b, template)) return false;
  return countWords(ownPhrases(message, a.print)) * 2 < countWords(message);
}

/** Whether a page has little text beside what `template`, another page of its host, has too. */
export function isThin(page: PageEvidence, template: PageEvidence | undefined): boolean {
  return !!page.print && !page.shell && countWords(ownPhrases(page.print, template?.print ?? [])) < THIN_WORDS;
}

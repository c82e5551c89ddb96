import { isLoginPage } from '../check/signs/login';
import { notFoundSign } from '../check/signs/not-found';
import { parkingSign } from '../check/signs/parking';
import { isPortalPage } from '../check/signs/portal';
import { isWallPage } from '../check/signs/walls';
import { hashText } from '../links/words';
import type { PageEvidence } from '../model/found';
import { countWords, echoesOf, gistOf, isVerbatim, printOf } from './fingerprint';
import type { PageFacts } from './page-facts';

/** How much of a long page's text stands for all of it. */
const LONG_SAMPLE = 1000;
const NEEDS_SCRIPTS = /(?:enable|requires?|need|without|turn on) javascript|javascript (?:is )?(?:required|enabled)/i;

function isShell({ scripts, emptyMount, machinery, media, text, linkText }: PageFacts, words: number): boolean {
  if (scripts === 0) return false;
  if (emptyMount) return words < 60;
  if (linkText.trim()) return false;
  if (NEEDS_SCRIPTS.test(text)) return words < 30;
  if (words <= 5 && (NEEDS_SCRIPTS.test(machinery) || /loading|laden|chargement|cargando/i.test(text))) return true;
  return words === 0 && !media;
}

/** What a page says about itself. */
export function evidenceOf(facts: PageFacts): PageEvidence {
  const { title, heading, text, linkText, media } = facts;
  const echoes = echoesOf(facts.url);
  const headline = gistOf(`${title}\n${heading}`, echoes);
  // All that was gathered of a long page may be its template, so its size counts too.
  if (facts.long) return { headline, gist: headline ^ facts.size ^ gistOf(text.slice(-LONG_SAMPLE), echoes) };

  const exact = hashText(`${title}${text}${linkText}${media}${facts.linkedMedia}`);
  const print = printOf(facts, echoes);
  const gist = print.reduce(
    (hash, entry) => (isVerbatim(entry) ? hash : (Math.imul(hash, 31) + entry) & 0x3fffffff),
    headline ^ gistOf(linkText, echoes),
  );
  // The start of a page may be nothing but the template that all its site's pages share.
  const evidence: PageEvidence = facts.cut ? { headline, gist, exact } : { print, headline, gist, exact };
  const words = countWords(print);
  if (isWallPage(facts, words)) return { ...evidence, wall: true };
  if (isPortalPage(facts, words)) evidence.portal = true;
  if (facts.cut) return evidence;
  if (isLoginPage(facts, words)) evidence.login = true;
  const parked = parkingSign(facts, words);
  if (parked) evidence.parked = parked;
  const notFound = notFoundSign(facts, words);
  if (notFound) evidence.notFound = notFound;
  if (notFound !== 'sure' && !evidence.login && isShell(facts, words)) evidence.shell = true;
  return evidence;
}

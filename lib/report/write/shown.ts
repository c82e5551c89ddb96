import { MASK } from '../../links/address';
import type { Hop } from '../../model/hop';
import { type Entry, isOpenProblem, type Origin } from '../model';

/** Controls, which a terminal obeys, and the marks that turn the direction of the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Foreign text on one line, with nothing in it that acts. */
export const plain = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));

export const answerOf = ({ status, statusText }: Hop): string =>
  status < 0 ? statusText : `${status} ${statusText}`.trim();

/** Only a whole web address may become a live link, and only as normalised: ASCII without spaces, `"`, `<` or `>`. */
export const isOpenable = (url: string): boolean => /^https?:\/\/[!#-;=?-~]+$/.test(url) && !url.includes(MASK);

/** An address that the user typed has an origin which says nothing. */
export const tellingOrigins = ({ origins }: Entry): Origin[] => origins.filter(({ page, text }) => page || text);

const ORIGINS_OF_OTHERS = 5;

/** Every place of a problem needs an edit. Of other links a few are enough. */
export function originsToList(entry: Entry): { listed: Origin[]; left: number } {
  const origins = tellingOrigins(entry);
  const listed = isOpenProblem(entry) ? origins : origins.slice(0, ORIGINS_OF_OTHERS);
  return { listed, left: origins.length - listed.length };
}

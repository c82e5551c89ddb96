import { type Link, Note } from '../model/link';
import { type Reason, type Verdict, verdictOf } from '../model/verdict';
import { safeMove } from './address';
import { bestCopy, type Copy, duplicateSets, type KeepRule } from './duplicates';
import type { Entry } from './entries';

/** In the order in which they are shown. */
export const PILES = [
  'gone',
  'vanished',
  'doubtful',
  'moved',
  'login',
  'unsure',
  'duplicates',
  'empty',
  'unchecked',
  'fine',
  'changed',
  'kept',
  'waiting',
] as const;
export type Pile = (typeof PILES)[number];

export interface Item extends Copy {
  /** Under this key the user can keep it and not be asked again. */
  question: string;
  /** Safe to act on without a look: a confirmed death, or an exact copy. */
  proposed?: boolean;
  /** For a duplicate, the copy that stays. That may be this one. */
  keeper?: Entry;
}

export type Piles = Record<Pile, Item[]>;

export interface Choices {
  kept: ReadonlySet<string>;
  keepRule: KeepRule;
  /** Ids of the copies that the user chose to keep; the latest choice in a set counts. */
  keepers: string[];
}

const PILE_OF_REASON: Partial<Record<Reason, Pile>> = {
  dns: 'vanished',
  refused: 'vanished',
  'not-found': 'doubtful',
  gone: 'doubtful',
  'soft-404': 'doubtful',
  parked: 'doubtful',
  'sent-to-home': 'doubtful',
  'login-required': 'login',
  // The page is there, which is all that a bookmark needs.
  'missing-fragment': 'fine',
  'needs-scripts': 'fine',
};

const PILE_OF_VERDICT: Record<Verdict, Pile> = {
  broken: 'unsure',
  suspect: 'unsure',
  unknown: 'unsure',
  skipped: 'unchecked',
  pending: 'waiting',
  ok: 'fine',
};

const isRemovable = (link?: Link): boolean => ((link?.notes ?? 0) & Note.removable) !== 0;

function pileOf({ node, link, checked }: Copy): Pile {
  if (node.url === undefined) return 'empty';
  if (node.managed) return 'unchecked';
  if (!checked) return 'changed';
  if (!link) return 'waiting';
  if (safeMove(link)) return 'moved';
  const pile = PILE_OF_REASON[link.reason] ?? PILE_OF_VERDICT[verdictOf(link.reason)];
  return pile === 'doubtful' && isRemovable(link) ? 'gone' : pile;
}

const ASKS = new Set<Pile>(['gone', 'vanished', 'doubtful', 'moved', 'login', 'unsure', 'duplicates', 'empty']);

/** Whether a pile puts a question to the user, which "keep" answers for good. */
export const asks = (pile: Pile): boolean => ASKS.has(pile);

function duplicatesOf(set: Copy[], { keepRule, keepers }: Choices): Item[] {
  const chosen = keepers.findLast((id) => set.some(({ node }) => node.id === id));
  const keeper = set.find(({ node }) => node.id === chosen) ?? bestCopy(set, keepRule);
  return [keeper, ...set.filter((copy) => copy !== keeper)].map((copy) => ({
    ...copy,
    question: `copy:${copy.node.id}`,
    proposed: copy !== keeper && copy.address === keeper.address,
    keeper,
  }));
}

/** Each entry is in the pile of its verdict, and perhaps among the duplicates too. */
export function sortIntoPiles(entries: Entry[], links: readonly Link[], choices: Choices): Piles {
  const piles = Object.fromEntries(PILES.map((pile) => [pile, [] as Item[]])) as Piles;
  const byUrl = new Map(links.map((link) => [link.url, link]));
  const copies = entries.map((entry): Copy => ({ ...entry, link: byUrl.get(entry.address) }));
  for (const copy of copies) {
    const question = copy.address || `folder:${copy.node.id}`;
    const pile = pileOf(copy);
    const isKept = asks(pile) && choices.kept.has(question);
    piles[isKept ? 'kept' : pile].push({
      ...copy,
      question,
      proposed: !isKept && asks(pile) && isRemovable(copy.link),
    });
  }
  for (const set of duplicateSets(copies)) {
    const open: Item[] = [];
    for (const item of duplicatesOf(set, choices)) {
      if (!isKeeper(item) && choices.kept.has(item.question)) piles.kept.push({ ...item, proposed: false });
      else open.push(item);
    }
    if (open.length > 1) for (const item of open) piles.duplicates.push(item);
  }
  return piles;
}

export const isKeeper = ({ node, keeper }: Item): boolean => keeper?.node === node;

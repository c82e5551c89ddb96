import type { Link } from '../model/link';
import type { Reason } from '../model/verdict';
import { type NoteName, notesOf } from '../report/notes';
import { type StatusClass, statusClassOf } from './filter';
import type { RunView, Standing } from './run-view';

/** What a list of links holds, for the overview and for the choices of a filter. */
export interface Tally {
  standings: Map<Standing, number>;
  reasons: Map<Reason, number>;
  statuses: Map<StatusClass | undefined, number>;
  notes: Map<NoteName, number>;
  /** The `elementBit`s that occur. */
  elements: number;
}

const count = <Key>(counts: Map<Key, number>, key: Key): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);

export function tallyOf(view: RunView, links: readonly Link[]): Tally {
  const tally: Tally = { standings: new Map(), reasons: new Map(), statuses: new Map(), notes: new Map(), elements: 0 };
  for (const link of links) {
    count(tally.standings, view.standing(link.id));
    count(tally.reasons, link.reason);
    count(tally.statuses, statusClassOf(link));
    for (const note of notesOf(link, view.run.kind)) count(tally.notes, note);
    tally.elements |= link.elements;
  }
  return tally;
}

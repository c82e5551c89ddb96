import { type Counts, noCounts, VERDICTS } from '../model/verdict';
import { reasonAdvice, t, underscored } from '../platform/i18n';
import type { Badge } from '../platform/toolbar';
import type { RunView } from '../views/run-view';
import { LOOKS } from './script/look';
import { outcomeText } from './wording';

/** Without the links that the user ignores. */
export function countsOf(view: RunView): Counts {
  const counts = noCounts();
  for (const { id } of view.links) {
    const standing = view.standing(id);
    if (standing !== 'ignored') counts[standing]++;
  }
  return counts;
}

const countsText = (counts: Counts): string =>
  VERDICTS.filter((verdict) => counts[verdict] > 0)
    .map((verdict) => t(`ui_count_${verdict}`, counts[verdict]))
    .join(', ') || t('ui_noLinks');

export const NO_BADGE: Badge = { text: '', colour: LOOKS.skipped.colour, title: '' };

export function badgeOf(view: RunView): Badge {
  const counts = countsOf(view);
  const problems = counts.broken + counts.suspect;
  const title = t('popup_result', countsText(counts));
  if (problems > 0) {
    const { colour } = LOOKS[counts.broken > 0 ? 'broken' : 'suspect'];
    return { text: problems > 999 ? '999+' : String(problems), colour, title };
  }
  if (view.run.state !== 'done') return { ...NO_BADGE, text: '…', title };
  if (counts.ok + counts.unknown === 0) return { ...NO_BADGE, text: '–', title };
  return counts.unknown > 0
    ? { text: '?', colour: LOOKS.unknown.colour, title }
    : { text: '✓', colour: LOOKS.ok.colour, title };
}

/** What is said on the page when a check ends that has no popup. */
export function summaryOf(view: RunView, inContainer = false): string {
  const { run, links } = view;
  const only = links.length === 1 ? links[0] : undefined;
  const result = only ? outcomeText(only.reason, only.status) : countsText(countsOf(view));
  const remarks = [
    inContainer ? t('popup_container') : only && reasonAdvice(only.reason),
    run.reason && t(`runReason_${underscored(run.reason)}`),
  ];
  return [`${t('popup_result', result)}.`, ...remarks].filter(Boolean).join(' ');
}

import { maskTokens } from '../links/guard';
import type { Link } from '../model/link';
import type { Run } from '../model/run';
import { VERDICTS } from '../model/verdict';
import { reasonLabel, t, underscored } from '../platform/i18n';
import { titleOf } from './labels';
import type { Problem } from './problems';
import type { Watched } from './watched';
import type { Message } from './webhook';

const MOST_LISTED = 50;
const LONGEST_LINE = 500;

export interface News {
  watched: Watched;
  run: Run;
  failing: Problem[];
  /** Tell that the run could not be done. */
  failure: boolean;
  /** Link 0, which says why a crawl could not start. */
  start?: Link;
  /** A page or bookmark folder that holds the link. */
  placeOf(link: Link): string | undefined;
}

/** Text from a checked page cannot begin a line of its own. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').slice(0, LONGEST_LINE);

const outcome = ({ reason, status }: Link): string => reasonLabel(reason) + (status >= 300 ? ` (${status})` : '');

function paragraph({ link, since }: Problem, place: string | undefined): string {
  const lines = [
    maskTokens(link.url),
    t('watch_alertSince', outcome(link), new Date(since).toLocaleDateString(undefined, { dateStyle: 'medium' })),
    ...(place ? [t('watch_alertPlace', maskTokens(place))] : []),
  ];
  return lines.map(oneLine).join('\n  ');
}

function headline({ failing, failure }: News): string {
  if (failure) return t('watch_alertNotDone');
  if (failing.length === 0) return t('watch_alertNothing');
  return failing.length === 1 ? t('watch_alertOne') : t('watch_alertMany', failing.length);
}

function summary({ run: { reason, counts }, start }: News): string {
  const tally = VERDICTS.filter((verdict) => counts[verdict] > 0).map((verdict) =>
    t(`ui_count_${verdict}`, counts[verdict]),
  );
  if (!reason) return t('watch_alertCounts', tally.join(', ') || '0');
  const cause = reason === 'start-failed' && start ? ` ${outcome(start)}.` : '';
  return t(`runReason_${underscored(reason)}`) + cause;
}

export function alertText(news: News): Message {
  const { watched, failing, placeOf } = news;
  const listed = failing.slice(0, MOST_LISTED);
  const { reportUrl } = watched.watch;
  const paragraphs = [
    summary(news),
    ...(reportUrl ? [t('watch_alertReport', reportUrl)] : []),
    ...listed.map((each) => paragraph(each, placeOf(each.link))),
    ...(failing.length > listed.length ? [t('watch_alertMore', failing.length - listed.length)] : []),
  ];
  return { subject: `${titleOf(watched)}: ${headline(news)}`, text: paragraphs.join('\n\n') };
}

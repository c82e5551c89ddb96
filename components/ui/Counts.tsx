import type { JSX } from 'preact';
import { type Counts, VERDICTS, type Verdict } from '../../lib/model/verdict';
import { t } from '../../lib/platform/i18n';
import { Icon } from './Icon';

/** What waits comes last, so that the bar fills from the left as a run goes on. */
const BAR_ORDER: Verdict[] = ['broken', 'suspect', 'unknown', 'ok', 'skipped', 'pending'];

export const totalOf = (counts: Counts): number => VERDICTS.reduce((sum, verdict) => sum + counts[verdict], 0);

const countLabel = (counts: Counts, verdict: Verdict): string => t(`ui_count_${verdict}`, counts[verdict]);

/** The share of each verdict, which is also a run's progress. */
export function CountsBar({ counts }: { counts: Counts }): JSX.Element {
  const present = BAR_ORDER.filter((verdict) => counts[verdict] > 0);
  const label = present.map((verdict) => countLabel(counts, verdict)).join(', ') || t('ui_noLinks');
  return (
    <div class="counts-bar" role="img" aria-label={label} title={label}>
      {present.map((verdict) => (
        <span key={verdict} data-tone={verdict} style={{ flex: counts[verdict] }} />
      ))}
    </div>
  );
}

/** "3 broken, 120 fine", without the verdicts that no link has. */
export const CountsLine = ({
  counts,
  verdicts = VERDICTS,
}: {
  counts: Counts;
  verdicts?: readonly Verdict[];
}): JSX.Element => (
  <span class="row wrap number" style={{ gap: '2px 12px' }}>
    {verdicts
      .filter((verdict) => counts[verdict] > 0)
      .map((verdict) => (
        <span key={verdict} class="verdict" data-tone={verdict}>
          <Icon name={verdict} />
          {countLabel(counts, verdict)}
        </span>
      ))}
  </span>
);

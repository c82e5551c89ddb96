import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../lib/platform/i18n';
import { STATUS_CLASSES } from '../../../lib/views/filter';
import type { RunView } from '../../../lib/views/run-view';
import { type Timing, timingOf } from '../../../lib/views/timing';
import { formatDuration } from '../../ui/format';
import { viewHref } from '../addresses';
import { statusLabel } from '../labels';
import { Panel, type PanelProps } from './Panel';

const STATUS_TONES = { '2xx': 'ok', '3xx': 'info', '4xx': 'broken', '5xx': 'broken', other: 'skipped' } as const;

/** A count above zero is always visible. */
const share = (count: number, most: number): string => (count ? `max(2px, ${(100 * count) / most}%)` : '0');

export function StatusClasses({ view, tally }: PanelProps): JSX.Element {
  const countOf = (name: (typeof STATUS_CLASSES)[number]): number => tally.statuses.get(name) ?? 0;
  const most = Math.max(...STATUS_CLASSES.map(countOf));
  return (
    <Panel title={t('report_statuses')}>
      <div class="statuses">
        {STATUS_CLASSES.map((name) => (
          <a key={name} href={viewHref(view, 'links', { status: name })}>
            {statusLabel(name)}
            <span>
              <span class="bar" data-tone={STATUS_TONES[name]} style={{ width: share(countOf(name), most) }} />
            </span>
            <span class="number">{countOf(name).toLocaleString()}</span>
          </a>
        ))}
      </div>
    </Panel>
  );
}

const bucketLabel = ({ from, to }: Timing['buckets'][number]): string =>
  Number.isFinite(to) ? t('report_under', formatDuration(to)) : t('report_over', formatDuration(from));

const short = new Intl.NumberFormat(undefined, { notation: 'compact' });

export function Histogram({ view }: { view: RunView }): JSX.Element | null {
  const timing = useMemo(() => timingOf(view.links), [view]);
  if (!timing) return null;
  const most = Math.max(...timing.buckets.map(({ count }) => count));
  const labels = timing.buckets.map((bucket) => `${bucketLabel(bucket)}: ${bucket.count.toLocaleString()}`);
  const summary = (
    <a class="small" href={viewHref(view, 'slowest')}>
      {t('report_timing', formatDuration(timing.median), formatDuration(timing.slow))}
    </a>
  );
  return (
    <Panel title={t('report_times')} aside={summary}>
      <div class="histogram number" role="img" aria-label={labels.join(', ')}>
        {timing.buckets.map(({ from, to, count }, index) => (
          <div key={from} title={labels[index]}>
            {count > 0 && short.format(count)}
            <span class="bar" data-tone="info" style={{ height: share(count, most * 1.3) }} />
            <span class="tick">{Number.isFinite(to) && formatDuration(to)}</span>
          </div>
        ))}
      </div>
    </Panel>
  );
}

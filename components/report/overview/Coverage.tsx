import type { JSX } from 'preact';
import { REASONS, verdictOf } from '../../../lib/model/verdict';
import { reasonAdvice, reasonLabel, t } from '../../../lib/platform/i18n';
import { viewHref } from '../addresses';
import { noteLabel, StandingIcon } from '../labels';
import { Panel, type PanelProps } from './Panel';

/** What the run says nothing about, and why. */
export function Coverage({ view, tally }: PanelProps): JSX.Element {
  const reasons = REASONS.filter(
    (reason) =>
      tally.reasons.has(reason) &&
      reason !== 'no-longer-linked' &&
      ['unknown', 'skipped', 'pending'].includes(verdictOf(reason)),
  );
  const partial = tally.notes.get('partial') ?? 0;
  return (
    <Panel title={t('files_notCovered')}>
      {reasons.map((reason) => (
        <a key={reason} class="panel-row" href={viewHref(view, 'links', { reason })} title={reasonAdvice(reason)}>
          <StandingIcon standing={verdictOf(reason)} />
          <span class="grow">{reasonLabel(reason)}</span>
          <span class="number">{tally.reasons.get(reason)?.toLocaleString()}</span>
        </a>
      ))}
      {partial > 0 && (
        <a class="panel-row" href={viewHref(view, 'links', { note: 'partial' })}>
          <StandingIcon standing="skipped" />
          <span class="grow">{noteLabel('partial')}</span>
          <span class="number">{partial.toLocaleString()}</span>
        </a>
      )}
      {reasons.length === 0 && partial === 0 && <p class="panel-row muted">{t('report_allCovered')}</p>}
    </Panel>
  );
}

import type { JSX } from 'preact';
import type { ElementName } from '../../lib/model/element';
import type { Link } from '../../lib/model/link';
import { reasonLabel, t, underscored } from '../../lib/platform/i18n';
import type { NoteName } from '../../lib/report/notes';
import type { StatusClass } from '../../lib/views/filter';
import type { Faults } from '../../lib/views/page-rows';
import type { RunView, Standing } from '../../lib/views/run-view';
import { Icon } from '../ui/Icon';
import { ReasonBadge, verdictLabel } from '../ui/VerdictBadge';

export const standingLabel = (standing: Standing): string =>
  standing === 'ignored' ? t('files_ignored') : verdictLabel(standing);

export const noteLabel = (note: NoteName): string => t(`files_note_${underscored(note)}`);

export const statusLabel = (name: StatusClass): string => t(`report_status_${name}`);

export const elementLabel = (name: ElementName): string =>
  name === 'css' || name === 'other' || name === 'sitemap' || name === 'feed' || name === 'bookmark' || name === 'list'
    ? t(`report_element_${name}`)
    : `<${name}>`;

export const StandingIcon = ({ standing }: { standing: Standing }): JSX.Element => (
  <span class="toned" data-tone={standing === 'ignored' ? 'skipped' : standing}>
    <Icon name={standing === 'ignored' ? 'eyeOff' : standing} />
  </span>
);

export const LinkBadge = ({ view, link }: { view: RunView; link: Link }): JSX.Element =>
  view.standing(link.id) === 'ignored' ? (
    <span class="verdict" data-tone="skipped">
      <Icon name="eyeOff" />
      <span class="truncate">{t('report_ignoredAs', reasonLabel(link.reason))}</span>
    </span>
  ) : (
    <ReasonBadge reason={link.reason} />
  );

export const faultsLabel = (faults: Faults): string =>
  (['broken', 'suspect'] as const)
    .flatMap((verdict) => (faults[verdict] ? t(`ui_count_${verdict}`, faults[verdict]) : []))
    .join(', ') || t('report_noProblems');

export const worstOf = ({ broken, suspect }: Faults): 'broken' | 'suspect' | 'ok' =>
  broken ? 'broken' : suspect ? 'suspect' : 'ok';

/** The two counts in little room. */
export const FaultCounts = ({ faults }: { faults: Faults }): JSX.Element => (
  <span class="row fault-counts number" role="img" aria-label={faultsLabel(faults)} title={faultsLabel(faults)}>
    {worstOf(faults) === 'ok' && <StandingIcon standing="ok" />}
    {(['broken', 'suspect'] as const).map(
      (verdict) =>
        faults[verdict] > 0 && (
          <span key={verdict} class="verdict" data-tone={verdict}>
            <Icon name={verdict} />
            {faults[verdict].toLocaleString()}
          </span>
        ),
    )}
  </span>
);

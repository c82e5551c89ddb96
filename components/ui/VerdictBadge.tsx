import type { ComponentChildren, JSX } from 'preact';
import { type Reason, type Verdict, verdictOf } from '../../lib/model/verdict';
import { reasonLabel, t } from '../../lib/platform/i18n';
import { Icon } from './Icon';

export const verdictLabel = (verdict: Verdict): string => t(`verdict_${verdict}`);

/** Shape, colour and words. The words are the verdict's name unless others are given. */
export const VerdictBadge = ({
  verdict,
  children,
}: {
  verdict: Verdict;
  children?: ComponentChildren;
}): JSX.Element => (
  <span class="verdict" data-tone={verdict} title={verdictLabel(verdict)}>
    <Icon name={verdict} />
    {children !== undefined && <span class="visually-hidden">{verdictLabel(verdict)}: </span>}
    <span class="truncate">{children ?? verdictLabel(verdict)}</span>
  </span>
);

export const ReasonBadge = ({ reason }: { reason: Reason }): JSX.Element => (
  <VerdictBadge verdict={verdictOf(reason)}>{reasonLabel(reason)}</VerdictBadge>
);

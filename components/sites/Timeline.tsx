import type { JSX } from 'preact';
import { verdictOf } from '../../lib/model/verdict';
import { reasonLabel } from '../../lib/platform/i18n';
import type { Check } from '../../lib/watch/history';
import { formatTime } from '../ui/format';
import './sites.css';

const MOST_SHOWN = 20;

const describe = ({ at, reason }: Check): string => `${formatTime(at)}: ${reasonLabel(reason)}`;

/** The latest checks, oldest first. A bar's height tells the verdict as its colour does. */
export function Timeline({ checks }: { checks: Check[] }): JSX.Element {
  const shown = checks.slice(-MOST_SHOWN);
  return (
    <span class="timeline" role="img" aria-label={shown.map(describe).join('; ')}>
      {shown.map((check) => (
        <span key={check.at} data-tone={verdictOf(check.reason)} title={describe(check)} />
      ))}
    </span>
  );
}

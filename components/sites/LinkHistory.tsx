import type { JSX } from 'preact';
import { historiesOf } from '../../lib/db/histories';
import type { Run } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import type { Check, History } from '../../lib/watch/history';
import { watchedOf } from '../../lib/watch/subject';
import { Address } from '../ui/Address';
import { formatDuration, formatTime, plural } from '../ui/format';
import { useLive } from '../ui/useLive';
import { ReasonBadge } from '../ui/VerdictBadge';
import { Timeline } from './Timeline';

async function historyIn(run: Run, url: string): Promise<History | undefined> {
  const watched = await watchedOf(run);
  return watched && (await historiesOf(watched.id, [url])).get(url);
}

const CheckRow = ({ check }: { check: Check }): JSX.Element => (
  <li class="stack tight">
    <div class="row wrap number">
      <ReasonBadge reason={check.reason} />
      <span class="grow muted">
        {check.status > 0 && `${check.status} · `}
        {formatDuration(check.ms)}
      </span>
      <span class="muted">{formatTime(check.at)}</span>
    </div>
    {check.target && (
      <div class="row small">
        <span class="muted">{t('sites_ledTo')}</span>
        <Address url={check.target} />
      </div>
    )}
    {check.lastModified && <span class="muted small">{t('sites_lastModified', check.lastModified)}</span>}
  </li>
);

/** Nothing, unless the run is of a saved site or of the browser's bookmarks. */
export function LinkHistory({ run, url }: { run: Run; url: string }): JSX.Element | null {
  const history = useLive(() => historyIn(run, url), [run.id, url]);
  if (!history) return null;
  const { checks, failingSince } = history;
  return (
    <section class="stack tight">
      <h3>{t('sites_history')}</h3>
      <div class="row wrap">
        <Timeline checks={checks} />
        {failingSince !== undefined && <span>{t('sites_failingSinceTime', formatTime(failingSince))}</span>}
      </div>
      <details>
        <summary>{plural('sites_checks', checks.length)}</summary>
        <ol class="plain-list stack checks">
          {checks.toReversed().map((check) => (
            <CheckRow key={check.at} check={check} />
          ))}
        </ol>
      </details>
    </section>
  );
}

import type { JSX } from 'preact';
import { observationsById } from '../../lib/db/run-details';
import { type Hop, hopsOf } from '../../lib/model/hop';
import type { Link } from '../../lib/model/link';
import type { Observation } from '../../lib/model/observation';
import { t } from '../../lib/platform/i18n';
import { Address } from '../ui/Address';
import { formatDuration, formatTime } from '../ui/format';
import { Icon } from '../ui/Icon';
import { useLive } from '../ui/useLive';
import './run.css';

const toneOf = ({ ok, status }: Hop): string => (ok ? 'ok' : status >= 400 ? 'broken' : 'skipped');

function HopRow({ hop, seen, origin }: { hop: Hop; seen?: Observation; origin?: string }): JSX.Element {
  const request = seen && t(seen.cookies ? 'run_withCookies' : 'run_withoutCookies', seen.method);
  return (
    <li class="hop">
      <details>
        <summary>
          <Icon name="chevronRight" size={12} />
          <span class="grow">
            <strong class="toned" data-tone={toneOf(hop)}>
              {hop.status > 0 && hop.status} {hop.statusText}
            </strong>
            <br />
            <Address url={hop.url} origin={origin} whole />
          </span>
          {seen && <span class="muted number">{formatDuration(seen.ms)}</span>}
        </summary>
        <p class="hop-note muted small">{seen?.invented ? t('run_invented') : (request ?? t('run_noRequest'))}</p>
        <dl class="mono">
          {Object.entries(hop.headers).map(([name, value]) => (
            <div key={name}>
              <dt class="muted">{name}: </dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </details>
    </li>
  );
}

/** A link's chain hop by hop, with headers, times and when it was checked. */
export function Chain({ runId, link, origin }: { runId: number; link: Link; origin?: string }): JSX.Element | null {
  const byId = useLive(() => observationsById(runId, link.chain), [runId, link.chain.join()]);
  if (!byId) return null;
  const observations = link.chain.flatMap((id) => byId.get(id) ?? []);
  const last = observations.at(-1);
  return (
    <div>
      <ol class="plain-list">
        {hopsOf(link, observations).map((hop, index) => (
          <HopRow key={index} hop={hop} seen={observations[index]} origin={origin} />
        ))}
      </ol>
      <p class="muted small">{last ? t('run_checkedAt', formatTime(last.at)) : t('run_noRequest')}</p>
    </div>
  );
}

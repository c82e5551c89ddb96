import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type RunView, STANDINGS } from '../../../lib/views/run-view';
import { tallyOf } from '../../../lib/views/tally';
import { viewHref } from '../addresses';
import { StandingIcon, standingLabel } from '../labels';
import { Coverage } from './Coverage';
import { Histogram, StatusClasses } from './charts';
import { FollowUps } from './FollowUps';
import { Problems } from './Problems';
import './overview.css';

export function Overview({ view }: { view: RunView }): JSX.Element {
  const tally = useMemo(() => tallyOf(view, view.links), [view]);
  const standings = STANDINGS.filter((each) => tally.standings.has(each) || (each !== 'ignored' && each !== 'pending'));
  return (
    <div class="overview">
      <div class="totals">
        {standings.map((standing) => {
          const count = tally.standings.get(standing) ?? 0;
          return (
            <a
              key={standing}
              class="total"
              data-tone={standing}
              data-none={count === 0}
              href={viewHref(view, 'links', { verdict: standing })}
            >
              <span class="row">
                <StandingIcon standing={standing} />
                {standingLabel(standing)}{' '}
              </span>
              <strong class="number">{count.toLocaleString()}</strong>
            </a>
          );
        })}
      </div>
      <div class="stack">
        <Problems view={view} tally={tally} />
        <FollowUps view={view} tally={tally} />
      </div>
      <div class="stack">
        <StatusClasses view={view} tally={tally} />
        <Histogram view={view} />
        <Coverage view={view} tally={tally} />
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import type { Run } from '../../lib/model/run';
import { t, underscored } from '../../lib/platform/i18n';
import { RunState } from '../run/RunState';
import { useCounts } from '../run/useCounts';
import { CountsLine } from '../ui/Counts';

export function RunOutcome({ run }: { run: Run }): JSX.Element {
  const counts = useCounts(run);
  return run.reason ? (
    <span class="toned" data-tone="suspect">
      {t(`runReason_${underscored(run.reason)}`)}
    </span>
  ) : (
    <span class="row wrap">
      {run.state !== 'done' && <RunState run={run} />}
      <CountsLine counts={counts} verdicts={['broken', 'suspect', 'unknown', 'ok']} />
    </span>
  );
}

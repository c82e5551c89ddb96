import type { JSX } from 'preact';
import type { Run } from '../../lib/model/run';
import { t, underscored } from '../../lib/platform/i18n';
import { RunState } from '../run/RunState';
import { CountsLine } from '../ui/Counts';

export const RunOutcome = ({ run }: { run: Run }): JSX.Element =>
  run.reason ? (
    <span class="toned" data-tone="suspect">
      {t(`runReason_${underscored(run.reason)}`)}
    </span>
  ) : (
    <span class="row wrap">
      {run.state !== 'done' && <RunState run={run} />}
      <CountsLine counts={run.counts} verdicts={['broken', 'suspect', 'unknown', 'ok']} />
    </span>
  );

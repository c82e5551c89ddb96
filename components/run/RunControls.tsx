import type { JSX } from 'preact';
import type { Run } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import { Button } from '../ui/Button';
import { confirm } from '../ui/confirm';
import { runCommands } from '../ui/runs';
import { attempt } from '../ui/toast';

export const canResume = ({ state, reason, counts, imported }: Run): boolean =>
  !imported && (state === 'paused' || (state === 'stopped' && reason !== 'start-failed' && counts.pending > 0));

/** Pause, resume and stop, as far as the run's state allows them. */
export function RunControls({ run }: { run: Run }): JSX.Element {
  const running = run.state === 'running';
  // One button for both, so that it keeps the focus.
  const toggle = (): Promise<void> => (running ? runCommands.pauseRun(run.id) : runCommands.resumeRun(run.id));
  return (
    <>
      {(running || canResume(run)) && (
        <Button icon={running ? 'pause' : 'play'} onClick={() => attempt(toggle)}>
          {t(running ? 'run_pause' : 'run_resume')}
        </Button>
      )}
      {(running || run.state === 'paused') && (
        <Button icon="stop" onClick={() => attempt(() => runCommands.stopRun(run.id))}>
          {t('run_stop')}
        </Button>
      )}
    </>
  );
}

/** Asks first. Resolves to whether the run is gone. */
export async function deleteRun(run: Run): Promise<boolean> {
  const question = {
    title: t('run_deleteTitle'),
    body: t('run_deleteBody', run.title),
    action: t('run_delete'),
    danger: true,
  };
  if (!(await confirm(question))) return false;
  await runCommands.deleteRun(run.id);
  return true;
}

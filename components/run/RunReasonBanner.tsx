import type { JSX } from 'preact';
import type { Link } from '../../lib/model/link';
import type { Run } from '../../lib/model/run';
import { reasonAdvice, t, underscored } from '../../lib/platform/i18n';
import { ExternalLink } from '../ui/Address';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { runCommands } from '../ui/runs';
import { attempt } from '../ui/toast';
import { canResume } from './RunControls';

/** Why a run paused or stopped by itself, and the way on. `start` is a crawl's first link. */
export function RunReasonBanner({ run, start }: { run: Run; start?: Link }): JSX.Element | null {
  const { reason, origin } = run;
  if (!reason || run.state === 'running') return null;
  const failed = reason === 'start-failed';
  const site = failed ? start?.reason === 'login-required' && start.url : reason === 'signed-out' && origin;
  const actions = (
    <>
      {site && (
        <ExternalLink class="button small" url={site}>
          {t('run_signIn')}
        </ExternalLink>
      )}
      {canResume(run) && (
        <Button small variant="primary" onClick={() => attempt(() => runCommands.resumeRun(run.id))}>
          {t('run_resumeNow')}
        </Button>
      )}
    </>
  );
  return (
    <Banner tone={run.state === 'paused' ? 'warning' : 'error'} actions={actions}>
      {t(`runReason_${underscored(reason)}`)} {failed && start && reasonAdvice(start.reason)}
    </Banner>
  );
}

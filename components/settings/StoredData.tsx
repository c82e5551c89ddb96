import type { JSX } from 'preact';
import { runStore } from '../../lib/db/run-store';
import { allRuns } from '../../lib/db/runs';
import { t } from '../../lib/platform/i18n';
import { RUNS_KEPT_PER_KIND, RUNS_KEPT_PER_SITE } from '../../lib/watch/prune';
import { watchCommands } from '../sites/commands';
import { Button } from '../ui/Button';
import { confirm } from '../ui/confirm';
import { plural } from '../ui/format';
import { attempt, toast } from '../ui/toast';
import { useLive } from '../ui/useLive';
import { useLoaded } from './useLoaded';

const megabytes = new Intl.NumberFormat(undefined, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

async function erase(): Promise<void> {
  const action = t('settings_erase');
  if (!(await confirm({ title: t('settings_eraseTitle'), body: t('settings_eraseBody'), action, danger: true })))
    return;
  await watchCommands.eraseResults();
  toast(t('settings_erased'));
}

export function StoredData(): JSX.Element {
  const runs = useLive(allRuns, [])?.length ?? 0;
  const bytes = useLoaded(() => navigator.storage.estimate(), [runs])?.usage ?? 0;
  const hosts = useLive(runStore.hosts, [])?.filter(({ mishandlesHead }) => mishandlesHead) ?? [];
  const forget = (): Promise<void> => runStore.remember(hosts.map(({ mishandlesHead: _, ...rest }) => rest));
  return (
    <section class="card stack">
      <h2>{t('settings_stored')}</h2>
      <div class="row">
        <div class="grow">
          <p>{plural('settings_storedRuns', runs, megabytes.format(Math.max(bytes / 1e6, 0.1)))}</p>
          <p class="muted small">{t('settings_pruning', RUNS_KEPT_PER_SITE, RUNS_KEPT_PER_KIND)}</p>
        </div>
        <Button icon="trash" onClick={() => attempt(erase)}>
          {t('settings_erase')}
        </Button>
      </div>
      <div class="row">
        <div class="grow">
          <p>{plural('settings_headHosts', hosts.length)}</p>
          <p class="muted small truncate">
            {hosts
              .slice(0, 20)
              .map(({ host }) => host)
              .join(', ')}
          </p>
        </div>
        <Button disabled={hosts.length === 0} onClick={() => attempt(forget)}>
          {t('settings_forgetHosts')}
        </Button>
      </div>
    </section>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Run } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import { runRoute, titleOf } from '../../lib/watch/labels';
import { ownedRuns, runsAmong } from '../../lib/watch/subject';
import { isSite, type Watched } from '../../lib/watch/watched';
import { ExternalLink } from '../ui/Address';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { confirm } from '../ui/confirm';
import { EmptyState } from '../ui/EmptyState';
import { formatDuration, formatTime } from '../ui/format';
import { Menu } from '../ui/Menu';
import { href, navigate } from '../ui/router';
import { attempt, toast } from '../ui/toast';
import { useLive } from '../ui/useLive';
import { checkNow, scheduleText, watchCommands } from './commands';
import { FailingLinks } from './FailingLinks';
import { RunOutcome } from './RunOutcome';

async function clean({ name }: Watched): Promise<void> {
  if (!(await confirm({ title: t('sites_cleanTitle'), body: t('sites_cleanBody'), action: t('sites_clean') }))) return;
  await watchCommands.cleanHistory(name);
  toast(t('sites_cleaned'));
}

async function remove({ name }: Watched): Promise<void> {
  const question = { title: t('sites_removeTitle', name), body: t('sites_removeBody'), action: t('sites_remove') };
  if (!(await confirm({ ...question, danger: true }))) return;
  await watchCommands.removeSite(name);
  navigate(href('/sites'));
}

function Runs({ watched, runs }: { watched: Watched; runs: Run[] }): JSX.Element {
  const [picked, setPicked] = useState<number[]>();
  const chosen = picked ?? runs.slice(0, 2).map(({ id }) => id);
  const pick = (id: number, on: boolean): void =>
    setPicked(on ? [id, ...chosen].slice(0, 2) : chosen.filter((each) => each !== id));
  const compare = (): void => navigate(href(`/sites/compare/${Math.min(...chosen)}/${Math.max(...chosen)}`));
  return (
    <section class="stack">
      <div class="row">
        <h2 class="grow">{t('sites_runs')}</h2>
        <Button disabled={chosen.length < 2} onClick={compare}>
          {t('sites_compare')}
        </Button>
      </div>
      <ul class="plain-list ruled">
        {runs.map((run) => (
          <li key={run.id} class="site-run">
            <input
              type="checkbox"
              aria-label={t('sites_pickRun', formatTime(run.startedAt))}
              checked={chosen.includes(run.id)}
              onChange={({ currentTarget }) => pick(run.id, currentTarget.checked)}
            />
            <a href={href(runRoute(watched, run.id))}>{formatTime(run.startedAt)}</a>
            <RunOutcome run={run} />
            <span class="muted number">
              {run.scheduled && `${t('sites_bySchedule')} · `}
              {formatDuration(run.durationMs)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SiteDetails({ watched }: { watched: Watched }): JSX.Element {
  const runs = useLive(async () => runsAmong(await ownedRuns(), watched.id), [watched.id]);
  const complete = runs?.find(({ state }) => state === 'done');
  const more = [
    { label: t('sites_clean'), hint: t('sites_cleanHint'), run: () => clean(watched) },
    isSite(watched) && { label: t('sites_remove'), run: () => remove(watched) },
  ];
  return (
    <div class="screen">
      <div class="row wrap">
        <div class="grow stack tight">
          <h1 class="truncate">{titleOf(watched)}</h1>
          <div class="row wrap">
            {isSite(watched) && <ExternalLink class="truncate" url={watched.start} />}
            <span class="muted">{scheduleText(watched)}</span>
          </div>
        </div>
        <Button icon="edit" onClick={() => navigate(href(`/sites/${watched.id}/edit`))}>
          {t(isSite(watched) ? 'sites_edit' : 'sites_setSchedule')}
        </Button>
        <Button
          icon="play"
          variant="primary"
          disabled={runs?.[0]?.state === 'running'}
          onClick={() => attempt(() => checkNow(watched))}
        >
          {t('sites_checkNow')}
        </Button>
        <Menu iconOnly label={t('sites_more')} items={more} />
      </div>
      {watched.progress.error && (
        <Banner tone="warning" title={t('sites_scheduleError')}>
          {watched.progress.error}
        </Banner>
      )}
      {complete && (
        <section class="stack">
          <h2>{t('sites_failing')}</h2>
          <FailingLinks watched={watched} runId={complete.id} />
        </section>
      )}
      {runs?.length === 0 && (
        <EmptyState icon="pending" title={t('sites_neverChecked')}>
          {t('sites_neverCheckedHint')}
        </EmptyState>
      )}
      {runs && runs.length > 0 && <Runs watched={watched} runs={runs} />}
    </div>
  );
}

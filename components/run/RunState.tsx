import type { JSX } from 'preact';
import type { Run, RunKind } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import type { IconName } from '../ui/Icon';
import './run.css';

export const KIND_ICONS: Record<RunKind, IconName> = {
  crawl: 'globe',
  page: 'page',
  bookmarks: 'bookmark',
  check: 'list',
};

export const kindLabel = (kind: RunKind): string => t(`files_kind_${kind}`);

const TONES = { running: 'info', paused: 'suspect', stopped: 'skipped', done: 'skipped' } as const;

export function RunState({ run }: { run: Run }): JSX.Element {
  const failed = run.state === 'stopped' && run.reason !== null;
  return (
    <span class="run-state" data-tone={failed ? 'broken' : TONES[run.state]} data-state={run.state}>
      {t(failed ? 'run_failed' : `run_${run.state}`)}
    </span>
  );
}

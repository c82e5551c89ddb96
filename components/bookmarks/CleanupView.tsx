import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Cleanup, canUndo, isRefused, type Step } from '../../lib/bookmarks/journal';
import { pathOf } from '../../lib/bookmarks/tree';
import { t } from '../../lib/platform/i18n';
import { textMatcher } from '../../lib/views/filter';
import { Address } from '../ui/Address';
import { Button } from '../ui/Button';
import { plural } from '../ui/format';
import { attempt } from '../ui/toast';
import { type Column, VirtualList } from '../ui/VirtualList';
import { busy, summaryOf, undo } from './cleanups';
import { FolderPath, Named, ROW_HEIGHT } from './columns';

const needsALook = (step: Step): boolean => isRefused(step) || step.status === 'left' || step.status === 'stuck';

function Outcome({ step }: { step: Step }): JSX.Element {
  const { action, status, error } = step;
  return (
    <div class="two-lines">
      <span class="toned truncate" data-tone={needsALook(step) ? 'suspect' : undefined}>
        {t(status === 'done' ? `bookmarks_done_${action}` : `bookmarks_status_${status}`)}
      </span>
      {error ? (
        <span class="muted small truncate">{error}</span>
      ) : (
        action === 'rewrite' && <Address url={step.to.url} />
      )}
    </div>
  );
}

/** What became of each bookmark of one clean-up, with the exceptions first. */
export function CleanupView({ cleanup }: { cleanup: Cleanup }): JSX.Element {
  const [search, setSearch] = useState('');
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const steps = useMemo(() => {
    const matches = textMatcher(search);
    const found = cleanup.steps.filter(({ target }) => matches(target.title, target.url ?? ''));
    return found.sort((a, b) => Number(needsALook(b)) - Number(needsALook(a)));
  }, [cleanup, search]);
  const chosen = steps.filter(({ target }) => keys.has(target.id));
  const ids = (chosen.length > 0 ? chosen : steps).filter(canUndo).map(({ target }) => target.id);
  const columns: Column<Step>[] = [
    { label: t('bookmarks_bookmark'), width: '3fr', cell: ({ target }) => <Named {...target} /> },
    { label: t('bookmarks_outcome'), width: '2.5fr', cell: (step) => <Outcome step={step} /> },
  ];
  // What is deleted comes from the holding folder.
  if (cleanup.kind !== 'delete')
    columns.push({
      label: t('bookmarks_folder'),
      width: '1.5fr',
      cell: ({ target }) => <FolderPath path={pathOf(cleanup.sources[target.parentId]?.path ?? [])} />,
    });
  return (
    <section class="fill" aria-labelledby="cleanup-title">
      <div class="toolbar">
        <h2 id="cleanup-title" class="grow">
          {summaryOf(cleanup)}
        </h2>
        <input
          type="search"
          aria-label={t('bookmarks_search')}
          placeholder={t('bookmarks_search')}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {ids.length > 0 && (
          <Button
            variant="primary"
            icon="undo"
            aria-disabled={busy.value}
            onClick={() => attempt(() => undo(cleanup.id, ids))}
          >
            {plural('bookmarks_do_undo', ids.length)}
          </Button>
        )}
      </div>
      <VirtualList
        label={summaryOf(cleanup)}
        items={steps}
        keyOf={({ target }) => target.id}
        rowHeight={ROW_HEIGHT}
        columns={columns}
        selection={{ keys, onChange: setKeys }}
      />
    </section>
  );
}

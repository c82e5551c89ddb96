import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { reasonLabel, t } from '../../lib/platform/i18n';
import type { RunView } from '../../lib/views/run-view';
import { SiteTree, type TreeRow } from '../../lib/views/site-tree';
import { Address } from '../ui/Address';
import { Button, IconButton } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Checkbox } from '../ui/Field';
import { plural } from '../ui/format';
import { Icon } from '../ui/Icon';
import { setQuery, useRoute } from '../ui/router';
import { VirtualList } from '../ui/VirtualList';
import { useOpenLink } from './addresses';
import { StandingIcon } from './labels';

const INDENT = 18;
const MOST_INDENTS = 24;

type Fold = (row: TreeRow, open: boolean) => void;

function Branch({ view, row, onFold }: { view: RunView; row: TreeRow; onFold: Fold }): JSX.Element {
  const { link, level, repeat, open, problems } = row;
  const standing = view.standing(link.id);
  const isGrey = repeat || standing === 'skipped' || standing === 'pending' || standing === 'ignored';
  return (
    <span
      class={isGrey ? 'row branch muted' : 'row branch'}
      style={{ paddingLeft: `${Math.min(level, MOST_INDENTS) * INDENT}px` }}
    >
      <span class="fold">
        {open !== undefined && (
          <IconButton
            small
            tabIndex={-1}
            icon={open ? 'chevronDown' : 'chevronRight'}
            label={t(open ? 'report_fold' : 'report_unfold')}
            onClick={() => onFold(row, !open)}
          />
        )}
      </span>
      {repeat ? <Icon name="undo" /> : <StandingIcon standing={standing} />}
      <Address url={link.url} origin={view.run.origin} />
      {standing !== 'ok' && (
        <span class="toned" data-tone={standing === 'ignored' ? 'skipped' : standing}>
          {link.status >= 400 && link.status} {reasonLabel(link.reason)}
        </span>
      )}
      <span class="truncate muted">{repeat ? t('report_repeat') : (view.pageOf(link)?.title ?? link.text)}</span>
      {problems > 0 && !open && (
        <span class="verdict" data-tone="broken">
          {plural('report_problemsBelow', problems)}
        </span>
      )}
    </span>
  );
}

export function TreeView({ view }: { view: RunView }): JSX.Element {
  const { query } = useRoute();
  const problemsOnly = query.has('problems');
  const details = useOpenLink();
  const [openedKey, setOpenedKey] = useState<string>();
  const [folds, setFolds] = useState({ all: false, rows: new Map<number, boolean>() });
  // With repeats, a whole site would have a row for each of millions of occurrences.
  const repeats = !query.has('once') && !folds.all;
  const tree = useMemo(() => new SiteTree(view), [view]);
  const rows = useMemo(() => {
    const isOpen = (id: number, level: number): boolean =>
      folds.rows.get(id) ?? (folds.all || problemsOnly || level === 0);
    return tree.rows({ isOpen, repeats, problemsOnly });
  }, [tree, folds, repeats, problemsOnly]);

  const onFold: Fold = (row, open) => {
    if (row.open !== undefined) setFolds({ ...folds, rows: new Map(folds.rows).set(row.link.id, open) });
  };
  const unfoldAll = (all: boolean): void => setFolds({ all, rows: new Map() });
  const showRepeats = (on: boolean): void => {
    if (folds.all) unfoldAll(false);
    setQuery({ once: on ? undefined : 1 });
  };
  const onOpen = (row: TreeRow): void => {
    setOpenedKey(row.key);
    details.onOpen(row.link);
  };
  const current = openedKey?.endsWith(`>${details.current}`) ? openedKey : details.current?.toString();
  return (
    <>
      <div class="toolbar tree-options">
        <Checkbox
          label={t('report_problemsOnly')}
          checked={problemsOnly}
          onChange={(on) => setQuery({ problems: on ? 1 : undefined })}
        />
        <Checkbox
          label={t('report_showRepeats')}
          checked={repeats && !problemsOnly}
          disabled={problemsOnly}
          onChange={showRepeats}
        />
        <span class="grow" />
        <Button small disabled={problemsOnly} onClick={() => unfoldAll(!folds.all)}>
          {t(folds.all ? 'report_foldAll' : 'report_unfoldAll')}
        </Button>
      </div>
      {rows.length === 0 ? (
        <EmptyState icon="ok" title={t('report_noProblems')} />
      ) : (
        <VirtualList
          headless
          label={t('report_view_tree')}
          rowHeight={28}
          items={rows}
          keyOf={({ key }) => key}
          current={current}
          onOpen={onOpen}
          columns={[
            {
              label: t('report_column_address'),
              width: '1fr',
              cell: (row) => <Branch view={view} row={row} onFold={onFold} />,
            },
          ]}
          tree={{ onFold, attributes: ({ level, open }) => ({ 'aria-level': level + 1, 'aria-expanded': open }) }}
        />
      )}
    </>
  );
}

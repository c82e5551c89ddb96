import type { Link } from '../../lib/model/link';
import { t, underscored } from '../../lib/platform/i18n';
import type { RunView } from '../../lib/views/run-view';
import { hopCount } from '../../lib/views/sort';
import { Address } from '../ui/Address';
import { formatDuration } from '../ui/format';
import { Icon } from '../ui/Icon';
import type { Column } from '../ui/VirtualList';
import { LinkBadge } from './labels';

export type ColumnName =
  'verdict' | 'status' | 'address' | 'final' | 'text' | 'why' | 'pages' | 'hops' | 'time' | 'found';

const CELLS: Record<ColumnName, (view: RunView) => Omit<Column<Link>, 'label'>> = {
  verdict: (view) => ({ width: '190px', cell: (link) => <LinkBadge view={view} link={link} /> }),
  status: () => ({
    width: '56px',
    cell: ({ status, finalUrl }) => (
      <span class="row number status">
        {status > 0 ? status : ''}
        {finalUrl && (
          <span class="muted" title={t('report_afterRedirect')}>
            <Icon name="redirect" size={12} />
          </span>
        )}
      </span>
    ),
  }),
  address: ({ run }) => ({ width: '5fr', cell: ({ url }) => <Address url={url} origin={run.origin} /> }),
  final: ({ run }) => ({
    width: '5fr',
    cell: ({ url, finalUrl }) => <Address url={finalUrl ?? url} origin={run.origin} />,
  }),
  text: () => ({
    width: '3fr',
    cell: ({ text }) => (
      <span class="muted" title={text}>
        {text}
      </span>
    ),
  }),
  why: () => ({
    width: '4fr',
    sort: undefined,
    cell: ({ action, stop }) => <span class="muted">{action ? t(`action_${underscored(action)}`) : stop}</span>,
  }),
  pages: (view) => ({ width: '60px', end: true, cell: ({ id }) => view.pageCount(id).toLocaleString() }),
  hops: () => ({ width: '52px', end: true, cell: hopCount }),
  time: () => ({
    width: '60px',
    end: true,
    cell: ({ chain, ms }) => chain.length > 0 && <span class="muted">{formatDuration(ms)}</span>,
  }),
  found: () => ({ width: '56px', end: true, cell: ({ id }) => <span class="muted">{(id + 1).toLocaleString()}</span> }),
};

export const linkColumns = (view: RunView, names: ColumnName[]): Column<Link>[] =>
  names.map((name) => ({ label: t(`report_column_${name}`), sort: name, ...CELLS[name](view) }));

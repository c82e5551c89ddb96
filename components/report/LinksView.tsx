import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Link } from '../../lib/model/link';
import { verdictOf } from '../../lib/model/verdict';
import { t } from '../../lib/platform/i18n';
import type { RunView } from '../../lib/views/run-view';
import { requested } from '../../lib/views/timing';
import { EmptyState } from '../ui/EmptyState';
import type { IconName } from '../ui/Icon';
import type { ColumnName } from './columns';
import { LinkList } from './LinkList';

interface Preset {
  pick: (view: RunView) => readonly Link[];
  columns: ColumnName[];
  order?: string;
  icon: IconName;
}

/** A `reachable` link with a final address was upgraded by the browser, and not redirected by its server. */
const redirects = ({ finalUrl, reason }: Link): boolean =>
  (finalUrl !== undefined && reason !== 'reachable') ||
  reason === 'too-many-redirects' ||
  reason === 'redirect-not-followed';

const PRESETS = {
  links: {
    pick: ({ links }) => links,
    columns: ['verdict', 'status', 'address', 'text', 'pages', 'time', 'found'],
    icon: 'list',
  },
  redirects: {
    pick: ({ links }) => links.filter(redirects),
    columns: ['verdict', 'address', 'final', 'hops', 'pages'],
    icon: 'redirect',
  },
  slowest: {
    pick: (view) =>
      requested(view.links).filter(
        (link) => view.run.kind !== 'crawl' || (link.internal && (view.pageOf(link) || link.reason === 'timeout')),
      ),
    columns: ['time', 'address', 'verdict', 'status', 'pages'],
    order: '-time',
    icon: 'pending',
  },
  skipped: {
    pick: ({ links }) => links.filter(({ reason }) => verdictOf(reason) === 'skipped'),
    columns: ['verdict', 'address', 'text', 'why', 'pages'],
    icon: 'skipped',
  },
} satisfies Record<string, Preset>;

/** The views that are one list of links. */
export function LinksView({ view, name }: { view: RunView; name: keyof typeof PRESETS }): JSX.Element {
  const { pick, columns, order, icon }: Preset = PRESETS[name];
  const links = useMemo(() => pick(view), [view, name]);
  const empty = <EmptyState icon={icon} title={t(`report_empty_${name}`)} />;
  return (
    <LinkList
      key={name}
      view={view}
      label={t(`report_view_${name}`)}
      links={links}
      columns={columns}
      order={order}
      empty={empty}
    />
  );
}

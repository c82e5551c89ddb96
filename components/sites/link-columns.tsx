import type { Link } from '../../lib/model/link';
import { t } from '../../lib/platform/i18n';
import { Address } from '../ui/Address';
import { href, navigate } from '../ui/router';
import { ReasonBadge } from '../ui/VerdictBadge';
import type { Column } from '../ui/VirtualList';

export const openLink = (runId: number, { id }: Link): void => navigate(href(`/run/${runId}/links`, { link: id }));

export const linkColumns = (origin?: string): Column<Link>[] => [
  { label: t('sites_columnResult'), width: '210px', cell: ({ reason }) => <ReasonBadge reason={reason} /> },
  { label: t('sites_columnLink'), width: '1fr', cell: ({ url }) => <Address url={url} origin={origin} /> },
];

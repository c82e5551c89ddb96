import type { ComponentChildren, JSX } from 'preact';
import { type Item, isKeeper, type Pile } from '../../lib/bookmarks/piles';
import { isHeading, type Row } from '../../lib/bookmarks/rows';
import { t } from '../../lib/platform/i18n';
import { Address } from '../ui/Address';
import { Button } from '../ui/Button';
import { formatDate } from '../ui/format';
import { ReasonBadge, VerdictBadge } from '../ui/VerdictBadge';
import type { Column } from '../ui/VirtualList';

export const ROW_HEIGHT = 46;

export const titleOf = ({ title }: { title: string }): string => title.trim() || t('bookmarks_untitled');

export const Named = ({ title, url }: { title: string; url?: string }): JSX.Element => (
  <div class="two-lines">
    <span class="truncate">{titleOf({ title })}</span>
    {url && <Address url={url} />}
  </div>
);

export const FolderPath = ({ path }: { path: string }): JSX.Element => (
  <div class="folder-path muted truncate" title={path}>
    <bdi>{path}</bdi>
  </div>
);

const column = (label: string, width: string, cell: (item: Item) => ComponentChildren): Column<Row> => ({
  label,
  width,
  cell: (row) => !isHeading(row) && cell(row),
});

const nameCell = (row: Row): JSX.Element =>
  isHeading(row) ? (
    <span class="row group-heading">
      <strong class="truncate">{row.label || t('bookmarks_noGroup')}</strong>
      <span class="count">{row.items.length.toLocaleString()}</span>
    </span>
  ) : (
    <Named title={row.node.title} url={row.address} />
  );

function resultCell({ node, link, proposed }: Item, pile: Pile): ComponentChildren {
  if (node.managed) return <VerdictBadge verdict="skipped">{t('bookmarks_managed')}</VerdictBadge>;
  return (
    <div class="two-lines">
      {link && <ReasonBadge reason={link.reason} />}
      {pile === 'vanished' && (
        <span class="muted small">{t(proposed ? 'bookmarks_confirmed' : 'bookmarks_mayReturn')}</span>
      )}
    </div>
  );
}

const copyCell = (item: Item, onKeep: (item: Item) => void): JSX.Element =>
  isKeeper(item) ? (
    <VerdictBadge verdict="ok">{t('bookmarks_stays')}</VerdictBadge>
  ) : (
    <span class="row">
      <span class="grow truncate">{t(item.proposed ? 'bookmarks_exactCopy' : 'bookmarks_nearCopy')}</span>
      {/* The keyboard reaches the same choice in the bookmark's details. */}
      <Button small tabIndex={-1} onClick={() => onKeep(item)}>
        {t('bookmarks_keepThis')}
      </Button>
    </span>
  );

/** `narrow` leaves out what the open details show anyway. */
export function columnsOf(pile: Pile, narrow: boolean, onKeep: (item: Item) => void): Column<Row>[] {
  const name = { label: t(pile === 'empty' ? 'bookmarks_name' : 'bookmarks_bookmark'), width: '3fr', cell: nameCell };
  const folder = column(t('bookmarks_folder'), '1.5fr', (item) => <FolderPath path={item.folder} />);
  const saved = column(t('bookmarks_saved'), '90px', ({ node }) => (
    <span class="muted number">{node.dateAdded ? formatDate(node.dateAdded) : ''}</span>
  ));
  const special: Partial<Record<Pile, Column<Row>[]>> = {
    moved: [column(t('bookmarks_newAddress'), '3fr', ({ link }) => <Address url={link?.replacement ?? ''} />)],
    duplicates: [column(t('bookmarks_copy'), '220px', (item) => copyCell(item, onKeep))],
    empty: [],
  };
  const result = special[pile] ?? [column(t('bookmarks_result'), '190px', (item) => resultCell(item, pile))];
  return narrow ? [name, ...result] : [name, ...result, folder, saved];
}

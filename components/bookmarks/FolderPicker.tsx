import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { foldersOf, isFolder, type Place, type Places, topOf } from '../../lib/bookmarks/tree';
import { t } from '../../lib/platform/i18n';
import { Icon } from '../ui/Icon';
import { type Column, VirtualList } from '../ui/VirtualList';
import { titleOf } from './columns';

const INDENT = 18;

/** How many bookmarks each folder holds, with those in its folders. */
function sizesOf(places: Places): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const { node, held } of [...places.values()].reverse()) {
    const size = node.url === undefined ? (sizes.get(node.id) ?? 0) : 1;
    if (!held) sizes.set(node.parentId, (sizes.get(node.parentId) ?? 0) + size);
  }
  return sizes;
}

interface Props {
  places: Places;
  chosen: ReadonlySet<string>;
  onChange: (chosen: Set<string>) => void;
}

export function FolderPicker({ places, chosen, onChange }: Props): JSX.Element {
  const sizes = useMemo(() => sizesOf(places), [places]);
  const folders = useMemo(
    () => [...places.values()].filter(({ node }) => isFolder(node) && !node.managed && sizes.get(node.id)),
    [places],
  );
  const hasTwoTrees = useMemo(() => new Set(folders.map((place) => topOf(place).syncing)).size > 1, [folders]);
  const name = (place: Place): JSX.Element => {
    const around = foldersOf(place);
    const tree = topOf(place).syncing ? 'bookmarks_inAccount' : 'bookmarks_onDevice';
    return (
      <span class="row" style={{ paddingLeft: `${around.length * INDENT}px` }}>
        <Icon name="folder" />
        <span class="truncate">{titleOf(place.node)}</span>
        {hasTwoTrees && !place.parent && <span class="muted">{t(tree)}</span>}
        {around.some(({ id }) => chosen.has(id)) && <span class="muted">{t('bookmarks_included')}</span>}
      </span>
    );
  };
  const columns: Column<Place>[] = [
    { label: t('bookmarks_folder'), width: '1fr', cell: name },
    { label: t('bookmarks_title'), width: '90px', end: true, cell: ({ node }) => sizes.get(node.id)?.toLocaleString() },
  ];
  return (
    <div class="folder-picker">
      <VirtualList
        label={t('bookmarks_chooseFolders')}
        items={folders}
        keyOf={({ node }) => node.id}
        columns={columns}
        selection={{ keys: chosen, onChange }}
      />
    </div>
  );
}

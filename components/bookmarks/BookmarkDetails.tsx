import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { safeMove } from '../../lib/bookmarks/address';
import { type Item, isKeeper } from '../../lib/bookmarks/piles';
import { t } from '../../lib/platform/i18n';
import { Chain } from '../run/Chain';
import { LinkHistory } from '../sites/LinkHistory';
import { Address, ExternalLink } from '../ui/Address';
import { Button, IconButton } from '../ui/Button';
import { formatDate } from '../ui/format';
import { ReasonBadge } from '../ui/VerdictBadge';
import { ActionButtons } from './ActionButtons';
import { archiveOf, canEdit, type Setting } from './actions';
import { titleOf } from './columns';
import { EditDialog } from './EditDialog';

interface Props {
  item: Item;
  setting: Setting;
  onKeep: (item: Item) => void;
  onClose: () => void;
}

export function BookmarkDetails({ item, setting, onKeep, onClose }: Props): JSX.Element {
  const { node, address, folder, link, keeper } = item;
  const [editing, setEditing] = useState(false);
  const replacement = link && safeMove(link);
  const archive = archiveOf(item);
  return (
    <aside class="bookmark-details stack" aria-label={t('bookmarks_details')}>
      <div class="row">
        <h2 class="grow">{titleOf(node)}</h2>
        <IconButton small icon="close" label={t('ui_close')} onClick={onClose} />
      </div>
      {address && <Address url={address} whole />}
      <p class="muted">
        {[folder, node.dateAdded && t('bookmarks_savedOn', formatDate(node.dateAdded))].filter(Boolean).join(' · ')}
      </p>
      {link && <ReasonBadge reason={link.reason} />}
      {replacement && (
        <p>
          {t('bookmarks_newAddress')}:{' '}
          <ExternalLink url={replacement}>
            <Address url={replacement} whole />
          </ExternalLink>
        </p>
      )}
      <div class="row wrap">
        {keeper && setting.pile === 'duplicates' && !isKeeper(item) && (
          <Button small onClick={() => onKeep(item)}>
            {t('bookmarks_keepThis')}
          </Button>
        )}
        <ActionButtons items={[item]} setting={setting} />
        {canEdit(item) && (
          <Button small icon="edit" onClick={() => setEditing(true)}>
            {t('bookmarks_edit')}
          </Button>
        )}
      </div>
      {archive && (
        <p>
          <ExternalLink url={archive}>{t('bookmarks_openArchive')}</ExternalLink>
        </p>
      )}
      {link && <Chain runId={setting.run.id} link={link} />}
      {link && <LinkHistory run={setting.run} url={link.url} />}
      {editing && <EditDialog node={node} onClose={() => setEditing(false)} />}
    </aside>
  );
}

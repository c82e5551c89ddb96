import type { Pile } from '../../lib/bookmarks/piles';
import type { Verdict } from '../../lib/model/verdict';
import type { IconName } from '../ui/Icon';

interface Look {
  icon: IconName;
  tone: Verdict | 'info';
}

export const PILE_LOOKS: Record<Pile, Look> = {
  gone: { icon: 'broken', tone: 'broken' },
  vanished: { icon: 'globe', tone: 'broken' },
  doubtful: { icon: 'suspect', tone: 'suspect' },
  moved: { icon: 'redirect', tone: 'info' },
  login: { icon: 'lock', tone: 'unknown' },
  unsure: { icon: 'unknown', tone: 'unknown' },
  duplicates: { icon: 'copy', tone: 'info' },
  empty: { icon: 'folder', tone: 'info' },
  unchecked: { icon: 'skipped', tone: 'skipped' },
  fine: { icon: 'ok', tone: 'ok' },
  changed: { icon: 'edit', tone: 'skipped' },
  kept: { icon: 'bookmark', tone: 'skipped' },
  waiting: { icon: 'pending', tone: 'pending' },
};

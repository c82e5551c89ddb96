import { hasPassword, safeMove } from '../../lib/bookmarks/address';
import type { Change } from '../../lib/bookmarks/journal';
import { asks, type Item, isKeeper, type Pile } from '../../lib/bookmarks/piles';
import { seenOf } from '../../lib/bookmarks/scan';
import { setKept } from '../../lib/db/bookmarks';
import { isWeb } from '../../lib/links/address';
import { archiveUrl } from '../../lib/links/archive';
import type { Run } from '../../lib/model/run';
import { verdictOf } from '../../lib/model/verdict';
import { t } from '../../lib/platform/i18n';
import { openTab } from '../../lib/platform/tabs';
import { confirm } from '../ui/confirm';
import { plural } from '../ui/format';
import type { IconName } from '../ui/Icon';
import { runCommands } from '../ui/runs';
import { toast } from '../ui/toast';
import { cleanUp } from './cleanups';

/** Where an action is offered. */
export interface Setting {
  run: Run;
  pile: Pile;
}

interface Action {
  icon: IconName;
  fits(item: Item, setting: Setting): boolean;
  run(items: Item[], setting: Setting): Promise<unknown>;
}

const TABS_WITHOUT_ASKING = 10;

export const archiveOf = ({ address, node }: Item): string | undefined => archiveUrl(address, node.dateAdded);

export const canEdit = ({ touchable, address }: Item): boolean => touchable && address !== '' && !hasPassword(address);

const rewrites = (items: Item[], urlOf: (item: Item) => string | undefined): Change[] =>
  items.flatMap((item) => {
    const url = urlOf(item);
    return url ? { action: 'rewrite', target: seenOf(item.node), to: { title: item.node.title, url } } : [];
  });

async function keep(items: Item[], on: boolean): Promise<void> {
  const keys = items.map(({ question }) => question);
  await setKept(keys, on);
  const text = plural(on ? 'bookmarks_nowKept' : 'bookmarks_nowAsked', items.length);
  toast(text, { label: t('ui_undo'), run: () => setKept(keys, !on) });
}

export const ACTIONS = {
  repair: {
    icon: 'redirect',
    fits: (item, { pile }) => pile === 'moved' && canEdit(item),
    run: (items) =>
      cleanUp(
        'repair',
        rewrites(items, ({ link }) => link && safeMove(link)),
      ),
  },
  remove: {
    icon: 'trash',
    fits: (item) => item.touchable && !isKeeper(item),
    run(items, { pile }) {
      const changes = items.map(
        ({ node, keeper }): Change => ({ action: 'remove', target: seenOf(node), twin: keeper && seenOf(keeper.node) }),
      );
      const areFolders = items.every(({ address }) => address === '');
      return cleanUp(areFolders ? 'folders' : pile === 'duplicates' ? 'duplicates' : 'remove', changes);
    },
  },
  keep: {
    icon: 'check',
    fits: (item, { pile }) => item.touchable && asks(pile) && !isKeeper(item),
    run: (items) => keep(items, true),
  },
  ask: { icon: 'undo', fits: (_, { pile }) => pile === 'kept', run: (items) => keep(items, false) },
  recheck: {
    icon: 'refresh',
    fits: ({ link }, { run }) => !run.imported && link !== undefined && link.chain.length > 0,
    run(items, { run, pile }) {
      const linkIds = [...new Set(items.flatMap(({ link }) => link?.id ?? []))];
      return runCommands.recheck({ runId: run.id, linkIds, how: pile === 'login' ? 'with-login' : 'again' });
    },
  },
  open: {
    icon: 'external',
    fits: ({ address, link }) => isWeb(address) && !link?.action && link?.reason !== 'search-template',
    async run(items) {
      const question = { title: t('bookmarks_openTitle', items.length), action: t('bookmarks_open') };
      if (items.length > TABS_WITHOUT_ASKING && !(await confirm(question))) return;
      for (const { node, address } of items) await openTab(node.url ?? address);
    },
  },
  archive: {
    icon: 'archive',
    fits: (item) =>
      canEdit(item) && archiveOf(item) !== undefined && verdictOf(item.link?.reason ?? 'reachable') !== 'ok',
    async run(items) {
      const title = plural('bookmarks_archiveTitle', items.length);
      if (!(await confirm({ title, body: t('bookmarks_archiveBody'), action: t('bookmarks_archive') }))) return;
      await cleanUp('archive', rewrites(items, archiveOf));
    },
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

export const fitting = (name: ActionName, items: Item[], setting: Setting): Item[] =>
  items.filter((item) => (ACTIONS[name] as Action).fits(item, setting));

export const perform = (name: ActionName, items: Item[], setting: Setting): Promise<unknown> =>
  (ACTIONS[name] as Action).run(items, setting);

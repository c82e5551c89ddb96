import type { JSX } from 'preact';
import type { Item, Pile } from '../../lib/bookmarks/piles';
import { t } from '../../lib/platform/i18n';
import { Button } from '../ui/Button';
import { plural } from '../ui/format';
import { attempt } from '../ui/toast';
import { ACTION_NAMES, ACTIONS, type ActionName, fitting, perform, type Setting } from './actions';
import { busy } from './cleanups';

interface Props {
  items: Item[];
  setting: Setting;
}

/** Every action that fits some of these bookmarks. */
export const ActionButtons = ({ items, setting }: Props): JSX.Element => (
  <>
    {ACTION_NAMES.map((name) => {
      const targets = fitting(name, items, setting);
      if (targets.length === 0) return null;
      const run = (): Promise<unknown> => attempt(() => perform(name, targets, setting));
      return (
        <Button key={name} small icon={ACTIONS[name].icon} aria-disabled={busy.value} onClick={run}>
          {t(`bookmarks_${name}`)}
          {targets.length < items.length && <span class="count">{targets.length.toLocaleString()}</span>}
        </Button>
      );
    })}
  </>
);

type MainName = Extract<ActionName, 'remove' | 'repair' | 'recheck' | 'ask'>;

const MAIN_ACTIONS: Partial<Record<Pile, MainName>> = {
  gone: 'remove',
  vanished: 'recheck',
  doubtful: 'remove',
  moved: 'repair',
  login: 'recheck',
  unsure: 'recheck',
  duplicates: 'remove',
  empty: 'remove',
  fine: 'recheck',
  kept: 'ask',
};

/** Where only a part of a pile is proposed for removal, the main action takes only that part. */
function mainOf({ items, setting }: Props): { name: MainName; targets: Item[]; label: string } | undefined {
  const { pile } = setting;
  const proposed = fitting('remove', items, setting).filter((item) => item.proposed);
  const name = proposed.length > 0 ? 'remove' : MAIN_ACTIONS[pile];
  const targets = proposed.length > 0 ? proposed : name ? fitting(name, items, setting) : [];
  if (!name || targets.length === 0) return undefined;
  const copies = proposed.length > 0 ? 'exact' : 'near';
  const wording = pile === 'duplicates' ? copies : pile === 'empty' ? 'folders' : name;
  return { name, targets, label: plural(`bookmarks_do_${wording}`, targets.length) };
}

export function MainAction(props: Props): JSX.Element | null {
  const main = mainOf(props);
  if (!main) return null;
  const run = (): Promise<unknown> => attempt(() => perform(main.name, main.targets, props.setting));
  return (
    <Button variant="primary" icon={ACTIONS[main.name].icon} aria-disabled={busy.value} onClick={run}>
      {main.label}
    </Button>
  );
}

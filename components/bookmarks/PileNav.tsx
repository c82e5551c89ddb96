import type { JSX } from 'preact';
import { isKeeper, PILES, type Pile, type Piles } from '../../lib/bookmarks/piles';
import { t } from '../../lib/platform/i18n';
import { classes } from '../ui/classes';
import { Icon } from '../ui/Icon';
import { hrefWith } from '../ui/router';
import { PILE_LOOKS } from './pile-looks';

const SHOWN_IF_FILLED: Pile[] = ['changed', 'kept', 'waiting'];
const NOT_IN_FILES: Pile[] = ['duplicates', 'empty'];

interface Props {
  piles: Piles;
  current: Pile;
  isFile: boolean;
}

export function PileNav({ piles, current, isFile }: Props): JSX.Element {
  const isOptional = (pile: Pile): boolean => SHOWN_IF_FILLED.includes(pile) || (isFile && NOT_IN_FILES.includes(pile));
  return (
    <nav class="side-nav" aria-label={t('bookmarks_piles')}>
      {PILES.filter((pile) => pile === current || piles[pile].length > 0 || !isOptional(pile)).map((pile) => {
        const count = piles[pile].filter((item) => !isKeeper(item)).length;
        const { icon, tone } = PILE_LOOKS[pile];
        return (
          <a
            key={pile}
            class={classes('row', count === 0 && 'muted')}
            href={hrefWith({ pile })}
            aria-current={pile === current}
            data-tone={count > 0 ? tone : 'skipped'}
          >
            <Icon name={icon} />
            <span class="grow truncate">{t(`bookmarks_pile_${pile}`)}</span>{' '}
            <span class="number">{count.toLocaleString()}</span>
          </a>
        );
      })}
    </nav>
  );
}

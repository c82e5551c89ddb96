import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Link } from '../../lib/model/link';
import { verdictOf } from '../../lib/model/verdict';
import { t } from '../../lib/platform/i18n';
import { isDoubtful } from '../../lib/views/follow-ups';
import { canIgnore, type RunView } from '../../lib/views/run-view';
import { Button } from '../ui/Button';
import { plural } from '../ui/format';
import { Menu, type MenuItem } from '../ui/Menu';
import { copyAddresses, ignore, recheck } from './actions';

interface Props {
  view: RunView;
  /** The links that pass the filter. */
  shown: readonly Link[];
  selected: ReadonlySet<number>;
}

function targetsOf(
  view: RunView,
  links: readonly Link[],
  picked: boolean,
): Record<'check' | 'doubtful' | 'heeded' | 'ignored', readonly Link[]> {
  const wasSkipped = ({ reason }: Link): boolean => verdictOf(reason) === 'skipped';
  // Only Allow lets a link past the guard.
  const askable = links.filter(({ reason }) => reason !== 'action-link' && reason !== 'unsupported-scheme');
  return {
    // A wide filter must not sweep up what rules and limits kept out.
    check: picked || links.every(wasSkipped) ? askable : askable.filter((link) => !wasSkipped(link)),
    doubtful: links.filter((link) => link.internal && isDoubtful(link)),
    heeded: links.filter((link) => canIgnore(link) && view.standing(link.id) !== 'ignored'),
    ignored: links.filter(({ id }) => view.standing(id) === 'ignored'),
  };
}

/** What can be done with the selected links or, without a selection, with all that are shown. */
export function BulkActions({ view, shown, selected }: Props): JSX.Element {
  const picked = useMemo(() => (selected.size ? shown.filter(({ id }) => selected.has(id)) : []), [shown, selected]);
  const links = picked.length > 0 ? picked : shown;
  const { check, doubtful, heeded, ignored } = useMemo(() => targetsOf(view, links, links === picked), [view, links]);
  const live = !view.run.imported;
  const isFirstCheck = check.length > 0 && check.every(({ chain }) => chain.length === 0);
  const items: (MenuItem | false)[] = [
    live &&
      doubtful.length > 0 && {
        icon: 'eye',
        label: plural('report_lookAt', doubtful.length),
        run: () => recheck(view, doubtful, 'render'),
      },
    heeded.length > 0 && {
      icon: 'eyeOff',
      label: plural('report_ignoreSome', heeded.length),
      run: () => ignore(heeded, true),
    },
    ignored.length > 0 && {
      icon: 'undo',
      label: plural('report_heedSome', ignored.length),
      run: () => ignore(ignored, false),
    },
    {
      icon: 'copy',
      label: plural('report_copySome', links.length),
      run: () => copyAddresses(links.map(({ url }) => url)),
    },
  ];
  return (
    <div class="row">
      <span class="muted number">
        {picked.length > 0 ? t('report_selected', picked.length, shown.length) : plural('ui_links', shown.length)}
      </span>
      {live && (
        <Button small icon="refresh" disabled={check.length === 0} onClick={() => recheck(view, check)}>
          {t(isFirstCheck ? 'report_checkSome' : 'report_recheckSome', check.length)}
        </Button>
      )}
      <Menu small iconOnly label={t('report_moreForLinks')} disabled={links.length === 0} items={items} />
    </div>
  );
}

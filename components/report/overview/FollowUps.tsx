import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Mark } from '../../../lib/model/link';
import { t } from '../../../lib/platform/i18n';
import { awaitsVisitor, isDoubtful, isLeftOut } from '../../../lib/views/follow-ups';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format';
import { Icon, type IconName } from '../../ui/Icon';
import type { Query } from '../../ui/router';
import { recheck } from '../actions';
import { viewHref } from '../addresses';
import { Panel, type PanelProps } from './Panel';

interface FollowUp {
  icon: IconName;
  text: string;
  /** The filter that lists the links. */
  list?: Query;
  action?: ComponentChildren;
}

/** What a further check could tell, and what one has told. */
function followUpsOf({ view, tally }: PanelProps): FollowUp[] {
  const { run, links } = view;
  const idle = run.state !== 'running' && !run.imported;
  const leftOut = links.filter((link) => isLeftOut(view, link));
  const doubtful = links.filter((link) => link.internal && isDoubtful(link));
  const unvisited =
    idle && run.state === 'done' && run.origin && run.settings.login && !run.settings.visitorView
      ? links.filter(awaitsVisitor)
      : [];
  const visited = run.settings.visitorView || links.some(({ marks }) => marks & Mark.asVisitor);
  const loginOnly = tally.notes.get('login-only') ?? 0;
  const orphans = tally.notes.get('sitemap-only') ?? 0;
  const moved = tally.reasons.get('moved') ?? 0;
  const twins = tally.reasons.get('https-available') ?? 0;
  const button = (label: string, onClick: () => unknown): ComponentChildren =>
    idle && (
      <Button small onClick={onClick}>
        {label}
      </Button>
    );
  const all: (FollowUp | false)[] = [
    leftOut.length > 0 && {
      icon: 'globe',
      text: plural('report_leftOut', leftOut.length),
      list: { verdict: 'pending', scope: 'external' },
      action: button(t('report_checkThem'), () => recheck(view, leftOut)),
    },
    doubtful.length > 0 && {
      icon: 'eye',
      text: plural('report_doubtful', doubtful.length),
      list: { note: 'doubtful', scope: 'internal' },
      action: button(t('report_look'), () => recheck(view, doubtful, 'render')),
    },
    loginOnly > 0 && { icon: 'lock', text: plural('report_loginOnly', loginOnly), list: { note: 'login-only' } },
    orphans > 0 && { icon: 'page', text: plural('report_orphans', orphans), list: { note: 'sitemap-only' } },
    moved > 0 && { icon: 'redirect', text: plural('report_moved', moved), list: { reason: 'moved' } },
    twins > 0 && { icon: 'shield', text: plural('report_twins', twins), list: { reason: 'https-available' } },
    visited && loginOnly === 0 && run.state === 'done' && { icon: 'lock', text: t('report_noneLoginOnly') },
    !visited &&
      unvisited.length > 0 && {
        icon: 'lock',
        text: t('report_visitorOffer'),
        action: button(t('report_asVisitor'), () => recheck(view, unvisited, 'as-visitor')),
      },
  ];
  return all.filter((each) => each !== false);
}

export function FollowUps({ view, tally }: PanelProps): JSX.Element | null {
  const followUps = useMemo(() => followUpsOf({ view, tally }), [view, tally]);
  if (followUps.length === 0) return null;
  return (
    <Panel title={t('files_notes')}>
      {followUps.map(({ icon, text, list, action }) => (
        <div key={text} class="panel-row">
          <span class="muted">
            <Icon name={icon} />
          </span>
          <span class="grow">{text}</span>
          {list && (
            <a class="button small" href={viewHref(view, 'links', list)}>
              {t('report_list')}
            </a>
          )}
          {action}
        </div>
      ))}
    </Panel>
  );
}

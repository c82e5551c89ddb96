import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Link } from '../../../lib/model/link';
import { reasonAdvice, t, underscored } from '../../../lib/platform/i18n';
import { notesOf } from '../../../lib/report/notes';
import { isGuarded, type RunView } from '../../../lib/views/run-view';
import { Chain } from '../../run/Chain';
import { LinkHistory } from '../../sites/LinkHistory';
import { Address, ExternalLink } from '../../ui/Address';
import { IconButton } from '../../ui/Button';
import { setQuery } from '../../ui/router';
import { copyAddresses } from '../actions';
import { LinkBadge, noteLabel } from '../labels';
import { LinkActions } from './LinkActions';
import { Origins } from './Origins';
import { Suggestions } from './Suggestions';
import './details.css';

function close(): void {
  if (document.activeElement?.closest('.details'))
    [...document.querySelectorAll<HTMLElement>('.view .list')].at(-1)?.focus();
  setQuery({ link: undefined });
}

function closeOnEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape' && !document.querySelector('dialog[open], :popover-open, input[type=search]:focus'))
    close();
}

function Notes({ view, link }: { view: RunView; link: Link }): ComponentChildren {
  return notesOf(link, view.run.kind).map((note) => (
    <p key={note} class="muted">
      {noteLabel(note)}. {(note === 'login-only' || note === 'sitemap-only') && t(`files_advice_${underscored(note)}`)}
    </p>
  ));
}

export function LinkDetails({ view, link }: { view: RunView; link: Link }): JSX.Element {
  const { run } = view;
  useEffect(() => {
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  }, []);
  return (
    <section class="details" aria-label={t('report_details')}>
      <div class="stack" key={link.id}>
        <div class="stack tight">
          <div class="row">
            <h2 class="grow row" aria-live="polite">
              <LinkBadge view={view} link={link} />
            </h2>
            <IconButton small icon="copy" label={t('report_copyAddress')} onClick={() => copyAddresses([link.url])} />
            <IconButton small icon="close" label={t('report_closeDetails')} onClick={close} />
          </div>
          <ExternalLink class="details-address" url={link.url} guarded={isGuarded(link)}>
            <Address url={link.url} whole />
          </ExternalLink>
        </div>
        <p>
          {link.action && t(`action_${underscored(link.action)}`)} {reasonAdvice(link.reason)}
        </p>
        <Notes view={view} link={link} />
        <Suggestions view={view} link={link} />
        <LinkActions view={view} link={link} />
      </div>
      <Origins key={`origins ${link.id}`} view={view} link={link} />
      {link.reason !== 'not-checked' && (
        <div class="stack tight">
          <h3>{t('report_chain')}</h3>
          <Chain runId={run.id} link={link} origin={run.origin} />
        </div>
      )}
      <LinkHistory run={run} url={link.url} />
    </section>
  );
}

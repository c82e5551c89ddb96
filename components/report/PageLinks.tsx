import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { textsByPage } from '../../lib/db/run-details';
import type { Page } from '../../lib/model/link';
import { t } from '../../lib/platform/i18n';
import type { RunView } from '../../lib/views/run-view';
import { Address, ExternalLink } from '../ui/Address';
import { IconButton } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { setQuery } from '../ui/router';
import { useLive } from '../ui/useLive';
import { LinkList } from './LinkList';
import { RecheckPage } from './RecheckPage';

/** One page's links, each with the text that it has there. */
export function PageLinks({ view, page }: { view: RunView; page: Page }): JSX.Element {
  const texts = useLive(() => textsByPage(view.run.id, [page.id]), [view.run.id, page.id])?.get(page.id);
  const links = useMemo(() => {
    const here = new Map<number, string | undefined>();
    for (const [position, id] of page.links.entries()) here.set(id, here.get(id) || texts?.[position]);
    return view.linksOn(page).map((link) => ({ ...link, text: here.get(link.id) ?? '' }));
  }, [view, page, texts]);
  return (
    <section class="fill" aria-label={t('report_linksOfPage')}>
      <div class="toolbar page-head">
        <IconButton
          small
          icon="chevronLeft"
          label={t('report_allPages')}
          onClick={() => setQuery({ page: undefined, link: undefined })}
        />
        <div class="grow row">
          {page.title && <h2 class="truncate">{page.title}</h2>}
          <ExternalLink class="truncate" url={page.url}>
            <Address url={page.url} origin={view.run.origin} />
          </ExternalLink>
        </div>
        <RecheckPage view={view} page={page} />
      </div>
      <LinkList
        view={view}
        label={t('report_linksOfPage')}
        links={links}
        columns={['verdict', 'status', 'address', 'text']}
        empty={<EmptyState icon="list" title={t('ui_noLinks')} />}
      />
    </section>
  );
}

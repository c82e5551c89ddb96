import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withoutFragment } from '../../lib/links/address';
import { elementBit } from '../../lib/model/element';
import type { Link } from '../../lib/model/link';
import { verdictOf } from '../../lib/model/verdict';
import { type Finding, findingsOf } from '../../lib/page/findings';
import { outcomeText } from '../../lib/page/wording';
import { reasonAdvice, t } from '../../lib/platform/i18n';
import type { Tab } from '../../lib/platform/tabs';
import { foundOnePage } from '../../lib/views/follow-ups';
import type { RunView } from '../../lib/views/run-view';
import { Address } from '../ui/Address';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { plural } from '../ui/format';
import { messageOf } from '../ui/toast';
import { VerdictBadge } from '../ui/VerdictBadge';
import { type Column, VirtualList } from '../ui/VirtualList';
import { leaveFor, pageCommands, reportRoute } from './commands';

const column = (origin?: string): Column<Finding> => ({
  label: t('popup_findings'),
  width: '1fr',
  cell: ({ link: { url, text, reason, status }, count }) => (
    <>
      <div class="row">
        <VerdictBadge verdict={verdictOf(reason)}>{outcomeText(reason, status)}</VerdictBadge>
        <span class="grow truncate">{text}</span>
        {count > 1 && <span class="muted small number finding-count">{plural('ui_links', count)}</span>}
      </div>
      <div class="row small finding-address">
        <Address url={url} origin={origin} />
      </div>
    </>
  ),
});

/** Resolves to a remark if the link cannot be seen. A crawl's link is shown on the tab's own page if it is there. */
async function show(view: RunView, link: Link, tab: Tab): Promise<string | undefined> {
  const pages = [...view.pages.values()].filter(({ links }) => links.includes(link.id));
  if (view.run.kind === 'page' || pages.some(({ url }) => url === withoutFragment(tab.url))) {
    return pageCommands.showInTab(tab.id, link.url);
  }
  if (link.elements === elementBit('css')) return t('popup_inStyleSheet');
  if (pages[0]) await pageCommands.showOnPage(pages[0].url, link.url);
  return undefined;
}

function Nothing({ view: { run, links } }: { view: RunView }): JSX.Element | null {
  if (run.state !== 'done') return run.reason ? null : <EmptyState icon="search" title={t('popup_nothingYet')} />;
  if (links.length === 0) return <EmptyState icon="info" title={t('ui_noLinks')} />;
  if (run.counts.skipped + run.counts.pending === links.length)
    return <EmptyState icon="skipped" title={t('popup_noneChecked')} />;
  return <EmptyState icon="ok" title={t('popup_nothing')} />;
}

/** The links that need a look, problems first. Choosing one shows it on its page. */
export function Findings({ view, tab }: { view: RunView; tab: Tab }): JSX.Element {
  const { run } = view;
  const items = useMemo(() => findingsOf(view), [view]);
  const onePage = useMemo(() => foundOnePage(view), [view]);
  const [chosen, setChosen] = useState<{ link: Link; remark?: string }>();

  async function choose({ link }: Finding): Promise<void> {
    setChosen({ link });
    const remark = await show(view, link, tab).catch(messageOf);
    setChosen((now) => (now?.link === link ? { link, remark } : now));
  }

  return (
    <>
      {onePage && <Banner tone="warning">{t('popup_onePage')}</Banner>}
      {items.length === 0 ? (
        <Nothing view={view} />
      ) : (
        <VirtualList
          label={t('popup_findings')}
          items={items}
          keyOf={({ link }) => link.id}
          columns={[column(run.origin)]}
          rowHeight={46}
          headless
          onOpen={choose}
          current={run.kind === 'page' ? chosen?.link.id : undefined}
        />
      )}
      <div role="status">
        {chosen && (
          <div class="row finding-advice">
            <p class="grow small">
              {chosen.remark && <strong>{chosen.remark} </strong>}
              {reasonAdvice(chosen.link.reason)}
            </p>
            <Button small onClick={() => leaveFor(`${reportRoute(run)}/links?link=${chosen.link.id}`)}>
              {t('popup_details')}
            </Button>
          </div>
        )}
      </div>
    </>
  );
}

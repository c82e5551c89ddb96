import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { textsByPage } from '../../../lib/db/run-details';
import { isWeb } from '../../../lib/links/address';
import { type ElementName, elementName } from '../../../lib/model/element';
import type { Link } from '../../../lib/model/link';
import { t } from '../../../lib/platform/i18n';
import { type Origin, originsOf } from '../../../lib/views/origins';
import type { RunView } from '../../../lib/views/run-view';
import { pageCommands } from '../../popup/commands';
import { Address } from '../../ui/Address';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format';
import { attempt } from '../../ui/toast';
import { useLive } from '../../ui/useLive';
import { pageHref } from '../addresses';
import { elementLabel } from '../labels';
import { RecheckPage } from '../RecheckPage';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 100;

interface Props {
  view: RunView;
  link: Link;
}

function OriginRow({
  view,
  link,
  origin: { page, positions },
  texts,
}: Props & { origin: Origin; texts?: string[] }): JSX.Element {
  const elementAt = (position: number): ElementName => elementName(page.elements[position] ?? 0);
  // A lone slash is too small to read or to hit.
  const pathsFrom = page.url === `${view.run.origin}/` ? undefined : view.run.origin;
  const alike = Map.groupBy(positions, (position) => `${elementAt(position)} ${texts?.[position]}`);
  const isDrawn =
    isWeb(page.url) && positions.some((position) => !['css', 'sitemap', 'feed'].includes(elementAt(position)));
  return (
    <li class="origin">
      <div class="row">
        <a class="grow truncate" href={pageHref(view, page.url)} title={page.title}>
          {page.url ? <Address url={page.url} origin={pathsFrom} /> : t('report_element_list')}
        </a>
      </div>
      {[...alike].map(([key, [position = 0, ...others]]) => (
        <p key={key}>
          <code class="muted">{elementLabel(elementAt(position))}</code> {texts?.[position]}
          {others.length > 0 && <span class="muted"> ×{others.length + 1}</span>}
        </p>
      ))}
      <div class="row wrap origin-actions">
        {isDrawn && (
          <Button
            small
            variant="quiet"
            icon="target"
            onClick={() => attempt(() => pageCommands.showOnPage(page.url, link.url))}
          >
            {t('report_showOnPage')}
          </Button>
        )}
        <RecheckPage view={view} page={page} variant="quiet" />
      </div>
    </li>
  );
}

/** Each stretch reads its own texts, so that showing more leaves the earlier ones as they are. */
function Stretch({ view, link, origins }: Props & { origins: Origin[] }): JSX.Element {
  const ids = origins.map(({ page }) => page.id);
  const texts = useLive(() => textsByPage(view.run.id, ids), [view.run.id, ids.join()]);
  return (
    <>
      {origins.map((origin) => (
        <OriginRow key={origin.page.url} view={view} link={link} origin={origin} texts={texts?.get(origin.page.id)} />
      ))}
    </>
  );
}

export function Origins({ view, link }: Props): JSX.Element {
  const origins = useMemo(() => originsOf(view.pages.values(), link.id), [view, link.id]);
  const [ends, setEnds] = useState([FIRST_SHOWN]);
  const shown = ends.at(-1) ?? 0;
  const left = origins.length - shown;
  if (origins.length === 0)
    return <p class="muted">{t(link.id === 0 && view.run.kind === 'crawl' ? 'report_isStart' : 'report_noOrigins')}</p>;
  return (
    <div class="stack tight">
      <h3>{plural(view.run.kind === 'bookmarks' ? 'report_savedIn' : 'report_foundOn', origins.length)}</h3>
      <ul class="plain-list">
        {ends.map((end, index) => (
          <Stretch key={end} view={view} link={link} origins={origins.slice(ends[index - 1], end)} />
        ))}
      </ul>
      {left > 0 && (
        <Button small onClick={() => setEnds([...ends, shown + MORE_SHOWN])}>
          {t('report_showMore', Math.min(left, MORE_SHOWN))}
        </Button>
      )}
    </div>
  );
}

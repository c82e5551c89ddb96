import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { archiveUrl } from '../../../lib/links/archive';
import type { Link } from '../../../lib/model/link';
import { isProblem, verdictOf } from '../../../lib/model/verdict';
import { t } from '../../../lib/platform/i18n';
import type { RunView } from '../../../lib/views/run-view';
import { didYouMean } from '../../../lib/views/suggest';
import { Address, ExternalLink } from '../../ui/Address';
import { IconButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { copyAddresses } from '../actions';

/** What to link to instead: the new address, a likely page of the site, or an archived copy. */
export function Suggestions({ view, link }: { view: RunView; link: Link }): JSX.Element | null {
  const urls = useMemo(() => (link.replacement ? [link.replacement] : didYouMean(view, link)), [view, link]);
  const archived = !link.internal && isProblem(verdictOf(link.reason)) && archiveUrl(link.url);
  if (urls.length === 0)
    return archived ? (
      <ExternalLink class="row" url={archived}>
        <Icon name="archive" />
        {t('report_archive')}
      </ExternalLink>
    ) : null;
  return (
    <div class="suggestions">
      <h3>{t(link.replacement ? 'report_useInstead' : 'report_didYouMean')}</h3>
      {urls.map((url) => (
        <div key={url} class="row">
          <ExternalLink class="grow" url={url}>
            <Address url={url} origin={view.run.origin} whole />
          </ExternalLink>
          <IconButton small icon="copy" label={t('report_copySuggestion')} onClick={() => copyAddresses([url])} />
        </div>
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import type { Page } from '../../lib/model/link';
import { t } from '../../lib/platform/i18n';
import type { RunView } from '../../lib/views/run-view';
import { Button } from '../ui/Button';
import { recheck } from './actions';

/** After an edit: reads a crawled page anew, and checks its problems again. */
export function RecheckPage({
  view,
  page,
  variant,
}: {
  view: RunView;
  page: Page;
  variant?: 'quiet';
}): JSX.Element | null {
  if (view.run.kind !== 'crawl' || view.run.imported) return null;
  const onClick = (): Promise<void> => {
    const own = view.linkTo(page);
    return recheck(view, [...(own ? [own] : []), ...view.linksOn(page).filter(({ id }) => view.isProblem(id))]);
  };
  return (
    <Button small variant={variant} icon="refresh" onClick={onClick}>
      {t('report_recheckPage')}
    </Button>
  );
}

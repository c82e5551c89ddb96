import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { requestHostAccess, watchHostAccess } from '../../lib/platform/access';
import { t } from '../../lib/platform/i18n';
import { Banner } from './Banner';
import { Button } from './Button';
import { showError } from './toast';

/** True until the browser says otherwise, so that no warning flashes. */
export function useHostAccess(): boolean {
  const [isGranted, setGranted] = useState(true);
  useEffect(() => {
    const life = new AbortController();
    watchHostAccess(setGranted, life.signal);
    return () => life.abort();
  }, []);
  return isGranted;
}

export function AccessBanner({ onAsked }: { onAsked?: () => void }): JSX.Element {
  const ask = (): void => {
    requestHostAccess().catch(showError);
    onAsked?.();
  };
  const allow = (
    <Button small variant="primary" onClick={ask}>
      {t('ui_allowAccess')}
    </Button>
  );
  return (
    <Banner tone="warning" actions={allow}>
      {t('ui_noAccess')}
    </Banner>
  );
}

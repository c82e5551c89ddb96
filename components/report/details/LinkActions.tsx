import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Link } from '../../../lib/model/link';
import { t } from '../../../lib/platform/i18n';
import { mayNeedLogin, mayNeedTab } from '../../../lib/views/follow-ups';
import { canIgnore, type RunView } from '../../../lib/views/run-view';
import { Button } from '../../ui/Button';
import { ignore, recheck } from '../actions';
import { AllowDialog } from './AllowDialog';

export function LinkActions({ view, link }: { view: RunView; link: Link }): JSX.Element {
  const [allowing, setAllowing] = useState(false);
  const ignored = view.standing(link.id) === 'ignored';
  const live = !view.run.imported;
  const guarded = link.reason === 'action-link';
  const unasked = link.reason === 'not-checked' || view.standing(link.id) === 'skipped';
  return (
    <div class="row wrap">
      {live && guarded && (
        <Button small icon="shield" onClick={() => setAllowing(true)}>
          {t('report_allow')}
        </Button>
      )}
      {live && !guarded && link.reason !== 'unsupported-scheme' && (
        <Button small icon="refresh" onClick={() => recheck(view, [link])}>
          {t(unasked ? 'report_checkNow' : 'report_recheck')}
        </Button>
      )}
      {live && mayNeedLogin(link) && (
        <Button small icon="lock" title={t('report_withLoginHint')} onClick={() => recheck(view, [link], 'with-login')}>
          {t('report_withLogin')}
        </Button>
      )}
      {live && mayNeedTab(link) && (
        <Button small icon="eye" title={t('report_lookHint')} onClick={() => recheck(view, [link], 'render')}>
          {t('report_look')}
        </Button>
      )}
      {canIgnore(link) && (
        <Button small icon={ignored ? 'undo' : 'eyeOff'} onClick={() => ignore([link], !ignored)}>
          {t(ignored ? 'report_heed' : 'report_ignore')}
        </Button>
      )}
      {allowing && <AllowDialog view={view} link={link} onClose={() => setAllowing(false)} />}
    </div>
  );
}

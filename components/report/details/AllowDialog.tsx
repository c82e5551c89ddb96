import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { wildcardMatcher } from '../../../lib/links/rules';
import type { Link } from '../../../lib/model/link';
import { t } from '../../../lib/platform/i18n';
import { userSettings } from '../../../lib/platform/storage';
import { siteOf } from '../../../lib/views/address-parts';
import { patternLike } from '../../../lib/views/follow-ups';
import type { RunView } from '../../../lib/views/run-view';
import { Address } from '../../ui/Address';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Checkbox, Field } from '../../ui/Field';
import { plural } from '../../ui/format';
import { attempt } from '../../ui/toast';
import { recheck } from '../actions';

const PREVIEWED = 6;

async function remember(pattern: string): Promise<void> {
  const settings = await userSettings.get();
  await userSettings.set({ ...settings, allow: [...new Set(settings?.allow).add(pattern)] });
}

/** Lets one link past the action guard, or all that match a pattern from now on. */
export function AllowDialog({ view, link, onClose }: { view: RunView; link: Link; onClose: () => void }): JSX.Element {
  const [always, setAlways] = useState(false);
  const [typed, setTyped] = useState(() => patternLike(link.url));
  const pattern = typed.trim();
  // A star in the host would open the guard on sites that the preview cannot show.
  const isOnOneSite = /^https?:\/\/[^/?#*]+\//.test(pattern);
  const links = useMemo(() => {
    if (!always) return [link];
    const matches = wildcardMatcher(pattern);
    return isOnOneSite ? view.links.filter(({ reason, url }) => reason === 'action-link' && matches(url)) : [];
  }, [view, link, always, pattern]);
  const error = isOnOneSite ? t('report_allowNoMatch') : t('report_allowNeedsSite', `${siteOf(link.url)}/`);

  const allow = async (): Promise<void> => {
    onClose();
    if (always) await remember(pattern);
    await recheck(view, links, 'allow');
  };
  const submit = (
    <Button type="submit" variant="danger" disabled={links.length === 0}>
      {plural('report_allowSome', links.length)}
    </Button>
  );
  return (
    <Dialog title={t('report_allowTitle')} actions={submit} onClose={onClose} onSubmit={() => attempt(allow)}>
      <p>{t('report_allowWarning')}</p>
      <Checkbox label={t('report_allowAlways')} checked={always} onChange={setAlways} />
      {always && (
        <Field
          label={t('report_allowPattern')}
          hint={t('report_allowPatternHint')}
          error={links.length === 0 ? error : undefined}
        >
          <input
            class="mono"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </Field>
      )}
      <ul class="plain-list mono">
        {links.slice(0, PREVIEWED).map(({ id, url }) => (
          <li key={id}>
            <Address url={url} origin={view.run.origin} whole />
          </li>
        ))}
        {links.length > PREVIEWED && <li class="muted">{t('report_andMore', links.length - PREVIEWED)}</li>}
      </ul>
    </Dialog>
  );
}

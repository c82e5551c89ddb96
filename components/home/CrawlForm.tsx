import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { completeAddress } from '../../lib/inputs/address';
import { isWeb, parseAddress } from '../../lib/links/address';
import { t } from '../../lib/platform/i18n';
import { defaultSettings, type Settings } from '../../lib/settings/schema';
import { useLoaded } from '../settings/useLoaded';
import { userDefaults } from '../sites/commands';
import { Button } from '../ui/Button';
import { Checkbox, Field } from '../ui/Field';
import { href } from '../ui/router';
import { startCrawl } from '../ui/runs';
import { messageOf } from '../ui/toast';

const SWITCHES = ['external', 'goUp', 'login', 'visitorView', 'sitemap', 'render', 'httpsNotes'] as const;

export function CrawlForm({ onStarted }: { onStarted: (runId: number) => void }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);

  const [changes, setChanges] = useState<Partial<Settings>>({});
  const defaults = useLoaded(userDefaults, []) ?? defaultSettings();
  const settings = { ...defaults, ...changes };

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const start = parseAddress(completeAddress(typed))?.href;
    if (!start || !isWeb(start)) return setError(t('home_badAddress'));
    if (busy) return;
    setBusy(true);
    try {
      const runId = await startCrawl(start, changes);
      if (runId !== undefined) onStarted(runId);
    } catch (cause) {
      setError(messageOf(cause));
    } finally {
      setBusy(false);
    }
  }
  const type = (text: string): void => {
    setTyped(text);
    setError(undefined);
  };
  const setDepth = ({ value }: HTMLInputElement): void =>
    setChanges({ ...changes, depth: value === '' ? null : Number(value) });

  return (
    <form class="stack" onSubmit={submit}>
      <Field label={t('home_address')} error={error}>
        <span class="row start-row">
          <input
            class="grow"
            autofocus
            inputMode="url"
            spellcheck={false}
            placeholder="example.com"
            aria-label={t('home_address')}
            aria-invalid={error !== undefined}
            value={typed}
            onInput={(event) => type(event.currentTarget.value)}
          />
          <Button type="submit" variant="primary">
            {t('home_crawl')}
          </Button>
        </span>
      </Field>
      <details>
        <summary class="muted">{t('home_options')}</summary>
        <div class="crawl-options">
          {SWITCHES.map((name) => (
            <Checkbox
              key={name}
              label={t(`setting_${name}`)}
              hint={t(`setting_${name}_hint`)}
              checked={settings[name]}
              onChange={(on) => setChanges({ ...changes, [name]: on })}
            />
          ))}
          <Field label={t('setting_depth')}>
            <input
              type="number"
              min={0}
              placeholder={t('home_noLimit')}
              value={settings.depth ?? ''}
              onInput={(event) => setDepth(event.currentTarget)}
            />
          </Field>
          <a href={href('/settings')}>{t('home_allSettings')}</a>
        </div>
      </details>
    </form>
  );
}

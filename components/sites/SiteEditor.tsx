import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { t } from '../../lib/platform/i18n';
import { savedSites } from '../../lib/watch/saved-sites';
import { siteHeaders } from '../../lib/watch/secrets';
import { type SavedSite, type Site, sameName, siteSchema, watchSchema } from '../../lib/watch/site';
import { siteOnly } from '../../lib/watch/sites-file';
import { errorsOf, errorsUnder } from '../settings/errors';
import { Form } from '../settings/Form';
import { Setting, SettingsFields } from '../settings/SettingsFields';
import { isSame, TextField } from '../settings/TextField';
import { useLoaded } from '../settings/useLoaded';
import { Button } from '../ui/Button';
import { href, navigate } from '../ui/router';
import { acceptGuardNotice } from '../ui/runs';
import { useLive } from '../ui/useLive';
import { CredentialFields, NOTHING_TYPED, readCredentials } from './CredentialFields';
import { userDefaults, watchCommands } from './commands';
import { WatchFields } from './WatchFields';

const blankSite = (): Site => ({ name: '', start: '', settings: {}, watch: v.parse(watchSchema, {}) });

export function SiteEditor({ saved }: { saved?: SavedSite }): JSX.Element {
  const initial = saved ? siteOnly(saved) : blankSite();
  const [site, setSite] = useState(initial);
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const base = useLoaded(userDefaults, []);
  const stored = useLoaded(async () => saved && siteHeaders({ ...saved, start: site.start }), [site.start]);
  const others = useLive(savedSites, [])?.filter(({ id }) => id !== saved?.id) ?? [];
  const edit = (change: Partial<Site>): void => setSite({ ...site, ...change });
  const credentials = readCredentials(typed);

  const errors = errorsOf(siteSchema, site);
  if (others.some(({ name }) => sameName(name, site.name))) errors.name = t('watch_nameTaken');
  if (credentials.error) errors.credentials = credentials.error;

  async function save(): Promise<void> {
    if (site.watch.everyHours !== null && !(await acceptGuardNotice([site.start], t('sites_acceptSchedule')))) return;
    const { id, name } = await watchCommands.saveSite(site, saved?.id);
    if (credentials.headers) await watchCommands.setSiteSecrets(name, credentials.headers);
    navigate(href(`/sites/${id}`));
  }
  const cancel = (
    <Button onClick={() => navigate(href(saved ? `/sites/${saved.id}` : '/sites'))}>{t('ui_cancel')}</Button>
  );
  return (
    <div class="screen narrow">
      <h1>{saved ? t('sites_editNamed', saved.name) : t('sites_new')}</h1>
      {base && (
        <Form errors={errors} unsaved={!isSame([site, typed], [initial, NOTHING_TYPED])} onSave={save} actions={cancel}>
          {(shown) => {
            const settings = {
              base,
              changes: site.settings,
              errors: errorsUnder(shown, 'settings'),
              start: site.start,
              onChange: (changes: Site['settings']): void => edit({ settings: changes }),
            };
            return (
              <>
                <div class="card fields">
                  <TextField
                    kind="text"
                    label={t('sites_name')}
                    value={site.name}
                    error={shown.name}
                    onChange={(name) => edit({ name })}
                  />
                  <TextField
                    kind="address"
                    label={t('sites_start')}
                    placeholder="https://example.com/"
                    value={site.start || null}
                    error={shown.start}
                    onChange={(start) => edit({ start: start ?? '' })}
                  />
                  <Setting name="prefix" {...settings} />
                </div>
                <WatchFields
                  watch={site.watch}
                  errors={errorsUnder(shown, 'watch')}
                  onChange={(watch) => edit({ watch })}
                />
                <p class="muted">{t('sites_overrides')}</p>
                <SettingsFields {...settings} />
                <CredentialFields
                  typed={typed}
                  stored={Object.keys(stored ?? {})}
                  error={shown.credentials}
                  onChange={setTyped}
                />
              </>
            );
          }}
        </Form>
      )}
    </div>
  );
}

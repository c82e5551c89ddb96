import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { userSettings } from '../../lib/platform/storage';
import { defaultSettings, type Settings, settingsSchema } from '../../lib/settings/schema';
import { alertChannels, storedChannels } from '../../lib/watch/secrets';
import { type Channels, channelsSchema } from '../../lib/watch/webhook';
import { toast } from '../ui/toast';
import { ChannelFields } from './ChannelFields';
import { errorsOf } from './errors';
import { Form } from './Form';
import { SettingsFields } from './SettingsFields';
import { StoredData } from './StoredData';
import { isSame } from './TextField';
import { useLoaded } from './useLoaded';

interface Draft {
  changes: Partial<Settings>;
  channels: Channels;
}

/** Lays only what was edited here over what is stored now, which another tab may have changed. */
function withEdits<Values extends object>(current: Values, before: Values, after: Values): Values {
  const merged = { ...current };
  for (const key of Object.keys({ ...before, ...after }) as (keyof Values)[]) {
    if (isSame(before[key], after[key])) continue;
    if (key in after) merged[key] = after[key];
    else delete merged[key];
  }
  return merged;
}

function DefaultsForm({ stored }: { stored: Draft }): JSX.Element {
  const [saved, setSaved] = useState(stored);
  const [draft, setDraft] = useState(stored);
  const { changes, channels } = draft;
  async function save(): Promise<void> {
    const current = await load();
    const next = {
      changes: withEdits(current.changes, saved.changes, changes),
      channels: withEdits(current.channels, saved.channels, channels),
    };
    await Promise.all([userSettings.set(next.changes), storedChannels.set(next.channels)]);
    setSaved(next);
    setDraft((typed) => (typed === draft ? next : typed));
    toast(t('settings_saved'));
  }
  const errors = { ...errorsOf(settingsSchema, changes), ...errorsOf(channelsSchema, channels) };
  return (
    <Form errors={errors} unsaved={!isSame(draft, saved)} onSave={save}>
      {(shown) => (
        <>
          <SettingsFields
            openFirst
            base={defaultSettings()}
            changes={changes}
            errors={shown}
            onChange={(next) => setDraft({ channels, changes: next })}
          />
          <ChannelFields
            channels={channels}
            errors={shown}
            onChange={(next) => setDraft({ changes, channels: next })}
          />
        </>
      )}
    </Form>
  );
}

const load = async (): Promise<Draft> => ({
  changes: (await userSettings.get()) ?? {},
  channels: await alertChannels(),
});

export function SettingsScreen(): JSX.Element {
  const stored = useLoaded(load, []);
  return (
    <div class="screen narrow">
      <div class="stack tight">
        <h1>{t('settings_title')}</h1>
        <p class="muted">{t('settings_intro')}</p>
      </div>
      {stored && (
        <>
          <DefaultsForm stored={stored} />
          <StoredData />
        </>
      )}
    </div>
  );
}

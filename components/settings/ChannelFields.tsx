import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { type Channels, channelsSchema } from '../../lib/watch/webhook';
import { watchCommands } from '../sites/commands';
import { Button } from '../ui/Button';
import { Checkbox, Field } from '../ui/Field';
import { attempt, toast } from '../ui/toast';
import type { Errors } from './errors';
import { Group } from './Form';
import { Select } from './Select';
import { TextField } from './TextField';

interface Props {
  channels: Channels;
  errors: Errors;
  onChange: (channels: Channels) => void;
}

export function ChannelFields({ channels, errors, onChange }: Props): JSX.Element {
  async function test(): Promise<void> {
    await watchCommands.sendTestAlert(channels);
    toast(t('settings_testSent'));
  }
  return (
    <Group title={t('settings_group_alerts')}>
      <div class="wide">
        <Checkbox
          label={t('settings_notification')}
          hint={t('settings_notification_hint')}
          checked={channels.notification}
          onChange={(notification) => onChange({ ...channels, notification })}
        />
      </div>
      <TextField
        kind="address"
        label={t('settings_webhook')}
        hint={t('settings_webhook_hint')}
        value={channels.webhook}
        error={errors.webhook}
        onChange={(webhook) => onChange({ ...channels, webhook })}
      />
      <Field label={t('settings_webhookForm')}>
        <Select
          value={channels.webhookForm}
          options={channelsSchema.entries.webhookForm.wrapped.options}
          labelOf={(form) => t(`choice_${form}`)}
          onChange={(webhookForm) => onChange({ ...channels, webhookForm })}
        />
      </Field>
      <div>
        <Button icon="bell" disabled={!channels.notification && !channels.webhook} onClick={() => attempt(test)}>
          {t('settings_test')}
        </Button>
      </div>
    </Group>
  );
}

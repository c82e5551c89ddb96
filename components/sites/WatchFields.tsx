import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import type { Watch } from '../../lib/watch/site';
import type { Errors } from '../settings/errors';
import { Group } from '../settings/Form';
import { TextField } from '../settings/TextField';
import { Checkbox } from '../ui/Field';

const FIELDS = [
  ['everyHours', 'number'],
  ['warnAfter', 'text'],
  ['keep', 'number'],
  ['reportUrl', 'address'],
] as const;

interface Props {
  watch: Watch;
  errors: Errors;
  onChange: (watch: Watch) => void;
}

export const WatchFields = ({ watch, errors, onChange }: Props): JSX.Element => (
  <Group open title={t('sites_watching')}>
    {FIELDS.map(([name, kind]) => (
      <TextField
        key={name}
        kind={kind}
        label={t(`sites_${name}`)}
        hint={t(`sites_${name}_hint`)}
        value={watch[name]}
        error={errors[name]}
        onChange={(value) => onChange({ ...watch, [name]: value })}
      />
    ))}
    <div class="wide">
      <Checkbox
        label={t('sites_force')}
        hint={t('sites_force_hint')}
        checked={watch.force}
        onChange={(force) => onChange({ ...watch, force })}
      />
    </div>
  </Group>
);

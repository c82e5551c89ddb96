import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { type Settings, settingsSchema } from '../../lib/settings/schema';
import { Button } from '../ui/Button';
import { Checkbox, Field } from '../ui/Field';
import { type Errors, errorsUnder } from './errors';
import { Group } from './Form';
import { Select } from './Select';
import { SkipRules } from './SkipRules';
import { isSame, TextField, type TextKind } from './TextField';

type Key = keyof Settings;

const GROUPS = ['scope', 'skip', 'requests', 'login', 'extras'] as const;

/** In the order of the form. The prefix is of one site, and stands beside its address. */
const LAYOUT: Record<Key, [group: (typeof GROUPS)[number] | 'site', kind?: TextKind]> = {
  prefix: ['site', 'address'],
  depth: ['scope', 'number'],
  pageLimit: ['scope', 'number'],
  external: ['scope'],
  goUp: ['scope'],
  sitemap: ['scope'],
  robots: ['scope'],
  skip: ['skip'],
  allow: ['skip', 'lines'],
  concurrency: ['requests', 'number'],
  perHost: ['requests', 'number'],
  delay: ['requests', 'number'],
  timeout: ['requests', 'number'],
  retries: ['requests', 'number'],
  method: ['requests'],
  followInternal: ['requests'],
  followExternal: ['requests'],
  userAgent: ['requests', 'optional'],
  login: ['login'],
  visitorView: ['login'],
  loginSites: ['login', 'addresses'],
  parse: ['extras'],
  schemes: ['extras'],
  render: ['extras'],
  httpsNotes: ['extras'],
  externalDepth: ['extras', 'number'],
};

export interface SettingsProps {
  /** What holds where nothing is changed. */
  base: Settings;
  changes: Partial<Settings>;
  errors: Errors;
  onChange: (changes: Partial<Settings>) => void;
  /** The site whose links a skip rule is tried on. */
  start?: string;
}

interface ControlProps extends SettingsProps {
  name: Key;
}

function Control({ name, base, changes, errors, onChange, start }: ControlProps): JSX.Element {
  const settings = { ...base, ...changes };
  const value = settings[name];
  const set = (next: unknown): void => {
    const { [name]: _, ...others } = changes;
    onChange(isSame(next, base[name]) ? others : { ...changes, [name]: next });
  };
  const words = { label: t(`setting_${name}`), hint: t(`setting_${name}_hint`) };
  const under = errorsUnder(errors, name);

  if (name === 'skip')
    return <SkipRules {...words} rules={settings.skip} errors={under} start={start} onChange={set} />;
  if (typeof value === 'boolean') return <Checkbox {...words} checked={value} onChange={set} />;
  if (name === 'method') {
    const { options } = settingsSchema.entries.method.wrapped;
    return (
      <Field {...words}>
        <Select value={settings.method} options={options} labelOf={(each) => t(`choice_${each}`)} onChange={set} />
      </Field>
    );
  }
  if (name === 'parse' || name === 'schemes') {
    const { options } = settingsSchema.entries[name].wrapped.item;
    const chosen: string[] = settings[name];
    return (
      <fieldset class="field">
        <legend class="field-label">{words.label}</legend>
        <div class="row wrap choices">
          {options.map((option) => (
            <Checkbox
              key={option}
              label={t(`choice_${option}`)}
              checked={chosen.includes(option)}
              onChange={(on) => set(options.filter((each) => (each === option ? on : chosen.includes(each))))}
            />
          ))}
        </div>
        <span class="muted small">{words.hint}</span>
      </fieldset>
    );
  }
  const [line, message] = Object.entries(under)[0] ?? [];
  const error = message ? t('settings_errorEntry', Number(line) + 1, message) : errors[name];
  return <TextField {...words} kind={LAYOUT[name][1] ?? 'text'} value={value} error={error} onChange={set} />;
}

export function Setting(props: ControlProps): JSX.Element {
  const { [props.name]: changed, ...others } = props.changes;
  return (
    <div class="setting" data-setting={props.name} data-changed={changed !== undefined}>
      <Control {...props} />
      {changed !== undefined && (
        <Button
          small
          variant="quiet"
          aria-label={t('settings_resetNamed', t(`setting_${props.name}`))}
          onClick={() => props.onChange(others)}
        >
          {t('settings_reset')}
        </Button>
      )}
    </div>
  );
}

/** The settings of a run, as changes to a base: for the user's defaults and for a saved site alike. */
export const SettingsFields = ({ openFirst, ...props }: SettingsProps & { openFirst?: boolean }): JSX.Element => (
  <>
    {GROUPS.map((group, index) => {
      const names = (Object.keys(LAYOUT) as Key[]).filter((name) => LAYOUT[name][0] === group);
      const changed = names.filter((name) => name in props.changes).length;
      const note = changed > 0 ? t('settings_changed', changed) : undefined;
      return (
        <Group key={group} title={t(`settings_group_${group}`)} note={note} open={openFirst && index === 0}>
          {names.map((name) => (
            <Setting key={name} {...props} name={name} />
          ))}
        </Group>
      );
    })}
  </>
);

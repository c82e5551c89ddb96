import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { secretHeaders } from '../../lib/watch/secret-headers';
import { Group } from '../settings/Form';
import { TextField } from '../settings/TextField';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { messageOf } from '../ui/toast';

export interface TypedCredentials {
  user: string;
  password: string;
  header: string;
  /** Drop those that are stored. */
  forget: boolean;
}

export const NOTHING_TYPED: TypedCredentials = { user: '', password: '', header: '', forget: false };

/** No headers and no error means that the stored ones stay. */
export function readCredentials({ user, password, header, forget }: TypedCredentials): {
  headers?: Record<string, string>;
  error?: string;
} {
  if (!(user || password || header || forget)) return {};
  try {
    const basicAuth = user || password ? `${user}:${password}` : undefined;
    return { headers: secretHeaders({ basicAuth, headers: header ? [header] : [] }) };
  } catch (cause) {
    return { error: messageOf(cause) };
  }
}

interface Props {
  typed: TypedCredentials;
  /** The names of the headers that are stored for the address in the form. */
  stored: string[];
  error?: string;
  onChange: (typed: TypedCredentials) => void;
}

export function CredentialFields({ typed, stored, error, onChange }: Props): JSX.Element {
  const kept = stored.length > 0 && !typed.forget;
  const field = (name: 'user' | 'password' | 'header') =>
    ({
      label: t(`sites_${name}`),
      value: typed[name],
      onChange: (value: string): void => onChange({ ...typed, [name]: value }),
    }) as const;
  const forget = <Button onClick={() => onChange({ ...typed, forget: true })}>{t('sites_forget')}</Button>;
  return (
    <Group title={t('sites_credentials')} note={kept ? t('sites_credentialsSet') : undefined}>
      <p class="wide muted">{t('sites_credentialsHint')}</p>
      {kept && (
        <div class="wide">
          <Banner actions={forget}>{t('sites_credentialsStored', stored.join(', '))}</Banner>
        </div>
      )}
      <TextField kind="text" {...field('user')} />
      <TextField kind="password" {...field('password')} />
      <div class="wide">
        <TextField kind="text" {...field('header')} placeholder="X-Access-Token: …" error={error} />
      </div>
    </Group>
  );
}

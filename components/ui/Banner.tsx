import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon';

const TONES = { info: 'info', success: 'ok', warning: 'suspect', error: 'broken' } as const;

interface Props {
  tone?: keyof typeof TONES;
  title?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export const Banner = ({ tone = 'info', title, actions, children }: Props): JSX.Element => (
  <div class="banner" data-tone={TONES[tone]} role={tone === 'error' ? 'alert' : 'status'}>
    <Icon name={TONES[tone]} />
    <div class="grow">
      {title && <strong>{title} </strong>}
      {children}
    </div>
    {actions && <div class="row wrap">{actions}</div>}
  </div>
);

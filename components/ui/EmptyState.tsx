import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './Icon';

interface Props {
  /** A verdict's icon comes in its colour. */
  icon: IconName;
  title: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export const EmptyState = ({ icon, title, actions, children }: Props): JSX.Element => (
  <div class="empty-state" data-tone={icon}>
    <Icon name={icon} size={32} />
    <h2>{title}</h2>
    {children && <p class="muted">{children}</p>}
    {actions && <div class="row wrap">{actions}</div>}
  </div>
);

import type { ComponentProps, JSX } from 'preact';
import { classes } from './classes';
import { Icon, type IconName } from './Icon';

export type ButtonProps = Omit<ComponentProps<'button'>, 'class' | 'icon'> & {
  variant?: 'primary' | 'danger' | 'quiet';
  icon?: IconName;
  small?: boolean;
  class?: string;
};

export const Button = ({ variant, icon, small, class: extra, children, ...rest }: ButtonProps): JSX.Element => (
  <button type="button" class={classes('button', variant, small && 'small', extra)} {...rest}>
    {icon && <Icon name={icon} />}
    {children}
  </button>
);

export const IconButton = ({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element => (
  <Button variant="quiet" class="square" aria-label={label} title={label} {...rest} />
);

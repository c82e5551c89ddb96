import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon';

/** With `href` it leads to an address, so that Back and reload work; with `onSelect` it is a button. */
export interface Tab {
  label: string;
  current: boolean;
  icon?: IconName;
  count?: number;
  href?: string;
  onSelect?: () => void;
}

export const Tabs = ({ label, tabs }: { label: string; tabs: Tab[] }): JSX.Element => (
  <nav class="tabs" aria-label={label}>
    {tabs.map(({ label: name, current, icon, count, href, onSelect }) => {
      const content = (
        <>
          {icon && <Icon name={icon} />}
          {name}
          {count !== undefined && <span class="count">{count.toLocaleString()}</span>}
        </>
      );
      return href === undefined ? (
        <button key={name} type="button" aria-current={current} onClick={onSelect}>
          {content}
        </button>
      ) : (
        <a key={name} href={href} aria-current={current}>
          {content}
        </a>
      );
    })}
  </nav>
);

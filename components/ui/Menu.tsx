import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps, IconButton } from './Button';
import { Icon, type IconName } from './Icon';
import { attempt } from './toast';

export interface MenuItem {
  label: string;
  hint?: string;
  icon?: IconName;
  /** Makes it a switch, which leaves the menu open. */
  checked?: boolean;
  disabled?: boolean;
  /** A failure is shown to the user. */
  run: () => unknown;
}

interface Props extends Pick<ButtonProps, 'icon' | 'variant' | 'small' | 'disabled'> {
  label: string;
  iconOnly?: boolean;
  items: (MenuItem | false | undefined)[];
}

const GAP = 4;

function place(menu: HTMLElement, anchor: DOMRect): void {
  const below = anchor.bottom + GAP;
  const top = below + menu.offsetHeight < innerHeight ? below : anchor.top - GAP - menu.offsetHeight;
  const left = anchor.left + menu.offsetWidth < innerWidth ? anchor.left : anchor.right - menu.offsetWidth;
  Object.assign(menu.style, { top: `${Math.max(GAP, top)}px`, left: `${Math.max(GAP, left)}px` });
}

const entriesOf = (menu: HTMLElement): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

function moveFocus(menu: HTMLElement, event: KeyboardEvent): void {
  if (event.key === 'Tab') menu.hidePopover();
  const entries = entriesOf(menu);
  const at = entries.indexOf(event.target as HTMLElement);
  const next = { ArrowDown: (at + 1) % entries.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  entries.at(next)?.focus();
}

export function Menu({ label, iconOnly, items, ...look }: Props): JSX.Element {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  // Opened here and not by `popovertarget`, so that it is in place before it is first painted.
  const toggle = (event: MouseEvent): void => {
    if (!menu.current || open) return;
    event.preventDefault();
    menu.current.showPopover();
    place(menu.current, (event.currentTarget as HTMLElement).getBoundingClientRect());
    entriesOf(menu.current)[0]?.focus();
  };
  const choose = (item: MenuItem): void => {
    if (item.checked === undefined) menu.current?.hidePopover();
    void attempt(item.run);
  };
  const opener = {
    ...look,
    popovertarget: id,
    onClick: toggle,
    'aria-haspopup': 'menu',
    'aria-expanded': open,
  } as const;
  return (
    <>
      {iconOnly ? (
        <IconButton {...opener} icon={look.icon ?? 'more'} label={label} />
      ) : (
        <Button {...opener}>
          {label}
          <Icon name="chevronDown" size={14} />
        </Button>
      )}
      <div
        ref={menu}
        id={id}
        class="menu"
        popover="auto"
        role="menu"
        aria-label={label}
        onToggle={(event) => setOpen(event.newState === 'open')}
        onKeyDown={(event) => moveFocus(event.currentTarget, event)}
      >
        {items.map(
          (item) =>
            item && (
              <button
                key={item.label}
                type="button"
                tabIndex={-1}
                disabled={item.disabled}
                onClick={() => choose(item)}
                {...(item.checked === undefined
                  ? { role: 'menuitem' }
                  : { role: 'menuitemcheckbox', 'aria-checked': item.checked })}
              >
                {item.checked !== undefined && (
                  <span class="list-box" data-checked={item.checked}>
                    <Icon name="check" size={12} />
                  </span>
                )}
                {item.icon && <Icon name={item.icon} />}
                <span>
                  {item.label}
                  {item.hint && <span class="muted small">{item.hint}</span>}
                </span>
              </button>
            ),
        )}
      </div>
    </>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { isWeb, maskPassword } from '../../lib/links/address';
import { addressParts } from '../../lib/views/address-parts';
import { classes } from './classes';

interface AddressProps {
  url: string;
  /** Addresses on this origin are shown as paths. */
  origin?: string;
  /** Wraps instead of being cut off, and keeps `https://`. */
  whole?: boolean;
}

/** An address as text, with the host set back and passwords masked. */
export function Address({ url, origin, whole }: AddressProps): JSX.Element {
  const masked = maskPassword(url);
  const { site, path } = addressParts(masked, origin);
  return (
    <span class={classes('address', whole ? 'whole' : 'truncate')} title={whole ? undefined : masked}>
      <span class={path === '/' ? undefined : 'muted'}>{whole ? site : site.replace(/^https:\/\//, '')}</span>
      {(whole || !site || path !== '/') && path}
    </span>
  );
}

interface LinkProps {
  url: string;
  /** The guard refused it, so a click might do harm. */
  guarded?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** Opens a web address in a new tab. Any other scheme, and a guarded link, stays text. */
export function ExternalLink({ url, guarded, class: name, children = <Address url={url} /> }: LinkProps): JSX.Element {
  if (guarded || !isWeb(url)) return <span class={name}>{children}</span>;
  return (
    <a class={name} href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

import { isWeb, maskPassword, parseAddress } from '../links/address';
import type { PrefixRewrite } from './formats';

function prefixOf(typed: string): string {
  const href = parseAddress(typed.trim())?.href;
  if (!href || !isWeb(href)) throw new Error(`A prefix must start with http:// or https://, and "${typed}" does not.`);
  return maskPassword(href).replace(/\/$/, '');
}

/** Swaps whole segments only: `https://example.com` is no prefix of `https://example.community`. */
export function prefixRewriter(rewrite: PrefixRewrite): (url: string) => string {
  const from = prefixOf(rewrite.from);
  const to = prefixOf(rewrite.to);
  return (url) => (url.startsWith(from) && '/?#'.includes(url.charAt(from.length)) ? to + url.slice(from.length) : url);
}

import { parseAddress, withoutFragment } from '../links/address';
import { detached } from './text';

/** Turns a reference into the `url` of a link, or into nothing if it is no link worth listing. */
export type Resolver = (reference: string) => string | undefined;

const INLINE = /^(?:data|blob|about):/i;
const SCRIPT_NOISE = /^javascript: ?(?:void ?\(?0?\)?|return false|false)? ?;?$/i;
/** Cloudflare's stand-ins for e-mail addresses and its traps for robots work only in a page. */
const CLOUDFLARE = /^https?:\/\/[^/]+\/cdn-cgi\/(?:l\/email-protection|content\b|challenge-platform\/)/;
/** Characters that a URL parser leaves as they are in a fragment. */
const PLAIN_FRAGMENT = /^#[!#-;=?-_a-~]*$/;

/** `encodeQuery` is for pages in legacy encodings, whose queries travel in that encoding. */
export function createResolver(base: string, encodeQuery?: (query: string) => string): Resolver {
  const known = new Map<string, string | undefined>();
  const here = withoutFragment(base);

  function parse(reference: string): string | undefined {
    if (INLINE.test(reference) || SCRIPT_NOISE.test(reference)) return undefined;
    const url = parseAddress(reference, base);
    if (!url) return detached(reference);
    if (encodeQuery && url.search && /^(?:https?|ftp|file):$/.test(url.protocol)) {
      const query = /^[^?#]*\?([^#]*)/.exec(reference)?.[1];
      if (query && /[^\0-~]/.test(query)) url.search = `?${encodeQuery(query.replace(/[\t\n\r]/g, ''))}`;
    }
    const { href } = url;
    return INLINE.test(href) || CLOUDFLARE.test(href) ? undefined : href;
  }

  function parseOnce(reference: string): string | undefined {
    let url = known.get(reference);
    if (url === undefined) {
      url = parse(reference);
      known.set(reference, url);
    }
    return url;
  }

  return (written) => {
    const reference = trimControls(written);
    if (reference === '' || reference === '#') return undefined;
    const hash = reference.indexOf('#');
    if (hash < 0) return parseOnce(reference);
    const fragment = reference.slice(hash);
    if (!PLAIN_FRAGMENT.test(fragment) || reference.charCodeAt(hash - 1) <= 32) return parseOnce(reference);
    // Most links of a manual differ only in their fragment, so the rest is parsed once.
    const target = hash === 0 ? here : parseOnce(reference.slice(0, hash));
    return target?.startsWith('http') && !/[^!-~]/.test(target) ? target + detached(fragment) : parseOnce(reference);
  };
}

/** Trims as the URL standard does: a no-break space stays. */
function trimControls(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  return text.slice(start, end);
}

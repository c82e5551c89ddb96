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

/** References that may depend on the page's own name or query, and not only on its folder. */
const OF_THE_PAGE = /^(?:[#?]|[^/]*:(?!\/\/))/;
const MOST_REMEMBERED = 50_000;

/** The pages of a folder share most of their links, and parsing an address costs more than all else about a link. */
const folders = new Map<string, Map<string, string>>();
let remembered = 0;

function memoryOf(base: string): Map<string, string> {
  if (remembered > MOST_REMEMBERED) {
    folders.clear();
    remembered = 0;
  }
  const folder = /^https?:[^?#]*\//.exec(base)?.[0] ?? base;
  const known = folders.get(folder);
  if (known) return known;
  const memory = new Map<string, string>();
  folders.set(folder, memory);
  remembered++;
  return memory;
}

/** `encodeQuery` is for pages in legacy encodings, whose queries travel in that encoding. */
export function createResolver(base: string, encodeQuery?: (query: string) => string): Resolver {
  const own = new Map<string, string>();
  const shared = encodeQuery ? own : memoryOf(base);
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
    const known = shared.get(reference) ?? own.get(reference);
    if (known !== undefined) return known;
    const url = parse(reference);
    if (url === undefined) return undefined;
    if (OF_THE_PAGE.test(reference)) own.set(reference, url);
    else {
      shared.set(detached(reference), url);
      remembered++;
    }
    return url;
  }

  function resolve(reference: string): string | undefined {
    const hash = reference.indexOf('#');
    if (hash < 0) return parseOnce(reference);
    const fragment = reference.slice(hash);
    if (!PLAIN_FRAGMENT.test(fragment) || reference.charCodeAt(hash - 1) <= 32) return parse(reference);
    // Most links of a manual differ only in their fragment, so the rest is parsed once.
    const target = hash === 0 ? here : parseOnce(reference.slice(0, hash));
    return target && /^http[!-~]*$/.test(target) ? target + fragment : parse(reference);
  }

  return (written) => {
    const reference = trimControls(written);
    return reference === '' || reference === '#' ? undefined : resolve(reference);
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

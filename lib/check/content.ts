import { Want } from '../model/observation';
import type { Settings } from '../settings/schema';
import { isHtml, mediaType } from './headers';
import { type BodyLimit, isSuccess } from './transport';

const KB = 1024;
const MB = KB * KB;

/** A `sample` is the start of a page: error, login, challenge and parking pages show what they are by then. */
export type Content = 'page' | 'sample' | 'style' | 'xml' | 'sitemap' | 'robots';

/** The last two are the limits of the sitemap protocol and of RFC 9309. */
const MAX_BYTES: Record<Content, number> = {
  page: 32 * MB,
  sample: 96 * KB,
  style: 32 * MB,
  xml: 32 * MB,
  sitemap: 50 * MB,
  robots: 512 * KB,
};
const MAX_SAMPLE_MS = 3000;

/** What there is to learn from a body, if anything. */
export function contentOf(
  wants: number,
  status: number,
  headers: Record<string, string>,
  { parse }: Settings,
): Content | undefined {
  if (!isSuccess(status)) return status >= 400 && isHtml(headers) ? 'sample' : undefined;
  const type = mediaType(headers);
  if (wants & Want.robots) return 'robots';
  if (wants & Want.sitemap && !isHtml(headers)) return 'sitemap';
  if (type === 'text/css') return wants & (Want.style | Want.links) && parse.includes('css') ? 'style' : undefined;
  // A browser shows an answer without a type as a page.
  if (isHtml(headers) || (!type && wants & Want.page)) return wants & (Want.anchors | Want.links) ? 'page' : 'sample';
  return wants & Want.links && parse.includes('xml') && /^(text|application)\/(.+\+)?xml$/.test(type)
    ? 'xml'
    : undefined;
}

export function bodyLimit(content: Content | undefined, { timeout }: Settings): BodyLimit | undefined {
  const ms = timeout * 1000;
  return content && { bytes: MAX_BYTES[content], ms: content === 'sample' ? Math.min(ms, MAX_SAMPLE_MS) : ms };
}

import { readStyleSheet } from '../extract/css';
import { readDocument } from '../extract/document';
import { immediateRefresh } from '../extract/refresh';
import { readXml } from '../extract/xml';
import { unpackSitemap } from '../inputs/unpack';
import { linkUrl, normalise } from '../links/address';
import type { FoundLink, PageContent } from '../model/found';
import { type Observation, Want } from '../model/observation';
import type { Settings } from '../settings/schema';
import { type Content, contentOf } from './content';
import { hashAnchors } from './fragments';
import { publicHeaders } from './headers';
import { isWall } from './signs/walls';
import { type Answer, type Body, isRedirect, isSuccess } from './transport';

const OF_A_BODY = Want.anchors | Want.links | Want.style | Want.sitemap | Want.robots | Want.render;

export interface Question {
  url: string;
  cookies: boolean;
  wants: number;
  method: Observation['method'];
}

/** An observation before the run has given it an id, and the links that it revealed. */
export interface Reading {
  observation: Omit<Observation, 'id'>;
  links?: FoundLink[];
}

/** Asking again for more gets nothing new from a failure, nor from an error or redirect that a navigation got. */
function served({ wants, method }: Question, { status, failure }: Answer): number {
  if (method === 'HEAD') return wants;
  if (failure) return wants | Want.get | Want.page | OF_A_BODY;
  return wants | Want.get | (isSuccess(status) ? 0 : OF_A_BODY);
}

function targetOf(
  { url, wants }: Question,
  { status, redirectUrl }: Answer,
  headers: Answer['headers'],
): string | undefined {
  const { location = '' } = headers;
  // Only the browser knows what it makes of other bytes than ASCII, but it does not know an address's password.
  if (isRedirect(status))
    return /^[ -~]+$/.test(location)
      ? normalise(location, url)
      : (redirectUrl ?? (location ? normalise(location, url) : undefined));
  return isSuccess(status) && wants & Want.page && headers.refresh ? immediateRefresh(headers.refresh, url) : undefined;
}

/** Takes what a document holds into a reading. */
export function takeContent(reading: Reading, page: PageContent, isWhole: boolean, withLinks: boolean): void {
  const { observation } = reading;
  observation.title = page.title;
  observation.evidence = page.evidence;
  if (withLinks) reading.links = page.links;
  if (!isWhole) return;
  observation.anchors = hashAnchors(page.anchors);
  observation.serves |= Want.anchors;
  if (page.scriptless) observation.scriptless = true;
}

async function readBody(
  reading: Reading,
  content: Content,
  { bytes, cut }: Body,
  type: string,
  withLinks: boolean,
): Promise<void> {
  const { observation } = reading;
  const { url, status } = observation;
  if (cut && content !== 'sample') observation.partial = true;
  if (content === 'robots') observation.rules = new TextDecoder().decode(bytes);
  else if (content === 'style') reading.links = readStyleSheet(bytes, url, type);
  else if (content === 'sitemap' || content === 'xml') {
    const xml = await unpackSitemap(bytes).catch(() => undefined);
    const markPartial = (): void => {
      observation.partial = true;
    };
    if (!xml) markPartial();
    reading.links = xml ? readXml(xml, url, type, markPartial) : [];
  } else {
    const page = readDocument(bytes, url, type, { links: content === 'page' && withLinks });
    takeContent(reading, page, content === 'page' || !cut, content === 'page' && withLinks);
    if (page.refresh !== undefined && isSuccess(status) && !page.evidence.wall)
      observation.next ??= linkUrl(page.refresh);
  }
}

/** Turns an answer into what is stored of it. */
export async function observe(question: Question, answer: Answer, settings: Settings, at: number): Promise<Reading> {
  const { url, cookies, wants, method } = question;
  const { status, statusText, ms, failure, invented, redirectUrl, body } = answer;
  // The Location that the browser invents repeats the fragment with which the transport marks its requests.
  const headers = invented && redirectUrl ? { ...answer.headers, location: redirectUrl } : answer.headers;
  const serves = served(question, answer);
  const observation: Reading['observation'] = {
    url,
    cookies,
    status,
    statusText,
    ms,
    at,
    method,
    serves,
    headers: publicHeaders(headers),
  };
  const target = targetOf(question, answer, headers);
  if (target !== undefined) observation.next = linkUrl(target);
  if (failure) observation.failure = failure;
  if (invented) observation.invented = true;
  if (headers['set-cookie'] !== undefined) observation.setsCookie = true;
  if (answer.missesLogin) observation.missesLogin = true;
  if (isWall(status, headers)) observation.wall = true;

  const reading: Reading = { observation };
  const content = contentOf(wants, status, headers, settings);
  const withLinks = (wants & Want.links) !== 0 && settings.parse.includes('html');
  if (content && body) await readBody(reading, content, body, headers['content-type'] ?? '', withLinks);
  else if (method === 'GET') observation.serves |= Want.anchors;
  if (observation.next !== undefined) reading.links = undefined;
  return reading;
}

import type { WebRequest } from 'webextension-polyfill';
import { type Answer, type Body, type BodyLimit, failed, type HopRequest, isRedirect } from '../check/transport';
import { failureOf } from './network-errors';
import { expectEvent, hearsAllAnswers, type RequestEvent } from './request-events';

const ACCEPT_PAGE = 'text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8';
const EVENT_WAIT_MS = 2000;

export interface Exchange {
  request: HopRequest;
  tag: string;
  credentials: RequestCredentials;
  abort: AbortController;
  /** Takes the raw headers of a redirect; with `always`, those of any answer. */
  onHeaders?: { always: boolean; take(headers: WebRequest.HttpHeaders): Promise<void> };
}

function joined(chunks: Uint8Array[], size: number): Uint8Array {
  if (chunks.length === 1 && chunks[0]) return chunks[0];
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

async function readBody(stream: ReadableStream<Uint8Array>, limit: BodyLimit): Promise<Body> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  let cut: Body['cut'];
  const stop = (): void => {
    cut = 'limit';
    reader.cancel().catch(() => undefined);
  };
  const timer = setTimeout(stop, limit.ms);
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      size += chunk.value.length;
      if (size > limit.bytes) stop();
    }
  } catch {
    cut ??= 'dropped';
  }
  clearTimeout(timer);
  return { bytes: joined(chunks, size), cut };
}

/** These include headers that fetch keeps back. */
const headersOf = ({ answer }: RequestEvent): Record<string, string> =>
  Object.fromEntries(answer?.headers.toReversed().map(({ name, value = '' }) => [name.toLowerCase(), value]) ?? []);

/** For a request of which fetch tells nothing. */
function answerOf({ answer, error }: RequestEvent, ms: number, wasRedirect: boolean): Answer {
  // A redirect to another scheme makes fetch fail. Any other answer that does was kept from us.
  if (!answer || !(wasRedirect || isRedirect(answer.status)))
    return failed(failureOf(error), ms, error?.replace('net::', ''));
  const { status, statusLine, redirectUrl } = answer;
  const headers = headersOf({ answer });
  // Firefox gives a character for each byte, and would itself escape those past ASCII.
  if (import.meta.env.FIREFOX && headers.location)
    headers.location = headers.location.replace(
      /[\x80-\xff]/g,
      (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
    );
  const invented = headers['non-authoritative-reason'] === undefined ? undefined : true;
  return { status, statusText: statusLine.replace(/^\S+ \d+ ?/, ''), headers, ms, redirectUrl, invented };
}

/** One fetch, put together with what the browser's events tell of it. */
export async function exchange({ request, tag, credentials, abort, onHeaders }: Exchange): Promise<Answer> {
  const { url, method, asPage, timeoutMs } = request;
  const expected = expectEvent(tag);
  const isHeard = hearsAllAnswers();
  const sentAt = performance.now();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  const response = await fetch(url + tag, {
    method,
    credentials,
    headers: asPage ? { accept: ACCEPT_PAGE, ...request.headers } : request.headers,
    redirect: 'manual',
    cache: 'no-store',
    referrerPolicy: 'no-referrer',
    signal: abort.signal,
  }).catch(() => undefined);
  clearTimeout(timer);
  const ms = Math.round(performance.now() - sentAt);
  const isOpaque = !response || response.type === 'opaqueredirect';
  // The event of a redirect is sure to come, however busy the browser is. That of a failure is not.
  const patienceMs = response && isOpaque && isHeard ? Math.max(timeoutMs, EVENT_WAIT_MS) : EVENT_WAIT_MS;
  const event =
    (isOpaque && !abort.signal.aborted) || (response && onHeaders?.always)
      ? await expected.within(url.startsWith('file:') ? 0 : patienceMs)
      : {};
  expected.close();
  if (event.answer) await onHeaders?.take(event.answer.headers);
  if (abort.signal.aborted) return failed('timeout', ms);
  if (isOpaque) return answerOf(event, ms, response !== undefined);

  const { statusText, body } = response;
  // A folder on the disk has no status.
  const status = response.status || 200;
  const headers = { ...headersOf(event), ...Object.fromEntries(response.headers) };
  const limit = body && request.bodyLimit(status, headers);
  if (limit) return { status, statusText, headers, ms, body: await readBody(body, limit) };
  body?.cancel().catch(() => undefined);
  return { status, statusText, headers, ms };
}

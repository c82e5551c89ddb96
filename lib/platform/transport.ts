import { type Answer, type Body, type BodyLimit, failed, type HopRequest, type Transport } from '../check/transport';
import type { Run } from '../model/run';
import { failureOf } from './network-errors';
import { type Expectation, expectEvent, listenToRequests, type RequestEvent } from './request-events';
import { addRequestRules, tagFor } from './request-rules';

const ACCEPT_PAGE = 'text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8';
const EVENT_WAIT_MS = 2000;

let serial = 0;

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

  const bytes = (chunks.length === 1 && chunks[0]) || new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks.length === 1 ? [] : chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return { bytes, cut };
}

function answerOf({ redirect, error }: RequestEvent, ms: number): Answer {
  if (!redirect) return failed(failureOf(error), ms, error?.replace('net::', ''));
  const { status, statusLine, headers, url } = redirect;
  const invented = headers['non-authoritative-reason'] === undefined ? undefined : true;
  return {
    status,
    statusText: statusLine.replace(/^\S+ \d+ ?/, ''),
    headers: { ...headers },
    ms,
    redirectUrl: url,
    invented,
  };
}

async function exchange(request: HopRequest, tag: string, event: Expectation, abort: AbortController): Promise<Answer> {
  const { url, method, cookies, asPage, timeoutMs } = request;
  const sentAt = performance.now();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  const response = await fetch(url + tag, {
    method,
    headers: asPage ? { accept: ACCEPT_PAGE, ...request.headers } : request.headers,
    credentials: cookies ? 'include' : 'omit',
    redirect: 'manual',
    cache: 'no-store',
    referrerPolicy: 'no-referrer',
    signal: abort.signal,
  }).catch(() => undefined);
  clearTimeout(timer);
  const ms = Math.round(performance.now() - sentAt);
  if (abort.signal.aborted) return failed('timeout', ms);
  if (!response || response.type === 'opaqueredirect') return answerOf(await event.within(EVENT_WAIT_MS), ms);

  const { status, statusText, body } = response;
  const headers = Object.fromEntries(response.headers);
  const limit = body && request.bodyLimit(status, headers);
  if (limit) return { status, statusText, headers, ms, body: await readBody(body, limit) };
  body?.cancel().catch(() => undefined);
  return { status, statusText, headers, ms };
}

/** A transport over the browser's own network stack, for one run and until the signal aborts. */
export async function connect({ id, settings }: Run, signal: AbortSignal): Promise<Transport> {
  const inFlight = new Set<AbortController>();
  signal.addEventListener('abort', () => {
    for (const abort of inFlight) abort.abort();
  });
  listenToRequests(signal);
  await addRequestRules(id, settings.userAgent, signal);

  return async (request) => {
    const tag = tagFor(id, request.asPage, ++serial);
    const event = expectEvent(tag);
    const abort = new AbortController();
    inFlight.add(abort);
    const answer = await exchange(request, tag, event, abort);
    inFlight.delete(abort);
    event.close();
    return answer;
  };
}

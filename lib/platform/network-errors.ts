import type { Failure } from '../model/observation';

/**
 * Chromium's codes, then Firefox's. Two kinds of Firefox's stay `other`: TLS errors, which are translated sentences,
 * and NS_ERROR_CONNECTION_REFUSED, which also stands for a missing route (an IPv6-only host) and for our own firewall.
 */
const FAILURES: [RegExp, Failure][] = [
  [/ERR_NAME_NOT_RESOLVED|NS_ERROR_UNKNOWN_HOST/, 'dns'],
  [/ERR_CONNECTION_REFUSED/, 'refused'],
  [/ERR_(CONNECTION_)?TIMED_OUT|NS_ERROR_NET_TIMEOUT/, 'timeout'],
  [
    /ERR_(CONNECTION_(RESET|CLOSED|ABORTED)|EMPTY_RESPONSE|HTTP2_|QUIC_)|NS_ERROR_NET_(RESET|INTERRUPT|EMPTY_RESPONSE|PARTIAL)/,
    'dropped',
  ],
  [
    /ERR_CERT|ERR_SSL_(VERSION|PROTOCOL|UNRECOGNIZED|PINNED|OBSOLETE)|SEC_ERROR_|SSL_ERROR_|MOZILLA_PKIX_ERROR_/,
    'certificate',
  ],
  [/ERR_TEMPORARILY_THROTTLED/, 'throttled'],
  [/ERR_UNSAFE_REDIRECT|NS_ERROR_UNKNOWN_PROTOCOL/, 'unsafe-redirect'],
  [/ERR_(INSUFFICIENT_RESOURCES|NO_BUFFER_SPACE|NETWORK_CHANGED|NETWORK_IO_SUSPENDED)/, 'strained'],
  [
    /ERR_(BLOCKED_|UNSAFE_PORT|ACCESS_DENIED|FAILED)|NS_ERROR_(PORT_ACCESS_NOT_ALLOWED|DOM_BAD_URI|ABORT|\w+_URI$)/,
    'blocked',
  ],
];

/** A request that the browser keeps from extensions fails without a word. */
export const failureOf = (error: string | undefined): Failure =>
  error === undefined ? 'blocked' : (FAILURES.find(([code]) => code.test(error))?.[1] ?? 'other');

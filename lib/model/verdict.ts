/** In the order in which people want to read them. */
export const VERDICTS = ['broken', 'suspect', 'unknown', 'skipped', 'pending', 'ok'] as const;
export type Verdict = (typeof VERDICTS)[number];

const VERDICT_OF_REASON = {
  reachable: 'ok',
  moved: 'ok',
  redirected: 'ok',
  'https-available': 'ok',

  'not-found': 'broken',
  gone: 'broken',
  'client-error': 'broken',
  'server-error': 'broken',
  dns: 'broken',
  refused: 'broken',
  'too-many-redirects': 'broken',
  'invalid-url': 'broken',
  'missing-page': 'broken',

  'soft-404': 'suspect',
  parked: 'suspect',
  'sent-to-home': 'suspect',
  'missing-fragment': 'suspect',
  empty: 'suspect',
  'multiple-choices': 'suspect',
  'bad-redirect': 'suspect',
  certificate: 'suspect',
  'mixed-content': 'suspect',
  'too-long-for-browsers': 'suspect',

  'login-required': 'unknown',
  'needs-cookies': 'unknown',
  'needs-scripts': 'unknown',
  forbidden: 'unknown',
  'bot-wall': 'unknown',
  'rate-limited': 'unknown',
  timeout: 'unknown',
  unavailable: 'unknown',
  'blocked-by-browser': 'unknown',
  'network-error': 'unknown',
  'unusual-status': 'unknown',
  'too-large': 'unknown',

  'action-link': 'skipped',
  'private-address': 'skipped',
  'unsupported-scheme': 'skipped',
  rule: 'skipped',
  robots: 'skipped',
  depth: 'skipped',
  'page-limit': 'skipped',
  'crawl-trap': 'skipped',
  'search-template': 'skipped',
  'redirect-not-followed': 'skipped',
  'no-longer-linked': 'skipped',

  'not-checked': 'pending',
} as const satisfies Record<string, Verdict>;

export type Reason = keyof typeof VERDICT_OF_REASON;
export const REASONS = Object.keys(VERDICT_OF_REASON) as Reason[];

export const verdictOf = (reason: Reason): Verdict => VERDICT_OF_REASON[reason];

export const isProblem = (verdict: Verdict): boolean => verdict === 'broken' || verdict === 'suspect';

export type Counts = Record<Verdict, number>;

export const noCounts = (): Counts => ({ broken: 0, suspect: 0, unknown: 0, skipped: 0, pending: 0, ok: 0 });

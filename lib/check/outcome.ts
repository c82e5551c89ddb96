import { fragmentOf, MASK } from '../links/address';
import type { ActionSign } from '../model/found';
import { Note, type Outcome, unchecked } from '../model/link';
import { type Reason, verdictOf } from '../model/verdict';
import type { Chain } from './chain';
import { isLoginAddress } from './signs/login';
import { isHome } from './soft-404';

export interface Assessment extends Outcome {
  action?: ActionSign;
}

export interface Finding {
  chain: Chain;
  reason: Reason;
}

/** Failures that the user's cookies might turn into a page. */
export const MAY_BE_PRIVATE = new Set<Reason>([
  'not-found',
  'gone',
  'client-error',
  'server-error',
  'too-many-redirects',
  'soft-404',
  'sent-to-home',
  'login-required',
  'needs-cookies',
  'forbidden',
  'bot-wall',
]);

export const unrequested = (reason: Reason, stop: string): Assessment => ({ ...unchecked(), reason, status: -1, stop });

/** Where a link that has moved for good should point, unless that would lose something. */
function replacementOf(chain: Chain): string | undefined {
  const from = new URL(chain.url);
  const to = new URL(chain.end);
  const evidence = chain.hops.at(-1)?.evidence;
  const losesSomething =
    from.password === MASK ||
    to.password === MASK ||
    evidence?.login ||
    evidence?.parked ||
    isLoginAddress(to) ||
    (isHome(to) && !isHome(from)) ||
    (from.protocol === 'https:' && to.protocol === 'http:');
  const fragment = chain.fragment ?? fragmentOf(chain.url);
  return losesSomething ? undefined : `${chain.end}${fragment === undefined ? '' : `#${fragment}`}`;
}

function notesOn({ chain: { hops }, reason }: Finding): number {
  const last = hops.at(-1);
  if (!last) return 0;
  const dependsOnScripts =
    (reason === 'missing-fragment' && !last.scriptless) ||
    reason === 'needs-scripts' ||
    (verdictOf(reason) === 'ok' && last.evidence?.shell);
  return (
    (last.partial ? Note.partial : 0) |
    (last.rendered ? Note.rendered : dependsOnScripts ? Note.doubtful : 0) |
    (MAY_BE_PRIVATE.has(reason) && !hops[0]?.cookies && !last.failure ? Note.triedWithoutLogin : 0)
  );
}

export function outcomeOf(finding: Finding): Assessment {
  const { chain, reason } = finding;
  const { hops, end } = chain;
  // A redirect that is not followed is its own outcome.
  const stop = reason === 'redirect-not-followed' ? undefined : chain.stop;
  return {
    reason,
    status: stop ? -1 : (hops.at(-1)?.status ?? -1),
    ms: hops.reduce((sum, hop) => sum + hop.ms, 0),
    chain: hops.map((hop) => hop.id),
    notes: notesOn(finding),
    stop: stop?.text,
    finalUrl: hops[0]?.next === undefined ? undefined : end,
    replacement: reason === 'moved' ? replacementOf(chain) : undefined,
    action: stop?.action,
  };
}

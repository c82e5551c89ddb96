import type { Context } from '../check/route';
import { withoutFragment } from '../links/address';
import { type Link, Mark } from '../model/link';
import type { RecheckRequest } from '../model/run';
import type { Ledger } from './ledger';
import { pageOf } from './site-graph';

const MARKS: Record<RecheckRequest['how'], number> = {
  again: 0,
  'with-login': Mark.withLogin,
  render: Mark.render,
  'as-visitor': Mark.asVisitor,
  allow: Mark.allowed,
};

/** Every address that these links' chains pass. */
function addressesOn({ notebook }: Context, links: Link[]): Set<string> {
  const addresses = new Set(links.map((link) => withoutFragment(link.url)));
  for (const url of addresses) {
    for (const cookies of [false, true]) {
      const next = notebook.get(url, cookies)?.next;
      if (next !== undefined) addresses.add(withoutFragment(next));
    }
  }
  return addresses;
}

/** Sets links back to pending for a recheck. Returns them, and the links that rested on the same answers. */
export function reopenForRecheck(context: Context, ledger: Ledger, { linkIds, how }: RecheckRequest): Link[] {
  const named = linkIds.map((id) => ledger.links[id]).filter((link) => link !== undefined);
  // Another site's scripts run only when the user asks for that very link.
  const chosen =
    how === 'render' && named.length > 1
      ? named.filter((link) => context.scope.place(pageOf(link))?.origin.isSite)
      : named;
  const stale = how === 'as-visitor' || how === 'allow' ? new Set<string>() : addressesOn(context, chosen);
  ledger.forget(context.notebook.forget(({ url }) => stale.has(url)));
  const sharing = ledger.links.filter(
    (link) => link.chain.length > 0 && (stale.has(withoutFragment(link.url)) || stale.has(pageOf(link))),
  );

  for (const link of chosen) link.marks |= MARKS[how];
  const reopened = [...new Set([...chosen, ...sharing])];
  for (const link of reopened) {
    link.marks |= Mark.requested;
    ledger.reopen(link);
    ledger.touch(link);
  }
  return reopened;
}

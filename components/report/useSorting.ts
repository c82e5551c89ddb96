import type { Sorting } from '../ui/ListHead';
import { setQuery, useRoute } from '../ui/router';

/** Of these, people want the greatest first. */
const GREATEST_FIRST = ['pages', 'time', 'hops', 'status', 'links', 'problems'];

/** A list's order, kept in the address as `sort=time` or `sort=-time`. */
export function useSorting(initial: string, parameter = 'sort'): Sorting {
  const order = useRoute().query.get(parameter) ?? initial;
  const descending = order.startsWith('-');
  const by = descending ? order.slice(1) : order;
  const onSort = (name: string): void => {
    const down = name === by ? !descending : GREATEST_FIRST.includes(name);
    setQuery({ [parameter]: down ? `-${name}` : name });
  };
  return { by, descending, onSort };
}

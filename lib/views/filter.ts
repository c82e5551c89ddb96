import { type ElementName, elementBit } from '../model/element';
import type { Link } from '../model/link';
import { type NoteName, notesOf } from '../report/notes';
import { domainOf } from './domains';
import type { RunView } from './run-view';

/** The names in a view's address. `verdict` is a list with commas. */
export const FILTER_FIELDS = ['q', 'verdict', 'reason', 'note', 'status', 'scope', 'element', 'domain'] as const;
export type FilterField = (typeof FILTER_FIELDS)[number];
export type Filter = Partial<Record<FilterField, string>>;

export const STATUS_CLASSES = ['2xx', '3xx', '4xx', '5xx', 'other'] as const;
export type StatusClass = (typeof STATUS_CLASSES)[number];

/** A redirect counts as 3xx unless it ends badly. Undefined for a link that nobody requested. */
export function statusClassOf({ status, finalUrl, chain }: Link): StatusClass | undefined {
  if (chain.length === 0 && status <= 0) return undefined;
  if (status < 200 || status >= 600) return 'other';
  return finalUrl && status < 300 ? '3xx' : STATUS_CLASSES[Math.floor(status / 100) - 2];
}

function wordExpression(word: string): RegExp {
  const forms = [word, encodeURI(word.toWellFormed())];
  const escaped = forms.map((form) => form.replace(/[\\^$.+?()[\]{}|*]/g, '\\$&'));
  return new RegExp(escaped.join('|'), 'i');
}

/** Every word must be in one of the texts, and a word after a minus in none. Case does not matter. */
export function textMatcher(search: string): (...texts: string[]) => boolean {
  const words = search
    .split(/[\s*]+/)
    .filter(Boolean)
    .map((word) => {
      const wanted = !/^-./.test(word);
      return { wanted, expression: wordExpression(wanted ? word : word.slice(1)) };
    });
  return (...texts) => words.every(({ wanted, expression }) => texts.some((text) => expression.test(text)) === wanted);
}

type Test = (link: Link) => boolean;

const TESTS: Record<FilterField, (value: string, view: RunView) => Test> = {
  q(search) {
    const matches = textMatcher(search);
    return ({ url, text, finalUrl = '' }) => matches(url, text, finalUrl);
  },
  verdict(list, view) {
    const standings = list.split(',');
    return ({ id }) => standings.includes(view.standing(id));
  },
  reason: (reason) => (link) => link.reason === reason,
  note:
    (note, { run }) =>
    (link) =>
      notesOf(link, run.kind).includes(note as NoteName),
  status: (name) => (link) => statusClassOf(link) === name,
  scope: (scope) => (link) => link.internal === (scope === 'internal'),
  element(name) {
    const bit = elementBit(name as ElementName);
    return (link) => (link.elements & bit) !== 0;
  },
  domain: (domain) => (link) => domainOf(link.url) === domain,
};

export function filterLinks(view: RunView, links: readonly Link[], filter: Filter): Link[] {
  const tests = FILTER_FIELDS.flatMap((field) => (filter[field] ? TESTS[field](filter[field], view) : []));
  return links.filter((link) => tests.every((test) => test(link)));
}

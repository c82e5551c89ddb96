// Markup that can be passed over without the tokenizer, because it says nothing that is of interest just then.

/** What a reader takes from the markup: all of it, a link's label, the page's text, or only links and ids. */
export type Interest = 'all' | 'label' | 'text' | 'links';

const INLINE = 'code|em|strong';
const BLOCKS = 'p|div|pre|ul|ol|li|dl|dt|dd|tr|td|th';
const CLASS = '(?: class="[^"]*")?';
/** The class of a span right around a link may say something about the link. */
const SPAN_WITHOUT_LINK = `<span${CLASS}>(?=[^<]*</?span[ >])`;
/** An empty span in a link may be its icon. */
const SPAN_WITH_TEXT = `<span${CLASS}>(?=[^<&\\s][^<]*</?span[ >])`;

const runOf = (tags: string, ...others: string[]): RegExp =>
  new RegExp(`(?:${others.join('|')}|</span>|</?(?:${tags})${CLASS}>){1,1000}`, 'y');

export const PLAIN_MARKUP: Record<Interest, RegExp | undefined> = {
  all: undefined,
  label: runOf(INLINE, SPAN_WITH_TEXT),
  text: runOf(INLINE, SPAN_WITHOUT_LINK),
  links: runOf(`${INLINE}|${BLOCKS}|b|i`, '[^<]+', SPAN_WITHOUT_LINK),
};

import type { ActionSign } from '../model/found';
import { CHANGING, CHANGING_WITH_OBJECT, LEAVING, LEAVING_WITH_NAME } from './action-labels';
import { parseAddress } from './address';
import { isArticle, isId, routeOf } from './route';
import { wordsOf } from './words';

export type AttributeGetter = (name: string) => string | null | undefined;

const LONGEST_LABEL = 48;
/** `logout()`, `os.remove`, `__delete__`. */
const NAME_IN_CODE = /\(\)$|^_|^\w+\.[\w.]*\w$/;
const METHOD_ATTRIBUTES = ['data-method', 'data-turbo-method', 'data-ajax-method', 'data-request-method', 'up-method'];
const ACTION_ATTRIBUTES = [
  'data-confirm',
  'data-turbo-confirm',
  'data-ajax-confirm',
  'data-post',
  'up-confirm',
  'wire:confirm',
  ...['confirm', 'post', 'put', 'patch', 'delete'].flatMap((name) => [`hx-${name}`, `data-hx-${name}`]),
];
const ACTING_HANDLER = /confirm\w{0,30}\s*\(|\.submit\s*\(|\.post\s*\(|are you sure/i;
const ACTING_COMMAND = /^(?:delete|remove|destroy|confirm|log-?out|sign-?out)/i;
const ACTING_CLASS = /(?:^|[\s_-])(?:submitdelete|deletelink|log-?out|sign-?out|add_to_cart_button)(?:$|[\s_-])/i;
const OTHER_THAN_GET = /^(?!(?:get)?$)/i;
const ANY_VALUE = /^/;
/** Attributes, and the values with which they give an action away. */
const ACTING_ATTRIBUTES = [
  ...METHOD_ATTRIBUTES.map((name) => ({ name, acting: OTHER_THAN_GET })),
  ...ACTION_ATTRIBUTES.map((name) => ({ name, acting: ANY_VALUE })),
  { name: 'onclick', acting: ACTING_HANDLER },
  { name: 'data-action', acting: ACTING_COMMAND },
  { name: 'data-toggle', acting: ACTING_COMMAND },
  { name: 'class', acting: ACTING_CLASS },
];

const ACTING_ICON = /[-_](?:sign-?out|log-?out|power-off|right-from-bracket|trash|delete)\b/i;

/** Whether a link's attributes say that following it changes something. */
export function actionInMarkup(attribute: AttributeGetter): ActionSign | undefined {
  for (const { name, acting } of ACTING_ATTRIBUTES) {
    const value = attribute(name);
    if (typeof value === 'string' && acting.test(value)) return 'markup';
  }
  return undefined;
}

/** Whether the icon that is all a link shows is one for leaving or deleting. */
export const actionInIcon = (className: string): ActionSign | undefined =>
  ACTING_ICON.test(className) ? 'markup' : undefined;

/** Whether the target is a page about the label's subject, such as a manual's `sql-delete.html`. */
function isAbout(label: string, address: string, leaving: boolean): boolean {
  const url = parseAddress(address);
  if (!url) return true;
  const route = routeOf(url);
  const at = route.names.length - 1;
  const name = route.names[at];
  if (route.parameters.length > 0 || name?.script) return false;
  if (url.hash.length > 1 && (name?.document || !leaving)) return true;
  if (!name) return true;
  if (isId(name.plain)) return false;
  const namesIt = name.plain.includes(wordsOf(label).join(''));
  if (leaving) return namesIt && (name.document || isArticle(route, at));
  return name.document || isArticle(route, at) || (namesIt && name.words.length > 1);
}

/** Whether a link's text or label says that following it changes something. */
export function actionInLabel(text: string, url: string): ActionSign | undefined {
  if (text.length > LONGEST_LABEL || NAME_IN_CODE.test(text)) return undefined;
  const lower = text.toLowerCase();
  const spoken = /[\u200b-]/.test(lower) ? lower.replace(/[ \u200b-]+/g, ' ') : lower;
  const label = /^[a-z].*[a-z]$/.test(spoken) ? spoken : spoken.replace(/^\P{L}+|[^\p{L}\p{M}]+$/gu, '');
  const leaving = LEAVING.has(label) || LEAVING_WITH_NAME.test(spoken);
  if (!leaving && !CHANGING.has(label) && !CHANGING_WITH_OBJECT.test(label)) return undefined;
  return isAbout(label, url, leaving) ? undefined : 'text';
}

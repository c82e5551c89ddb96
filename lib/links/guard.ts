import type { ActionSign } from '../model/found';
import {
  ACCOUNT_FOLDERS,
  ACTION_KEYS,
  ACTION_VALUES,
  ADMIN_AREAS,
  ALSO_NOUNS,
  CLOSING_VERBS,
  EDIT_IS_VIEW,
  ENDPOINT_WORDS,
  FILE_ENDINGS,
  LEAVING_VERBS,
  LOGIN_FOLDERS,
  MEDIA_WORDS,
  ONE_TIME_KEY,
  ONE_TIME_STEP,
  OWN_THINGS,
  POWER_VERBS,
  SECRET_KEY,
  SIGN_OUT,
  SIGN_OUT_ALONE,
  STRONG_VERBS,
  TOKEN_KEY,
  UNSUBSCRIBE,
  VERBS_ON_THINGS,
  WEAK_VERBS,
} from './action-words';
import { MASK } from './address';
import { isArticle, isId, isSecret, type Name, nameOf, type Route, routeOf } from './route';
import { isUnder, unescaped } from './words';

const WHOLE_SIGN_OUT = new RegExp(
  `^(?:${[...ENDPOINT_WORDS].join('|')}){0,3}(?:${SIGN_OUT.source})(?:${[...ENDPOINT_WORDS].join('|')}){0,2}$`,
);
/** Between dots: `pkmslogout`, `logoff.owa`, `custom_auth.logout`. A headline has hyphens. */
const GLUED_SIGN_OUT = /(?:^|\.)[a-z]*(?:log|sign)(?:out|off)(?:\.|$)/;
const GLUED_VERB =
  /^(?:do|ajax)?(?:delete|del(?=post|item|user|comment|file|msg|page|entry)|remove|destroy|purge|revert|trash|edit)(?!d$|s$|or|ion|ing|able)/;
/** After a record's id: `/posts/3/toggle-visibility`. Other verbs there start a headline. */
const RECORD_VERB = /^(?:toggle|mark|resend|make(?:admin|owner|public|private|default)|set(?:default|primary|status))/;
const PLAIN_ID_KEY = /(?:^|[a-z_])id$|^(?:ids?|item|post|page|user|file|key|name|n)$/i;

function isSignOut({ plain, text, document }: Name): boolean {
  if (SIGN_OUT_ALONE.has(plain)) return true;
  if (!SIGN_OUT.test(plain)) return false;
  return WHOLE_SIGN_OUT.test(plain) || (!document && GLUED_SIGN_OUT.test(text.toLowerCase()));
}

/** An application may be mounted at `/docs`, `/blog` or `docs.example.com`, so a manual's folder alone proves nothing. */
function isAboutSignOut(route: Route, name: Name, at: number): boolean {
  if (!isArticle(route, at)) return false;
  const { names, manualFrom, dated } = route;
  if (name.titled || dated || /^tag/.test(names[at - 1]?.plain ?? '')) return true;
  const between = names.slice(manualFrom + 1, at).map(({ plain }) => plain);
  const leadsToEndpoint = (folder: string): boolean =>
    !name.document &&
    (ACCOUNT_FOLDERS.has(folder) || (manualFrom < 0 && (ENDPOINT_WORDS.has(folder) || folder.length === 2)));
  return !between.every(leadsToEndpoint);
}

const isVerb = (word: string): boolean => STRONG_VERBS.has(word) || WEAK_VERBS.has(word);

/** `deleteUser`, `comment_remove`, `removepage`: a verb with its object, and too short for a headline. */
const isCommand = ({ words, plain }: Name): boolean =>
  words.length <= 3 && (GLUED_VERB.test(plain) || words.some((word) => STRONG_VERBS.has(word)));

function actionInValue(value: string): ActionSign | undefined {
  const name = nameOf(value);
  if (SIGN_OUT.test(name.plain) || SIGN_OUT_ALONE.has(name.plain)) return 'sign-out';
  if (UNSUBSCRIBE.test(name.plain)) return 'one-time';
  if (name.plain === 'admin') return 'admin';
  if (name.plain === 'archive') return undefined;
  const first = name.words[0] ?? '';
  const verb = isVerb(name.plain) || ACTION_VALUES.has(name.plain) || isCommand(name);
  return verb || (isVerb(first) && !ALSO_NOUNS.has(first)) ? 'verb' : undefined;
}

function actionInParameter(key: string, value: string): ActionSign | undefined {
  const name = nameOf(key);
  const { plain } = name;
  if (ACTION_KEYS.has(plain)) return actionInValue(value);
  if (TOKEN_KEY.test(plain)) return value ? 'token' : undefined;
  if (ONE_TIME_KEY.test(plain)) return value ? 'one-time' : undefined;
  if (/^(?:0|false|no)$/.test(value)) return undefined;
  if (isSignOut(name)) return 'sign-out';
  if (UNSUBSCRIBE.test(plain)) return 'one-time';
  if (STRONG_VERBS.has(plain) || (isCommand(name) && isId(value))) return 'verb';
  if (WEAK_VERBS.has(plain) && !ALSO_NOUNS.has(plain) && isId(value)) return 'verb';
  // Front controllers carry their route in the query.
  if (/^(?:title|page|p|view|route|r|controller|module|mod|go|type)$/.test(plain) || value.includes('/')) {
    if (/^(?:https?:)?\/\//.test(value) || /redirect|return|next|continue|back|dest/.test(plain)) return undefined;
    const route = routeOf({ hostname: '', pathname: value, search: '' });
    if (plain === 'title' && !value.includes(':')) return undefined;
    if (route.names.some(isSignOut)) return 'sign-out';
    if (route.names.length > 1 && STRONG_VERBS.has(route.names.at(-1)?.plain ?? '')) return 'verb';
  }
  return undefined;
}

function isVerbAt(route: Route, name: Name, at: number): boolean {
  const { names, parameters } = route;
  const last = at === names.length - 1;
  // A date is no record's id, nor is the version in `/3/install`.
  const idBefore = isId(names[at - 1]?.text ?? '') && !route.dated && !(at === 1 && name.plain === 'install');
  const idAfter = isId(names[at + 1]?.text ?? '');
  const idInQuery = last && parameters.some(([key, value]) => isId(value) || PLAIN_ID_KEY.test(key));
  const { plain } = name;
  if (isVerb(plain) && idBefore && !name.document && (last || !ALSO_NOUNS.has(plain))) return true;
  // Many a `docs` host is a wiki.
  if (plain === 'edit' && last && route.manualFrom < 0 && !name.document) return true;
  if (idBefore && last && name.words.length === 2 && RECORD_VERB.test(plain) && !name.document) return true;
  if (isArticle(route, at) && !idInQuery && !idAfter) return false;
  if (name.document && !idInQuery) return false;
  if (STRONG_VERBS.has(plain)) return plain !== 'del' || idAfter || idInQuery;
  if (plain === 'edit') return last || idAfter || at > 0;
  const thing = names[at - 2]?.plain ?? '';
  if (last && VERBS_ON_THINGS.some(({ things, verbs }) => things.has(thing) && verbs.has(plain))) return true;
  if (WEAK_VERBS.has(plain)) {
    if (last && POWER_VERBS.has(plain)) return true;
    if (OWN_THINGS.has(names[at - 1]?.plain ?? '') || (last && (at > 0 || name.script) && CLOSING_VERBS.has(plain)))
      return true;
    return !ALSO_NOUNS.has(plain) && (idAfter || idInQuery);
  }
  return isCommand(name) && (name.script || idInQuery || (idAfter && name.words.length <= 2));
}

function actionInName(route: Route, name: Name, at: number): ActionSign | undefined {
  const { names, parameters } = route;
  if (isSignOut(name)) return isAboutSignOut(route, name, at) ? undefined : 'sign-out';
  if (LEAVING_VERBS.has(name.plain) && (name.script || LOGIN_FOLDERS.has(names[at - 1]?.plain ?? '')))
    return 'sign-out';
  if (TOKEN_KEY.test(name.plain) && isSecret(names[at + 1]?.text ?? '')) return 'token';
  if (isVerbAt(route, name, at)) return 'verb';
  if (name.plain === 'wpadmin' || (at === 0 && name.plain === 'admin' && !name.document)) return 'admin';
  if (isArticle(route, at)) return undefined;
  if (UNSUBSCRIBE.test(name.plain) && !(name.document && parameters.length === 0)) return 'one-time';
  if (ONE_TIME_STEP.test(name.plain)) {
    const secretFollows = names.slice(at + 1).some(({ text }) => isSecret(text));
    if (secretFollows || parameters.some(([key, value]) => SECRET_KEY.test(key) || isSecret(value))) return 'one-time';
  }
  const ofPerson = /^(?:users?|u|members?|profile|people)$/.test(names[at - 1]?.plain ?? '');
  return at < 2 && ADMIN_AREAS.has(name.plain) && !name.document && !ofPerson ? 'admin' : undefined;
}

const isImage = ({ names, parameters }: Route): boolean =>
  names.some(({ plain }) => MEDIA_WORDS.has(plain)) || parameters.some(([key]) => MEDIA_WORDS.has(key));

/** `/delete/photo.jpg` and `/files/5/delete/a.pdf`, but not `/icons/delete/large.png`. */
const actsOnFile = ({ names }: Route): boolean =>
  names
    .slice(0, -1)
    .some(
      ({ plain }, at) =>
        STRONG_VERBS.has(plain) && (at === 0 || [at - 1, at + 1].some((i) => isId(names[i]?.text ?? ''))),
    );

/** Why a request for this address might change something, if it might. */
export function actionInAddress(url: URL): ActionSign | undefined {
  const route = routeOf(url);
  const { names, parameters } = route;
  const isFile = FILE_ENDINGS.has(names.at(-1)?.ending ?? '');
  let sign: ActionSign | undefined;
  for (const [key, value] of parameters) {
    const found = actionInParameter(key, value);
    // A token on a file is a signature that lets us read it.
    if (found === 'token' && !isFile) return found;
    if (found === 'token' || (found === 'one-time' && (isFile || isImage(route)))) continue;
    sign ??= found;
  }
  if (sign) return sign;
  if (isFile) return actsOnFile(route) ? 'verb' : undefined;
  for (const [at, name] of route.names.entries()) {
    if (name.plain === 'edit' && isUnder(url.hostname, EDIT_IS_VIEW)) continue;
    sign = actionInName(route, name, at);
    if (sign) return sign;
  }
  const has = (wanted: string): boolean => route.parameters.some(([key]) => key === wanted);
  if (has('hash') && parameters.some(([key]) => isVerb(key))) return 'token';
  return has('code') && has('state') && route.parameters.some(([, value]) => isSecret(value)) ? 'one-time' : undefined;
}

/** Hides whatever could be a secret in the address of a guarded link. */
export function maskTokens(url: string): string {
  const [, origin = '', path = '', rest = ''] = /^([^/?#]*\/\/[^/?#]*)?([^?#]*)(.*)$/s.exec(url) ?? [];
  const maskedPath = path.replace(/[^/]+/g, (segment) => (isSecret(segment) ? MASK : segment));
  const maskedRest = rest.replace(/([^?#&;=]+)(=?)([^#&;]*)/g, (pair, key: string, equals: string, value: string) => {
    if (!equals) return isSecret(key) ? MASK : pair;
    const { plain } = nameOf(unescaped(key));
    const secret = TOKEN_KEY.test(plain) || ONE_TIME_KEY.test(plain) || SECRET_KEY.test(plain) || isSecret(value);
    return secret && value ? `${key}=${MASK}` : pair;
  });
  return origin + maskedPath + maskedRest;
}

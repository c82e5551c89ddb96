import * as v from 'valibot';
import type { Rule } from '../links/rules';
import { type Settings, settingsSchema } from '../settings/schema';
import type { Flag, FlagValues } from './flags';

/** The value's name, and what the setting does. The type makes sure that no setting is left out. */
const HELP: Record<keyof Settings, [value: string, help: string]> = {
  depth: ['N', 'follow links this many steps from the start, which is 0'],
  pageLimit: ['N', 'read at most this many pages'],
  prefix: ['URL', 'addresses that start with this are internal'],
  goUp: ['', "stay under the start address's folder"],
  external: ['', "leave other sites' links pending"],
  externalDepth: ['N', "also read other sites' pages, this many steps deep"],
  robots: ['', "obey the site's own robots.txt"],
  sitemap: ['', "also start from the site's sitemap, and list pages that nothing links to"],
  parse: ['TYPES', 'read links from these of html, css and xml'],
  schemes: ['SCHEMES', 'check these of http, https and file'],
  render: ['', 'open pages in a real tab, for sites that scripts build'],
  visitorView: ['', 'also list links that work only when signed in'],
  skip: ['RULE', 'check these links, but do not follow them'],
  allow: ['PATTERN', 'let these addresses past the action guard; * is any text'],
  concurrency: ['N', 'requests at once'],
  perHost: ['N', 'requests at once on one host; it still backs off'],
  delay: ['SECONDS', 'wait between two requests to a host'],
  timeout: ['SECONDS', 'wait for an answer'],
  retries: ['N', 'further tries after a passing failure'],
  method: ['head|get', 'what to try first for files'],
  userAgent: ['TEXT', 'the User-Agent header'],
  followInternal: ['', "do not follow internal links' redirects"],
  followExternal: ['', "do not follow external links' redirects"],
  login: ['', 'send no cookies'],
  loginSites: ['URL', 'another site that may get its cookies'],
  httpsNotes: ['', 'note http: links whose https: twin works'],
};

/** Where the command line differs from the extension: no browsing shares its sockets. */
export const COMMAND_LINE_DEFAULTS: Partial<Settings> = { concurrency: 400 };

interface Shape {
  type: string;
  wrapped?: Shape;
  item?: Shape;
}

const unwrap = (shape: Shape): Shape => (shape.wrapped ? unwrap(shape.wrapped) : shape);

const SETTINGS = Object.entries(settingsSchema.entries).map(([key, schema]) => ({
  key: key as keyof Settings,
  name: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  schema,
  shape: unwrap(schema),
}));

type Setting = (typeof SETTINGS)[number];

function flagsOf({ key, name, schema, shape }: Setting): [string, Flag][] {
  const [value, help] = HELP[key];
  const standard = COMMAND_LINE_DEFAULTS[key] ?? schema.default;
  if (shape.type === 'boolean') {
    const [shown, opposite] = standard ? [`no-${name}`, name] : [name, `no-${name}`];
    return [
      [shown, { help }],
      [opposite, {}],
    ];
  }
  const shownDefault = String(standard ?? '') && ` (${standard})`;
  const flag: [string, Flag] = [name, { value, help: help + shownDefault, repeats: shape.type === 'array' }];
  return key === 'skip' ? [flag, ['exclude', { ...flag[1], help: 'do not request these links at all' }]] : [flag];
}

export const SETTING_FLAGS: Record<string, Flag> = Object.fromEntries(SETTINGS.flatMap(flagsOf));

function ruleOf(text: string, effect: Rule['effect']): unknown {
  const [, match, pattern] = /^(prefix|suffix|exact|regex):(.*)$/s.exec(text) ?? [];
  if (match) return { match, pattern, effect };
  if (/^(\/|https?:\/\/)/i.test(text)) return { match: 'prefix', pattern: text, effect };
  throw new Error(`The rule "${text}" must start with /, http, prefix:, suffix:, exact: or regex:.`);
}

function givenValue({ key, name, schema, shape }: Setting, flags: FlagValues): unknown {
  if (key === 'skip') {
    const rules = [
      ...flags.all('skip').map((text) => ruleOf(text, 'no-follow')),
      ...flags.all('exclude').map((text) => ruleOf(text, 'no-request')),
    ];
    return rules.length > 0 ? rules : undefined;
  }
  if (flags.has(name) && flags.has(`no-${name}`)) throw new Error(`--${name} and --no-${name} contradict each other.`);
  if (flags.has(`no-${name}`)) return false;
  if (!flags.has(name)) return undefined;
  if (shape.type === 'boolean') return true;
  if (shape.item?.type === 'picklist') return flags.words(name);
  if (shape.type === 'array') return flags.all(name);
  if (schema.wrapped.type === 'nullable' && flags.text(name) === 'none') return null;
  if (shape.type === 'picklist') return flags.text(name)?.toLowerCase();
  return shape.type === 'number' ? flags.number(name) : flags.text(name);
}

/** Only the settings that were given, so that those of a saved site hold for the rest. */
export function settingsFrom(flags: FlagValues): Partial<Settings> {
  const given = SETTINGS.flatMap((setting) => {
    const value = givenValue(setting, flags);
    if (value === undefined) return [];
    const result = v.safeParse(setting.schema, value);
    if (result.success) return [[setting.key, result.output]];
    throw new Error(`--${setting.key === 'skip' ? 'skip or --exclude' : setting.name}: ${result.issues[0].message}.`);
  });
  return Object.fromEntries(given);
}

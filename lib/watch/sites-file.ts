import * as v from 'valibot';
import { type Site, sameName, siteSchema } from './site';

const FORMAT = 'linksweep-sites';
const MOST_SITES = 1000;
export const MOST_FILE_BYTES = 10_000_000;

const fileSchema = v.strictObject({
  format: v.literal(FORMAT),
  formatVersion: v.literal(1, 'This version of Linksweep reads only version 1'),
  sites: v.pipe(v.array(v.unknown()), v.maxLength(MOST_SITES), v.array(siteSchema)),
});

/** Throws an error that names the field of the first bad value. */
export function parsed<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const isUnknownKey = issue.type === 'strict_object' && issue.expected === 'never';
  throw new Error([v.getDotPath(issue), isUnknownKey ? 'Unknown field' : issue.message].filter(Boolean).join(': '));
}

export const siteOnly = ({ name, start, settings, watch }: Site): Site => ({ name, start, settings, watch });

export const writeSitesFile = (sites: Site[]): string =>
  `${JSON.stringify({ format: FORMAT, formatVersion: 1, sites: sites.map(siteOnly) }, null, 2)}\n`;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`This is not a file of saved sites, since it is not JSON. ${(cause as Error).message}`);
  }
}

export function readSitesFile(text: string): Site[] {
  if (text.length > MOST_FILE_BYTES) throw new Error('A file of saved sites may have at most 10 MB.');
  const json = parseJson(text.trim());
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json))
    throw new Error('format: This is not a file of saved sites');
  const { sites } = parsed(fileSchema, json);
  const twin = sites.findIndex(({ name }, index) => sites.findIndex((site) => sameName(site.name, name)) < index);
  if (twin >= 0) throw new Error(`sites.${twin}.name: An earlier site in the file has this name too`);
  return sites;
}

import { Parser } from 'htmlparser2';
import type { Draft } from './draft';
import { cutShort, MAX_NESTING, MAX_PART_LENGTH, tooDeep, tooLong } from './limits';

type Fields = Record<string, unknown>;

/** What does not convert stays text, for the schema to refuse by name. */
function literal(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const list = (text: string): string[] => text.split(' ').filter(Boolean);

const LITERALS = [
  ...['formatVersion', 'durationMs', 'depth', 'settings'],
  ...['status', 'ms', 'redirected', 'removable', 'internal'],
];

const CONVERSIONS = new Map<string, (text: string) => unknown>([
  ...LITERALS.map((name) => [name, literal] as const),
  ['notes', list],
  ['elements', list],
  ['hopMs', (text) => list(text).map(literal)],
]);

function fieldsOf(attributes: Record<string, string>): Fields {
  const fields: Fields = { ...attributes };
  for (const name in attributes) {
    const convert = CONVERSIONS.get(name);
    if (convert) fields[name] = convert(attributes[name] ?? '');
  }
  return fields;
}

/** Turns the XML report back into the values of the JSON one. */
export class XmlReader {
  private readonly parser: Parser;
  private readonly path: string[] = [];
  private link: Fields = {};
  private chain: Fields[] = [];
  private origins: Fields[] = [];
  private headers: Fields = {};
  private pages = 0;
  private complete = false;
  /** Characters since the last link or page ended. */
  private unfinished = 0;

  constructor(private readonly draft: Draft) {
    this.parser = new Parser(
      { onopentag: (name, attributes) => this.open(name, fieldsOf(attributes)), onclosetag: () => this.close() },
      { xmlMode: true },
    );
  }

  private open(name: string, fields: Fields): void {
    if (this.path.push(name) > MAX_NESTING) throw tooDeep();
    if (this.path.length === 1) this.draft.checkVersion(name === 'linksweep' ? fields.formatVersion : undefined);
    else if (name === 'origin') this.origins.push(fields);
    else if (name === 'header') this.headers[String(fields.name)] = fields.value;
    else if (name === 'run') this.draft.setRun(fields);
    else if (name === 'page') this.draft.addPage(fields, this.pages++);
    else if (name === 'hop') {
      this.headers = {};
      this.chain.push({ ...fields, headers: this.headers });
    } else if (name === 'link') {
      if (this.path.at(-2) !== 'links') throw new Error(`links.${this.draft.links.length}: Its end tag is missing.`);
      this.link = fields;
      this.chain = [];
      this.origins = [];
    }
  }

  private close(): void {
    const name = this.path.pop();
    if (name === 'link') this.draft.addLink({ ...this.link, chain: this.chain, origins: this.origins });
    if (name === 'link' || name === 'page') this.unfinished = 0;
    this.complete = this.path.length === 0;
  }

  write(chunk: string): void {
    this.unfinished += chunk.length;
    if (this.unfinished > MAX_PART_LENGTH) throw tooLong();
    this.parser.write(chunk);
  }

  /** The parser is not told, since it would close what is open and so hide a cut. */
  end(): void {
    if (!this.complete) throw cutShort();
  }
}

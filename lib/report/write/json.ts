import { FORMAT_VERSION, type Report } from '../model';
import { savedFields, savedOrigins } from '../saved';
import { slices } from '../slices';

/** A link with no more origins is written in one piece, which is quicker. */
const FEW = 100;

/** JSON allows DEL and the C1 controls as they are, and a terminal obeys them. */
const stringify = (value: unknown): string =>
  JSON.stringify(value).replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);

function* list(items: unknown[]): Iterable<string> {
  let separator = '';
  for (const slice of slices(items)) {
    yield separator + stringify(slice).slice(1, -1);
    separator = ',';
  }
}

/** One link a line, so that `grep` and `diff` work on it. */
export async function* writeJson(report: Report): AsyncIterable<string> {
  const { run } = report;
  yield `{\n"formatVersion":${FORMAT_VERSION},\n"run":${stringify(run)},\n"pages":[`;
  yield* list(report.places);
  yield '],\n"links":[';
  let separator = '\n';
  for await (const entry of report.entries(report.findings)) {
    const fields = stringify(savedFields(entry, run.kind)).slice(0, -1);
    const head = `${separator}${fields},"chain":${stringify(entry.chain)},"origins":`;
    const origins = savedOrigins(entry, run.kind);
    if (origins.length <= FEW) yield `${head}${stringify(origins)}}`;
    else {
      yield `${head}[`;
      yield* list(origins);
      yield ']}';
    }
    separator = ',\n';
  }
  yield '\n]}\n';
}

import type { Hop } from '../../model/hop';
import { FORMAT_VERSION, type Report } from '../model';
import { savedFields, savedOrigins } from '../saved';
import { slices } from '../slices';
import { attributes, emptyElement, XML_DECLARATION } from './markup';

function hopElement({ headers, ...hop }: Hop): string {
  const children = Object.entries(headers).map(([name, value]) => emptyElement('header', { name, value }));
  return `  <hop${attributes(hop)}>${children.join('')}</hop>\n`;
}

function* lines(name: string, items: object[]): Iterable<string> {
  for (const slice of slices(items)) yield slice.map((item) => `  ${emptyElement(name, item)}\n`).join('');
}

/** The JSON report under the same names, with fields as attributes. */
export async function* writeXml(report: Report): AsyncIterable<string> {
  const { counts, settings, ...run } = report.run;
  yield `${XML_DECLARATION}<linksweep formatVersion="${FORMAT_VERSION}">\n`;
  yield `<run${attributes({ ...run, settings: JSON.stringify(settings) })}>${emptyElement('counts', counts)}</run>\n`;
  yield '<pages>\n';
  yield* lines('page', report.places);
  yield '</pages>\n<links>\n';
  for await (const entry of report.entries(report.findings)) {
    yield `<link${attributes(savedFields(entry, run.kind))}>\n${entry.chain.map(hopElement).join('')}`;
    yield* lines('origin', savedOrigins(entry, run.kind));
    yield '</link>\n';
  }
  yield '</links>\n</linksweep>\n';
}

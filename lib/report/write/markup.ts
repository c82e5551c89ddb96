const REFERENCES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\t': '&#9;',
  '\n': '&#10;',
  '\r': '&#13;',
};

const SPECIAL = /[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** For text and quoted attributes of XML and HTML. What XML 1.0 cannot hold, or a terminal obeys, becomes U+FFFD. */
export const escapeMarkup = (text: string): string =>
  text.replace(SPECIAL, (character) => REFERENCES[character] ?? '\ufffd');

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** Leaves out what is null or undefined, and joins a list with spaces. */
export function attributes(fields: object): string {
  let text = '';
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || value === null) continue;
    text += ` ${name}="${escapeMarkup(Array.isArray(value) ? value.join(' ') : String(value))}"`;
  }
  return text;
}

export const emptyElement = (name: string, fields: object): string => `<${name}${attributes(fields)}/>`;

// Where text ends that only looks like markup, in the cases that the tokenizer reads unlike a browser.

export const CDATA = '<![CDATA[';

/** Where a script really ends: inside `<!--`, a `<script>` uses up the next `</script>`. */
export function endOfScript(source: string, start: number): number {
  const marks = /<!(?=--)|-->|<\/?script[\t\n\f\r />]/gi;
  marks.lastIndex = start;
  let escapes = 0;
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    if (mark[0] === '<!') escapes ||= 1;
    else if (mark[0] === '-->') escapes = 0;
    else if (mark[0][1] !== '/') escapes &&= 2;
    else if (escapes === 2) escapes = 1;
    else return mark.index;
  }
  return source.length;
}

const endAt =
  (end: RegExp) =>
  (source: string, start: number): number => {
    end.lastIndex = start;
    return end.exec(source)?.index ?? source.length;
  };

export const endOfNoscript = endAt(/<\/noscript[\t\n\f\r />]/gi);

export const endOfCdata = endAt(/]]>/g);

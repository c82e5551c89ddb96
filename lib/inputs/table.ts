const QUOTED = / *"([^"]*(?:""[^"]*)*)" */y;

/** Rows of trimmed cells, as spreadsheets save and copy them. Rows without content are left out. */
export function rowsOf(text: string, delimiter: string): string[][] {
  const unquoted = new RegExp(`[^${delimiter}\\n]*`, 'y');
  const rows: string[][] = [];
  let row: string[] = [];
  for (let at = 0; at <= text.length; at++) {
    QUOTED.lastIndex = at;
    const quoted = QUOTED.exec(text);
    // A quote that does not end with its cell is plain text.
    if (quoted && `${delimiter}\n`.includes(text.charAt(QUOTED.lastIndex))) {
      row.push((quoted[1] ?? '').replaceAll('""', '"').trim());
      at = QUOTED.lastIndex;
    } else {
      unquoted.lastIndex = at;
      row.push((unquoted.exec(text)?.[0] ?? '').trim());
      at = unquoted.lastIndex;
    }
    if (text[at] === delimiter) continue;
    if (row.some(Boolean)) rows.push(row);
    row = [];
  }
  return rows;
}

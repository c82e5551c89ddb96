import { type Faults, type PageRow, severity } from './page-rows';

/** A folder, a page, or the `rest` of a folder that has no room to be drawn page by page. */
export interface Area extends Faults {
  kind: 'folder' | 'page' | 'rest';
  /** A page's address, or what all addresses in a folder start with. */
  url: string;
  /** The address after that of the folder around it. */
  name: string;
  pages: number;
  children?: Area[];
}

const MOST_LEVELS = 3;
const LEAST_TILES = 4;

function areaOf(kind: Area['kind'], url: string, name: string, parts: (Faults & { pages?: number })[]): Area {
  const area = { kind, url, name, pages: 0, broken: 0, suspect: 0 };
  for (const { pages = 1, broken, suspect } of parts) {
    area.pages += pages;
    area.broken += broken;
    area.suspect += suspect;
  }
  return area;
}

/** The folder directly in `folder` that holds an address; undefined for an address that lies in `folder` itself. */
function subfolder(url: string, folder: string): string | undefined {
  const end = url.indexOf('/', folder.length || url.indexOf('//') + 2);
  return end < 0 || url.lastIndexOf('?', end) >= 0 ? undefined : url.slice(0, end + 1);
}

function folderArea(rows: PageRow[], around: string, start: string, tiles: number, level: number): Area {
  let url = start;
  let groups = Map.groupBy(rows, ({ page }) => subfolder(page.url, url));
  // A folder that holds nothing but another is drawn as one with it.
  for (let [only] = groups.keys(); groups.size === 1 && only !== undefined; [only] = groups.keys()) {
    url = only;
    groups = Map.groupBy(rows, ({ page }) => subfolder(page.url, url));
  }
  const area = areaOf('folder', url, url.slice(around.length), rows);
  if (level === MOST_LEVELS || tiles < Math.min(LEAST_TILES, rows.length)) return area;

  const pageArea = (row: PageRow): Area => areaOf('page', row.page.url, row.page.url.slice(url.length) || '/', [row]);
  const parts = [...groups].flatMap(([folder, members]) =>
    folder === undefined || members.length === 1
      ? members.map(pageArea)
      : folderArea(members, url, folder, (tiles * members.length) / rows.length, level + 1),
  );
  return { ...area, children: fitted(parts, url, tiles / rows.length) };
}

/** Parts with less than a tile's room share what room they have together: the worst are drawn, the others are one area. */
function fitted(parts: Area[], folder: string, tilesAPage: number): Area[] {
  const large = parts.filter(({ pages }) => pages * tilesAPage >= 1);
  const small = parts.filter(({ pages }) => pages * tilesAPage < 1).sort((a, b) => severity(b) - severity(a));
  const room = Math.ceil(areaOf('rest', folder, '', small).pages * tilesAPage);
  const drawn = small.slice(0, room).filter((area) => severity(area) > 0);
  const rest = small.slice(drawn.length);
  return [...large, ...drawn, ...(rest.length > 1 ? [areaOf('rest', folder, '', rest)] : rest)];
}

/** The pages under a folder, nested by their addresses, in about as many areas as `tiles` at most. */
export function siteMap(rows: PageRow[], folder: string, tiles: number): Area {
  return folderArea(
    rows.filter(({ page }) => page.url.startsWith(folder)),
    '',
    folder,
    tiles,
    0,
  );
}

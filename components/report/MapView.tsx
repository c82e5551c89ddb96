import { type HierarchyRectangularNode, hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { readable } from '../../lib/views/address-parts';
import { pageRows, severity, widespreadProblems } from '../../lib/views/page-rows';
import type { RunView } from '../../lib/views/run-view';
import { type Area, siteMap } from '../../lib/views/site-map';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Checkbox } from '../ui/Field';
import { plural } from '../ui/format';
import { Icon } from '../ui/Icon';
import { hrefWith, setQuery, useRoute } from '../ui/router';
import { pageHref, viewHref } from './addresses';
import { FaultCounts, faultsLabel, worstOf } from './labels';
import './map.css';

const TILE_AREA = 1200;
const HEAD = 22;
const PADDING = 3;
/** A page with faults gets about this many tiles' room or more, so that it can be seen and named. */
const FAULT_TILES = 5;

type Tile = HierarchyRectangularNode<Area>;

function layOut(root: Area, width: number, height: number): Tile[] {
  const least = (FAULT_TILES * root.pages * TILE_AREA) / (width * height);
  const weigh = (area: Area): number => (area.children ? 0 : Math.max(area.pages, severity(area) ? least : 0));
  const nested = hierarchy(root)
    .sum(weigh)
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0) || severity(b.data) - severity(a.data));
  const layout = treemap<Area>()
    .tile(treemapSquarify.ratio(1.3))
    .size([width, height])
    .round(true)
    .paddingInner(PADDING)
    .paddingOuter(({ depth }) => (depth ? PADDING + 1 : 0))
    .paddingTop((tile) => (tile.depth ? (hasHead(tile) ? HEAD : PADDING + 1) : 0));
  const tiles: Tile[] = [];
  layout(nested).eachBefore((tile) => tiles.push(tile));
  return nested.children ? tiles.slice(1) : tiles;
}

const hasHead = ({ y0, y1 }: Tile): boolean => y1 - y0 > 2 * HEAD;

function Drawn({ view, tile }: { view: RunView; tile: Tile }): JSX.Element {
  const { data: area, x0, x1, y0, y1 } = tile;
  const tone = worstOf(area);
  const name = area.kind === 'rest' ? plural('report_morePages', area.pages) : readable(area.name);
  const label = `${area.kind === 'rest' ? name : readable(area.url)}: ${faultsLabel(area)}`;
  const targets = {
    page: pageHref(view, area.url),
    folder: hrefWith({ folder: area.url }),
    rest: viewHref(view, 'pages', { find: area.url }),
  };
  const named = x1 - x0 > 44 && (area.children ? hasHead(tile) : y1 - y0 > HEAD);
  return (
    <a
      class={area.children ? 'area folder' : 'area'}
      href={targets[area.kind]}
      data-tone={tone}
      title={label}
      aria-label={named ? undefined : label}
      tabIndex={area.kind === 'page' && tone === 'ok' ? -1 : undefined}
      style={{ left: `${x0}px`, top: `${y0}px`, width: `${x1 - x0}px`, height: `${y1 - y0}px` }}
    >
      {named && <span class="truncate">{name}</span>}
      {tone !== 'ok' && (named ? <FaultCounts faults={area} /> : !area.children && <Icon name={tone} size={12} />)}
    </a>
  );
}

/** Each page is a tile in the box of its folder, coloured by the links that it holds. */
export function MapView({ view }: { view: RunView }): JSX.Element {
  const { query } = useRoute();
  const folder = query.get('folder') ?? '';
  const all = query.has('all');
  const canvas = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  const widespread = useMemo(() => widespreadProblems(view), [view]);
  const rows = useMemo(() => pageRows(view, all ? undefined : widespread), [view, all]);
  const root = useMemo(
    () => (width * height > 0 ? siteMap(rows, folder, (width * height) / TILE_AREA) : undefined),
    [rows, folder, width, height],
  );
  const tiles = useMemo(() => (root?.pages ? layOut(root, width, height) : []), [root]);
  return (
    <>
      <div class="toolbar map-head">
        {folder && (
          <Button small icon="chevronLeft" onClick={() => setQuery({ folder: undefined })}>
            {t('report_wholeSite')}
          </Button>
        )}
        <h2 class="truncate">{readable(root?.url ?? folder) || t('report_wholeSite')}</h2>
        <span class="muted grow">{root && plural('ui_pages', root.pages)}</span>
        {(['broken', 'suspect', 'ok'] as const).map((tone) => (
          <span key={tone} class="row small">
            <span class="area swatch" data-tone={tone}>
              {tone !== 'ok' && <Icon name={tone} size={12} />}
            </span>
            {t(`report_legend_${tone}`)}
          </span>
        ))}
      </div>
      {widespread.size > 0 && (
        <div class="toolbar">
          <Checkbox
            label={plural('report_widespread', widespread.size)}
            checked={!all}
            onChange={(on) => setQuery({ all: on ? undefined : 1 })}
          />
        </div>
      )}
      <div ref={canvas} class="map fill">
        {root?.pages === 0 && <EmptyState icon="page" title={t('report_empty_pages')} />}
        {tiles.map((tile) => (
          <Drawn key={`${tile.data.kind} ${tile.data.url}`} view={view} tile={tile} />
        ))}
      </div>
    </>
  );
}

import type { JSX } from 'preact';

const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5';

/** Strokes on a grid of 16. Each verdict has a shape of its own. */
const PATHS = {
  broken: `${RING}M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4`,
  suspect: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01',
  unknown: `${RING}M6.2 6.4a1.8 1.8 0 1 1 2.7 1.5c-.6 .4-.9 .6-.9 1.2M8 11.3v.01`,
  skipped: `${RING}M3.7 12.3l8.6-8.6`,
  pending: `${RING}M8 4.8V8l2 1.5`,
  ok: `${RING}M5.3 8.2l1.9 1.9 3.5-4`,
  info: `${RING}M8 7.5V11M8 5v.01`,
  archive: 'M2 3h12v3H2zM3 6v7h10V6M6.5 8.5h3',
  arrowDown: 'M8 3v10M4.5 9.5L8 13l3.5-3.5',
  arrowUp: 'M8 13V3M4.5 6.5L8 3l3.5 3.5',
  bell: 'M4 7a4 4 0 0 1 8 0v2.5l1.5 2h-11l1.5-2zM6.5 14h3',
  bookmark: 'M4 2h8v12l-4-3-4 3z',
  check: 'M3.5 8.5l3 3 6-7',
  chevronDown: 'M4.5 6.5L8 10l3.5-3.5',
  chevronLeft: 'M9.5 4.5L6 8l3.5 3.5',
  chevronRight: 'M6.5 4.5L10 8l-3.5 3.5',
  close: 'M4 4l8 8M12 4l-8 8',
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
  download: 'M8 2v8M5 7l3 3 3-3M2.5 11v2.5h11V11',
  edit: 'M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8z',
  external: 'M9.5 2.5h4v4M13.5 2.5l-6 6M11.5 9.5v4h-9v-9h4',
  eye: 'M1.5 8Q4 3.5 8 3.5T14.5 8Q12 12.5 8 12.5T1.5 8M8 6.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3',
  eyeOff: 'M1.5 8Q4 3.5 8 3.5T14.5 8Q12 12.5 8 12.5T1.5 8M2.5 2.5l11 11',
  folder: 'M2 3h4l1.5 2H14v8H2z',
  globe: `${RING}M2 8h12M8 1.75c-3.5 3.5-3.5 9 0 12.5c3.5-3.5 3.5-9 0-12.5`,
  list: 'M5.5 4h8M5.5 8h8M5.5 12h8M2.5 4v.01M2.5 8v.01M2.5 12v.01',
  lock: 'M3.5 7h9v6.5h-9zM5.5 7V5a2.5 2.5 0 0 1 5 0v2',
  more: 'M3 7.5a.5 .5 0 1 0 .01 0M8 7.5a.5 .5 0 1 0 .01 0M13 7.5a.5 .5 0 1 0 .01 0',
  page: 'M3.5 2h5.5l3.5 3.5V14h-9zM9 2v3.5h3.5',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  play: 'M4.5 3l8 5-8 5z',
  plus: 'M8 3v10M3 8h10',
  redirect: 'M2.5 13V9.5a3.5 3.5 0 0 1 3.5-3.5h7M10 3l3 3-3 3',
  refresh: 'M13.3 9.5A5.5 5.5 0 1 1 12.8 5.3M13.5 2v3.5H10',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5L14 14',
  settings: 'M2 4.5h12M2 11.5h12M10.5 2.5v4M5.5 9.5v4',
  shield: 'M8 1.75l5.25 2V8c0 3-2.25 5.25-5.25 6.25C5 13.25 2.75 11 2.75 8V3.75z',
  stop: 'M4 4h8v8H4z',
  target: 'M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M8 1.5v4M8 10.5v4M1.5 8h4M10.5 8h4',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9',
  undo: 'M5.5 3l-3 3 3 3M2.5 6h7.25a3.75 3.75 0 0 1 0 7.5H7',
  upload: 'M8 10V2M5 5l3-3 3 3M2.5 11v2.5h11V11',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration: the words stand beside it. */
export const Icon = ({ name, size = 16 }: { name: IconName; size?: number }): JSX.Element => (
  <svg class="icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
    <path
      d={PATHS[name]}
      fill="none"
      stroke="currentColor"
      stroke-width={size > 20 ? 1 : 1.5}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
);

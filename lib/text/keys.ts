import type bookmarks from './en/bookmarks.json';
import type core from './en/core.json';
import type files from './en/files.json';
import type popup from './en/popup.json';
import type report from './en/report.json';
import type watch from './en/watch.json';

export type MessageKey = keyof (typeof core &
  typeof report &
  typeof popup &
  typeof bookmarks &
  typeof watch &
  typeof files);

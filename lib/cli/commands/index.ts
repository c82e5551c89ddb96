import { bookmarks } from './bookmarks';
import type { Command } from './command';
import { crawl } from './crawl';
import { demo } from './demo';
import { ignore, unignore } from './ignore';
import { check, html, list, sitemap } from './lists';
import { login } from './login';
import { page } from './page';
import { runSite } from './run-site';
import { RUN_COMMANDS } from './runs';
import { SITE_COMMANDS } from './sites';

export const COMMANDS: Command[] = [
  page,
  crawl,
  bookmarks,
  check,
  list,
  html,
  sitemap,
  login,
  ...SITE_COMMANDS,
  runSite,
  ...RUN_COMMANDS,
  ignore,
  unignore,
  demo,
];

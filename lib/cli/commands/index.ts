import { bookmarks } from './bookmarks';
import { check, crawl } from './checks';
import type { Command } from './command';
import { demo } from './demo';
import { login } from './login';
import { runSite } from './run-site';
import { RUN_COMMANDS } from './runs';
import { SITE_COMMANDS } from './sites';

export const COMMANDS: Command[] = [crawl, bookmarks, check, login, ...SITE_COMMANDS, runSite, ...RUN_COMMANDS, demo];

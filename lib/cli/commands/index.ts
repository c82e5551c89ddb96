import { bookmarks } from './bookmarks';
import { check, crawl } from './checks';
import type { Command } from './command';

export const COMMANDS: Command[] = [crawl, bookmarks, check];

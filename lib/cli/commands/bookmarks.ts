import { basename } from 'node:path';
import { bookmarkFileRequest, cleanedFile } from '../../bookmarks/file-check';
import { checkWritable, readBytes, STANDARD, write } from '../files';
import type { Flag } from '../flags';
import { conclude, follow } from '../follow';
import { REPORT_FLAGS, reportingFrom } from '../reporting';
import { withDefaults } from '../request';
import { withSession } from '../session';
import { SETTING_FLAGS, settingsFrom } from '../setting-flags';
import { say } from '../terminal';
import type { Command } from './command';

export const BOOKMARK_FLAGS: Record<string, Flag> = {
  'write-cleaned': { value: 'FILE', help: 'write a copy with dead links in a folder of their own, and moves applied' },
};

export const bookmarks: Command = {
  name: 'bookmarks',
  operands: ['FILE'],
  help: "a browser's bookmark export; it changes no browser's bookmarks",
  flags: [REPORT_FLAGS, SETTING_FLAGS, BOOKMARK_FLAGS],
  run([path], flags) {
    const cleaned = flags.text('write-cleaned');
    if (cleaned === STANDARD) throw new Error('--write-cleaned needs the name of a file.');
    if (cleaned) checkWritable(cleaned, [path, ...flags.all('cookies')]);
    const reporting = reportingFrom(flags, cleaned ? [path, cleaned] : [path]);
    const settings = settingsFrom(flags);
    const bytes = readBytes(path);
    const request = bookmarkFileRequest(basename(path), bytes);

    return withSession(flags, async (session) => {
      const starting = session.background.startRun({ ...request, settings: withDefaults(session, settings) });
      const run = await follow(session, starting, reporting);
      const code = await conclude(session, run, reporting);
      if (cleaned && run.state !== 'done') say(`${cleaned} was not written, because the check did not finish.`);
      else if (cleaned) await write(cleaned, [cleanedFile(bytes, await session.queries.linksOf(run.id))]);
      return code;
    });
  },
};

import { completeAddress } from '../../inputs/address';
import { linkUrl } from '../../links/address';
import { Exit } from '../exit-code';
import { print } from '../files';
import { withSession } from '../session';
import { say, table } from '../terminal';
import type { Command } from './command';

/** Changes the list of ignored addresses, and prints it. */
const changeIgnored =
  (ignored: boolean): Command['run'] =>
  (typed, flags) =>
    withSession(flags, async ({ queries }) => {
      const urls = typed.map((text) => linkUrl(completeAddress(text)));
      const before = await queries.ignoredUrls();
      if (!ignored) for (const url of urls.filter((each) => !before.includes(each))) say(`${url} was not ignored.`);
      await queries.setIgnored(urls, ignored);
      const after = await queries.ignoredUrls();
      if (after.length === 0) say('No link is ignored.');
      else await print(table(after.map((url) => [url])));
      return Exit.fine;
    });

export const ignore: Command = {
  name: 'ignore',
  operands: ['[URL...]'],
  help: 'these links no longer count as problems; lists all such',
  flags: [],
  needsProfile: true,
  run: changeIgnored(true),
};

export const unignore: Command = {
  ...ignore,
  name: 'unignore',
  operands: ['URL...'],
  help: 'take that back',
  run: changeIgnored(false),
};

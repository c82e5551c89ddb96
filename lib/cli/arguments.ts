import { COMMANDS } from './commands';
import type { Command } from './commands/command';
import { didYouMean, type Flag, FlagValues } from './flags';

export const GENERAL_FLAGS: Record<string, Flag> = {
  cookies: { value: 'FILE', repeats: true, help: 'sign in with a Netscape cookies.txt' },
  profile: { value: 'DIR', variable: 'LINKSWEEP_PROFILE', help: 'keep logins, saved sites and runs there' },
  browser: { value: 'PATH', variable: 'LINKSWEEP_BROWSER', help: 'the Chromium, Chrome or Edge to use' },
  'browser-arg': { value: 'ARG', repeats: true, help: 'pass it to the browser; write --browser-arg=--flag' },
  help: { short: 'h', help: 'this text' },
  version: { help: 'the version' },
};

export const parseFlags = (args: string[]): FlagValues =>
  new FlagValues(args, Object.assign({}, GENERAL_FLAGS, ...COMMANDS.flatMap((command) => command.flags)));

export const usageOf = ({ name, operands }: Command): string => [name, ...operands].join(' ');

export function findCommand([first, second]: string[]): Command | undefined {
  const named = (name: string | undefined): Command | undefined => COMMANDS.find((command) => command.name === name);
  return named(`${first} ${second}`) ?? named(first);
}

function unknownCommand(word: string): Error {
  if (/[./]/.test(word)) return new Error('Say what to do with the address: crawl, page or check.');
  const names = COMMANDS.map(({ name }) => name);
  return new Error(`There is no command "${word}". ${didYouMean(word, names)}`);
}

/** The command with its operands. Throws where the words or flags do not fit it. */
export function commandFrom(flags: FlagValues): [Command, string[]] {
  const command = findCommand(flags.positionals);
  if (!command) throw unknownCommand(flags.positionals[0] ?? '');
  const operands = flags.positionals.slice(command.name.split(' ').length);
  const least = command.operands.filter((operand) => !operand.startsWith('[')).length;
  const most = command.operands.at(-1)?.includes('...') ? Infinity : command.operands.length;
  if (operands.length < least || operands.length > most) throw new Error(`Expected: linksweep ${usageOf(command)}`);
  const stray = flags.names().find((name) => ![GENERAL_FLAGS, ...command.flags].some((group) => name in group));
  if (stray) throw new Error(`"${command.name}" does not take --${stray}. See linksweep ${command.name} --help.`);
  if (command.needsProfile && !flags.has('profile')) throw new Error(`"${command.name}" needs --profile DIR.`);
  return [command, operands];
}

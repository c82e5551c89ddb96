import { version } from '../../package.json';
import { commandFrom, parseFlags } from './arguments';
import { Exit, type ExitCode } from './exit-code';
import { print } from './files';
import { helpText } from './help';
import { exitOnSignals } from './interrupt';
import { messageOf, say } from './terminal';

async function main(args: string[]): Promise<ExitCode> {
  const flags = parseFlags(args);
  const [first, ...rest] = flags.positionals;
  if (flags.has('version')) await print(`${version}\n`);
  else if (flags.has('help') || first === 'help') await print(helpText(first === 'help' ? rest : flags.positionals));
  else if (first === undefined) throw new Error('Name a command, such as: linksweep crawl URL. See linksweep --help.');
  else {
    const [command, operands] = commandFrom(flags);
    return command.run(operands as [string, ...string[]], flags);
  }
  return Exit.fine;
}

function fail(error: unknown): never {
  say(`linksweep: ${messageOf(error)}`);
  process.exit(Exit.unfinished);
}

exitOnSignals(Exit.unfinished);
// Node's own exit code for a fault is 1, which would read as "something is broken".
process.on('uncaughtException', fail);
main(process.argv.slice(2)).then(process.exit, fail);

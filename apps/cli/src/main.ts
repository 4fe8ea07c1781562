import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Command, Flags } from './command.js';
import { COMMANDS } from './commands/index.js';
import { EXIT, usageError } from './exit-codes.js';
import { note, print, table } from './terminal.js';

/** Errors that say that the input was wrong, and not that the work failed. */
const INPUT_ERRORS = /^(usage|bad_agent_file|bad_config|bad_run_file|missing_package|unknown_run|unknown_version)$/;
const HELP: Flags = { help: { short: 'h', help: 'Show this help' } };

/** Resolves with the exit code. */
export async function main(argv: string[]): Promise<number> {
  // A reader that has had enough, such as `head`, is no failure.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
  const [name, ...rest] = argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv;
  if (name === undefined || name === '--help' || name === '-h') return show(overview());
  if (name === '--version' || name === '-v') {
    return show(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version);
  }
  let command: Command | undefined;
  try {
    const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!entry) throw usageError(`There is no command "${name}": ${await suggest(name, Object.keys(COMMANDS))}`);
    ({ command } = await entry.load());
    const { values, positionals } = await parse(rest, { ...command.flags, ...HELP });
    if (values.help) return show(`${entry.summary}.\n\n${usageOf(command)}\n\nOptions:\n${flagsOf(command)}`);
    return await command.run(positionals, values as never);
  } catch (error) {
    const { code = '', message = String(error), stack } = (error ?? {}) as NodeJS.ErrnoException;
    const said = process.env.MULL_DEBUG && stack ? stack : message;
    note(code === 'bad_agent_file' ? said : `error: ${said}`, 'red');
    if (code === 'usage' && command) note(usageOf(command));
    return INPUT_ERRORS.test(code) ? EXIT.usage : EXIT.failed;
  }
}

function show(text: string): number {
  print(text);
  return EXIT.completed;
}

const suggest = async (name: string, known: string[]) => (await import('@mull/core')).suggest(name, known);

async function parse(args: string[], flags: Flags) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short, multiple = false }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), multiple, ...(short && { short }) },
    ]),
  );
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const { message } = error as Error;
    const unknown = /^Unknown option '(--[\w-]+)'/.exec(message)?.[1];
    const known = Object.keys(flags).map((name) => `--${name}`);
    throw usageError(unknown ? `There is no option ${unknown}: ${await suggest(unknown, known)}` : message);
  }
}

function overview(): string {
  const commands = Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]);
  return [
    'Runs agents that reason.',
    'Usage: mull COMMAND [options]',
    `Commands:\n${table(commands, '  ')}`,
    '`mull COMMAND --help` shows its options, and `mull --version` the version.',
  ].join('\n\n');
}

const usageOf = ({ usage }: Command) => `Usage: ${usage.map((form) => `mull ${form}`).join('\n       ')}`;

function flagsOf(command: Command): string {
  const rows = Object.entries({ ...command.flags, ...HELP }).map(([name, { short, value, help }]) => [
    `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`,
    help,
  ]);
  return table(rows, '  ');
}

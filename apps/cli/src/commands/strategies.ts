import { listStrategies } from '@mull/agent-file';
import { defineCommand } from '../command.js';
import { EXIT } from '../exit-codes.js';
import { print, printJson, table } from '../terminal.js';

export const command = defineCommand({
  usage: ['strategies [FOLDER]'],
  flags: { json: { help: 'Print the list as JSON' } },
  async run([dir], { json }) {
    const strategies = await listStrategies(dir);
    const rows = strategies.map(({ name, aliases, from, description }) => [
      aliases.length ? `${name} (${aliases.join(', ')})` : name,
      from,
      description,
    ]);
    if (json) printJson(strategies);
    else print(table(rows));
    return EXIT.completed;
  },
});

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { findProject } from '@mull/agent-file';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { initStrategy } from '../scaffold/init-strategy.js';
import { starterAgent, starterModel } from '../starter-agent.js';
import { print } from '../terminal.js';

export const command = defineCommand({
  usage: ['init [FOLDER]', 'init strategy NAME'],
  flags: {},
  async run([dir = '.', extra, ...more]) {
    if (dir === 'strategy') return initStrategy(extra, more);
    if (extra) throw usageError('Name one folder.');
    const file = join(dir, 'SOUL.yaml');
    if (existsSync(file)) throw usageError(`${file} is already there: name another folder.`);
    const id =
      basename(resolve(dir))
        .match(/[\p{L}\d]+/gu)
        ?.join('-')
        .toLowerCase() ?? 'assistant';
    const model = starterModel(resolve(dir));
    mkdirSync(dir, { recursive: true });
    writeFileSync(file, starterAgent(id, model), { flag: 'wx' });
    if (!findProject(dir)) writeFileSync(join(dir, 'mull.config.json'), '{\n  "plugins": [],\n  "mcpServers": {}\n}\n');
    const quoted = /^[\w./\\-]+$/.test(file) ? file : JSON.stringify(file);
    print(`Wrote ${file}. ${model.hint}\n\n  mull run ${quoted} "What is 17 * 23?"`);
    return EXIT.completed;
  },
});

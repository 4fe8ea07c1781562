import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { listStrategies } from '@mull/agent-file';
import { EXIT, usageError } from '../exit-codes.js';
import { starterModel } from '../starter-agent.js';
import { print } from '../terminal.js';
import { strategyFiles } from './strategy-files.js';
import type { Names } from './strategy-source.js';
import { vendor } from './vendor.js';

const PREFIX = 'mull-strategy-';
const NAME = /^(@[a-z\d][a-z\d._-]*\/)?([a-z][a-z\d]*(?:[-_][a-z\d]+)*)$/;

/** A bare name gets the prefix that makes a package easy to find. */
function namesOf(given: string): Names & { folder: string } {
  const [, scope, folder] = NAME.exec(given) ?? [];
  if (!folder || given.length > 100) {
    throw usageError(`${JSON.stringify(given)} cannot name a package: use lower-case words, as in second-look.`);
  }
  const bare = folder.replace(/^(mull-)?strategy-(?=[a-z])/, '');
  return {
    folder,
    package: scope ? given : PREFIX + bare,
    strategy: bare.replaceAll('-', '_'),
    factory: `${bare.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase())}Strategy`,
  };
}

export async function initStrategy(given: string | undefined, more: string[]): Promise<number> {
  if (!given || more.length) throw usageError('Give the strategy one name, as in `mull init strategy second-look`.');
  const { folder, ...names } = namesOf(given);
  if (existsSync(folder) && readdirSync(folder).length)
    throw usageError(`${folder} is already there: choose another name.`);
  const plain = (name: string) => name.toLowerCase().replace(/[-_]/g, '');
  const rival = (await listStrategies()).find(({ name, aliases }) =>
    [name, ...aliases].map(plain).includes(plain(names.strategy)),
  );
  if (rival) throw usageError(`${rival.from} has a strategy "${names.strategy}" already: choose another name.`);

  const coreVersion = vendor('core', folder);
  vendor('testing', folder);
  for (const [file, text] of Object.entries(strategyFiles(names, coreVersion, starterModel(resolve(folder))))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  print(`Wrote the package ${names.package}. Its strategy is in ${join(folder, 'src', 'index.ts')}.\n`);
  print(`  cd ${folder}\n  npm install\n  npm test`);
  return EXIT.completed;
}

// Fails on an import or a dependency that breaks the rules in docs/architecture.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { violations } from './import-rules.mjs';
import { root } from './workspace.mjs';

const base = join(parseArgs({ allowPositionals: true }).positionals[0] ?? root, 'packages');
const found = readdirSync(base)
  .filter((name) => existsSync(join(base, name, 'package.json')))
  .flatMap((name) => {
    const source = resolve(base, name, 'src');
    const files = readdirSync(source, { recursive: true })
      .filter((file) => /\.ts$/.test(file) && !/\.test\.ts$/.test(file))
      .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(source, file), 'utf8')]);
    return violations(
      name,
      JSON.parse(readFileSync(join(base, name, 'package.json'), 'utf8')),
      Object.fromEntries(files),
    );
  });

for (const violation of found) console.error(violation);
process.exit(found.length ? 1 : 0);

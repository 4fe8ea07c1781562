// Compares each package's public types with its report in api/. With --update, rewrites the reports.
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { parseArgs } from 'node:util';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { findPackages, typedEntries } from './packages.mjs';
import { root, run } from './workspace.mjs';

const { update } = parseArgs({ options: { update: { type: 'boolean' } } }).values;
const kept = join(root, 'api');
const work = mkdtempSync(join(tmpdir(), 'mull-api-'));
const fresh = join(work, 'api');
mkdirSync(fresh);

const entries = findPackages()
  .filter(({ manifest }) => !manifest.private)
  .flatMap((each) =>
    typedEntries(each).map(({ subpath, types }) => ({
      dir: each.dir,
      types: join(each.dir, types),
      name: posix.join(each.folder, subpath).replaceAll('/', '.'),
    })),
  );

const compilerOptions = { module: 'nodenext', strict: true, skipLibCheck: true };
const configOf = ({ dir, types, name }) =>
  ExtractorConfig.prepare({
    packageJsonFullPath: join(dir, 'package.json'),
    configObject: {
      projectFolder: dir,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      // A type that is reachable is public, whether or not it is exported by name.
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: name,
        reportFolder: fresh,
        reportTempFolder: work,
      },
    },
  });

// One compiler for all, as starting it is most of the work.
const configs = entries.map(configOf);
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: entries.map(({ types }) => types) });
const messageCallback = (message) => Object.assign(message, { handled: true });
for (const config of configs) Extractor.invoke(config, { localBuild: true, compilerState, messageCallback });

process.on('exit', (status) => {
  rmSync(work, { recursive: true });
  if (status) console.error('The public API has changed. If that is meant, run `pnpm api:update` and add a changeset.');
});
if (update) {
  rmSync(kept, { recursive: true, force: true });
  cpSync(fresh, kept, { recursive: true });
} else {
  run('git', ['--no-pager', 'diff', '--no-index', '--ignore-cr-at-eol', '--exit-code', kept, fresh]);
}
console.log(`${entries.length} API reports ${update ? 'written' : 'match'}.`);

// A temporary project in which every workspace package, and all that they depend on, can be imported.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { transform } from 'esbuild';
import { findPackages } from '../../scripts/packages.mjs';
import { root } from '../../scripts/workspace.mjs';
import { mockServices } from './mock-services.js';

const here = (path: string) => join(root, 'test/docs', path);
const TSCONFIG = {
  extends: join(root, 'tsconfig.base.json'),
  compilerOptions: { types: ['node'], noEmit: true, declaration: false, rootDir: '.', moduleDetection: 'force' },
  include: ['*/sample.ts'],
};

const execute = (args: string[], options): Promise<string> =>
  new Promise((resolve) =>
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      resolve(error ? `${error.killed ? 'It did not end.\n' : ''}${stderr}${stdout}` || error.message : ''),
    ).stdin.end(),
  );

function linkPackages(dir: string) {
  const packages = findPackages();
  const owners = [{ dir: root, manifest: JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) }, ...packages];
  const links = [
    ...packages.map(({ dir, manifest }) => [manifest.name, dir]),
    ...owners.flatMap(({ dir, manifest }) =>
      Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).map((name) => [
        name,
        join(dir, 'node_modules', name),
      ]),
    ),
  ];
  for (const [name, target] of links) {
    const link = join(dir, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    if (!existsSync(link)) symlinkSync(target, link, 'junction');
  }
}

/** `typeErrors` and `run` take a sample's index, and give what went wrong, or an empty string. */
export async function sampleProject(samples: string[]) {
  const dir = mkdtempSync(join(tmpdir(), 'mull-docs-'));
  linkPackages(dir);
  cpSync(here('sandbox/bin'), join(dir, 'bin'), { recursive: true });
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(dir, 'tsconfig.json'), JSON.stringify(TSCONFIG));
  for (const [at, code] of samples.entries()) {
    cpSync(here('fixtures'), join(dir, `${at}`), { recursive: true });
    writeFileSync(join(dir, `${at}/sample.ts`), code);
  }
  const report = await execute([join(root, 'node_modules/typescript/bin/tsc'), '--pretty', 'false'], { cwd: dir });
  const errors = report.split(/^(?=\S)/m);
  const mock = await mockServices();

  return {
    /** An error that belongs to no sample means that none was checked. */
    typeErrors: (at: number) => errors.filter((error) => error.startsWith(`${at}/`) || !/^\d+\//.test(error)).join(''),
    async run(at: number, more = {}) {
      const cwd = join(dir, `${at}`);
      writeFileSync(join(cwd, 'sample.js'), (await transform(samples[at], { loader: 'ts', target: 'es2023' })).code);
      const env = {
        PATH: join(dir, 'bin') + delimiter + process.env.PATH,
        HOME: cwd,
        OPENAI_API_KEY: 'mock',
        ANTHROPIC_API_KEY: 'mock',
        DOCS_MOCK_PORT: mock.port,
        NODE_OPTIONS: `--import=${new URL('sandbox/guard.mjs', import.meta.url)}`,
        ...more,
      };
      return execute(['sample.js'], { cwd, env, timeout: 100_000, killSignal: 'SIGKILL' });
    },
    close() {
      mock.close();
      rmSync(dir, { recursive: true });
    },
  };
}

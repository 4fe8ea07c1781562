// Measures the shipped strategies on public recordings: pnpm bench:reasoning --data DIR [--json] [NAME...]
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { install, pnpm, root } from '../../scripts/workspace.mjs';

const NAMES = ['game24', 'voting', 'routing', 'plan'];
const PACKAGES = ['strategy-tot', 'strategy-cot', 'strategy-plan-execute', 'router', 'testing'];
const USAGE = `Usage: pnpm bench:reasoning --data DIR [--json] [${NAMES.join('] [')}]`;
const TO_STDERR = ['ignore', 2, 2];

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    const args = process.argv.slice(2).filter((arg) => arg !== '--');
    const options = { data: { type: 'string' }, json: { type: 'boolean' } };
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const unknown = positionals.find((name) => !NAMES.includes(name));
    if (unknown) throw new Error(`There is no benchmark "${unknown}".`);
    if (!values.data) throw new Error('--data must name the folder of recordings.');
    // pnpm runs scripts from the root, wherever it was called.
    const data = resolve(process.env.INIT_CWD ?? '', values.data);
    if (!existsSync(data)) throw new Error(`--data is ${data}, which does not exist.`);
    return { data, json: values.json, names: positionals.length ? positionals : NAMES };
  } catch (error) {
    fail(`${error.message}\n${USAGE}`);
  }
}

const { data, json, names } = readArguments();
if (!existsSync(`${root}/node_modules`)) install([], TO_STDERR);
pnpm(['run', 'build', ...PACKAGES.map((name) => `--filter=@mull/${name}...`)], TO_STDERR);

const results = {};
for (const name of names) {
  console.error(`Measuring ${name}…`);
  const { measure } = await import(`./${name}.mjs`);
  results[name] = await measure({ data }).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
    fail(`${name} needs ${error.path}: point --data at a folder that has it.`);
  });
  if (!json) console.log(name, results[name]);
}
if (json) console.log(JSON.stringify(results));

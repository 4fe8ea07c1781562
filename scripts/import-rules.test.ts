import { expect, it } from 'vitest';
import { violations } from './import-rules.mjs';

const peerDependencies = { '@mull/core': '*', '@mull/strategy-cot': '*', openai: '*', zod: '*' };
const check = (name, source) => violations(name, { peerDependencies }, { 'a/b.ts': source });

it.each([
  ['strategy-tot', "import {\n  a,\n} from '@mull/strategy-cot';", 'is not core'],
  ['strategy-tot', "const sdk = await import('openai/resources');", 'SDK'],
  ['strategy-tot', "export * from '../../../core/src/index.js';", 'outside its package'],
  ['router', "import 'node:fs';", 'Node module'],
  ['tools', "import type { A } from 'left-pad';", 'not a declared'],
  ['core', "import { z } from 'zod';", 'start-up'],
  ['core', 'const id = crypto.randomUUID();', 'missing in a browser'],
])('%s may not have %s', (name, source, message) => {
  expect(check(name, source)).toEqual([expect.stringContaining(message)]);
});

it('wants core and vendor SDKs as peers', () => {
  expect(violations('provider-openai', { dependencies: { '@mull/core': '*', openai: '*' } }, {})).toHaveLength(2);
});

it('lets through what the rules allow', () => {
  expect(check('provider-openai', "import A from 'openai';\nimport { b } from '../c.js';\nimport 'node:fs';")).toEqual(
    [],
  );
  expect(check('strategy-tot', "import { z } from 'zod';\n// Not performance.now().")).toEqual([]);
});

it.each([
  ['scope/scope.ts', "import type { Reply } from '../model/reply.js';", 'is in model, which is not under scope'],
  ['tools/dispatch.ts', "import { attempt } from '../model/attempt.js';", 'is in model, which is not under tools'],
  ['parts.ts', "export { mend } from './conversation/transcript.js';", 'is in conversation, which is not under .'],
  ['run/peers.ts', "import { createAgent } from '../agent.js';", 'is in agent, which is not under run'],
  ['misc/a.ts', "import { clip } from '../parts.js';", 'has no place among the layers'],
])("holds core's %s to the layers under it", (file, source, problem) => {
  expect(violations('core', {}, { [file]: source })).toEqual([expect.stringContaining(problem)]);
});

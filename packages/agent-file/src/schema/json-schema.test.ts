import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { agentSchema } from './agent.js';
import { configSchema } from './config.js';

/** Editors should take a bare word where the format does, as in `builtins: all`. */
function allowOneName({ jsonSchema }) {
  if (jsonSchema.type === 'array' && jsonSchema.items?.type === 'string') jsonSchema.type = ['array', 'string'];
}

test.each([
  ['agent', agentSchema],
  ['config', configSchema],
])('%s.schema.json is current (UPDATE_SCHEMAS=1 writes it)', (name, schema) => {
  const file = new URL(`../../${name}.schema.json`, import.meta.url);
  const current = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', override: allowOneName });
  if (process.env.UPDATE_SCHEMAS) writeFileSync(file, JSON.stringify(current, null, 2));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(JSON.parse(JSON.stringify(current)));
});

// For each library: the schema that the model is shown, and what comes of a bad call and then a good one.
import { createAgent, defineTool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { z } from 'zod';

const schemas = {
  zod: z.object({ n: z.number() }),
  valibot: toStandardJsonSchema(v.object({ n: v.number() })),
  arktype: type({ n: 'number' }),
};

const outcomes = {};
for (const [library, input] of Object.entries(schemas)) {
  const executed = [];
  const double = defineTool({ name: 'double', input, execute: ({ n }) => executed.push(n) && n * 2 });
  const calls = [{ n: 'many' }, { n: 21 }].map((input) => ({ calls: [{ name: 'double', input }] }));
  const model = scriptedModel([...calls, 'Done.']);
  const results = [];
  const onEvent = ({ type, isError, text }) => type === 'tool.result' && results.push({ isError, text });
  await createAgent({ model, tools: [double] }).run('Double 21.', { onEvent });
  outcomes[library] = { shown: model.requests[0].tools[0].input, executed, results };
}
console.log(JSON.stringify(outcomes));

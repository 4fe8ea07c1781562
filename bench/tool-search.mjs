// How often tool search finds a right tool, with every function of the BFCL sample in one pool.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { toolSearch } from '@mull/tools';

const { data } = parseArgs({ options: { data: { type: 'string' } } }).values;
if (!data) throw new Error('Give the folder that holds bfcl.jsonl with --data.');
const rows = readFileSync(join(data, 'bfcl.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const functions = new Map(rows.flatMap((row) => row.functions.map((each) => [each.name, each])));
const tools = [...functions.values()].map(({ name, description, parameters }) => ({
  name,
  description,
  input: { ...parameters, type: 'object' },
  execute: () => '',
}));

async function secondRequest(offered, query) {
  const model = scriptedModel([{ calls: [{ name: 'search_tools', input: { query } }] }, 'Done.']);
  await createAgent({ model, tools: offered }).run(query);
  return model.requests[1];
}

const search = toolSearch(tools);
const all = JSON.stringify((await secondRequest(tools, 'none')).tools).length;
const answerable = rows.filter((row) => row.ground_truth?.length);
let [found, chars] = [0, 0];
for (const { messages, ground_truth } of answerable) {
  const query = messages.at(-1).content;
  const right = ground_truth.flatMap(Object.keys);
  if ([await search.execute({ query })].flat().some(({ name }) => right.includes(name))) found++;
  // The search's result counts too, as it repeats what it found.
  const request = await secondRequest([search], query);
  chars += JSON.stringify([request.tools, request.messages.at(-1)]).length;
}
console.log(
  `${tools.length} tools. A right one is among the first five for ${found} of ${answerable.length} questions.`,
);
console.log(
  `After a search, a request spends ${(100 - (100 * chars) / answerable.length / all).toFixed(1)}% less on tools.`,
);

// The strategy comes with a copy of core of its own. A run with a tool, then one that meets a limit.
import { createRequire } from 'node:module';
import { createAgent, MullError } from '@mull/core';
import { openaiCompatible } from '@mull/provider-openai';
import { calculator } from '@mull/tools';

const other = createRequire(new URL('pinned/', import.meta.url));
const { react } = await import(other.resolve('@mull/strategy-react'));
const otherCore = await import(other.resolve('@mull/core'));

const model = openaiCompatible('mock', { baseURL: process.argv[2] });
const run = (limits) =>
  createAgent({ model, strategy: react(), tools: [calculator()], limits }).run('What is 17 * 23?');
const { answer } = await run({});
const { status, reason } = await run({ maxModelCalls: 2 });
console.log(JSON.stringify({ sameCore: otherCore.MullError === MullError, answer, limited: { status, reason } }));

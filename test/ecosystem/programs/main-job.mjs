import { createAgent } from '@mull/core';
import { openaiCompatible } from '@mull/provider-openai';
import { react } from '@mull/strategy-react';
import { calculator } from '@mull/tools';

const model = openaiCompatible('mock', { baseURL: process.argv[2] });
const { answer, error } = await createAgent({ model, strategy: react(), tools: [calculator()] }).run(
  'What is 17 * 23?',
);
console.log(answer ?? error.message);

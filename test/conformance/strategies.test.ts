import { direct } from '@mull/core';
import { auto, route } from '@mull/router';
import { bestOf } from '@mull/strategy-best-of';
import { code } from '@mull/strategy-code';
import { chainOfThought } from '@mull/strategy-cot';
import { flow } from '@mull/strategy-flow';
import { hybridXml } from '@mull/strategy-hybrid-xml';
import { planExecute } from '@mull/strategy-plan-execute';
import { react } from '@mull/strategy-react';
import { treeOfThoughts } from '@mull/strategy-tot';
import { strategyConformance } from '@mull/testing';
import { describe, test } from 'vitest';

const noTools = { capabilities: { tools: false } };
const hard = { task: 'Prove step by step why 6 * 7 = 42, then compare and plan three ways to derive it. Why? How?' };

const graph = {
  nodes: [
    { id: 'find', tool: 'lookup', input: { query: '{{.trigger}}' }, output: 'fact', onError: 'skip' },
    { id: 'write', prompt: 'Answer {{.trigger}} from {{.fact}}', output: 'draft' },
    {
      id: 'judge',
      prompt: 'Is this right? {{.draft}}',
      schema: { type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] },
      output: 'verdict',
    },
  ],
  edges: [
    { from: 'find', to: 'write' },
    { from: 'write', to: 'judge', maxIterations: 3 },
    { from: 'judge', to: 'write', if: '{{not .verdict.ok}}', maxIterations: 2 },
  ],
  output: 'draft',
};

const steps = [
  { id: 'a', description: 'Find six.', tool: 'lookup', arguments: { query: 'six' }, depends_on: [] },
  { id: 'b', description: 'Find seven.', tool: 'lookup', arguments: { query: 'seven' }, depends_on: [] },
  { id: 'c', description: 'Multiply {{a.output}} by {{b.output}}.', depends_on: ['a', 'b'] },
];
const planned = { script: ({ output }) => (output?.properties?.steps ? JSON.stringify({ steps }) : undefined) };
const selector = () => auto({ strategies: [react(), planExecute({ executor: react() })] });

describe.each([
  ['direct', direct],
  ['react', react()],
  ['react, tools required', react({ requireTools: true })],
  ['react, text protocol', react({ protocol: 'text' }), noTools],
  ['hybrid XML', hybridXml()],
  ['hybrid XML, no native tools', hybridXml({ nativeTools: false }), noTools],
  ['tree of thoughts', treeOfThoughts()],
  ['chain of thought', chainOfThought()],
  ['chain of thought, voting', chainOfThought({ samples: 5 })],
  ['plan-execute', planExecute()],
  ['plan-execute, a plan with parallel tools', planExecute({ executor: react() }), planned],
  ['flow', flow(graph)],
  ['best of, a plain call and a program', bestOf({ attempts: [direct, code()] })],
  ['route, fast path', route({ reasoningStrategy: react() })],
  ['route, reasoning path', route({ reasoningStrategy: react() }), hard],
  ['auto, picking react', selector()],
  ['auto, picking a plan', selector(), hard],
])('%s', (_name, strategy, options = {}) => {
  for (const { name, run } of strategyConformance(strategy, options)) test(name, run);
});

import { createAgent, defineStrategy, defineTool, direct } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, it } from 'vitest';
import { auto } from './index.js';

const named = (name, ...capabilities) => defineStrategy({ name, capabilities, reason: async () => `by ${name}` });
const strategies = [
  named('planner', 'planning', 'tools'),
  named('tree', 'search'),
  named('voter', 'stepwise', 'voting'),
  named('chain', 'stepwise'),
  named('react', 'tools'),
];
const tools = [defineTool({ name: 'clock', execute: () => 'noon' })];

it.each([
  ['PLAN my week', tools, 'planner'],
  ['Pros and\ncons of renting', [], 'planner'],
  ['Prioritize these', [], 'planner'],
  ['1. fetch it\r\n2. sum it', tools, 'planner'],
  ['Do (a) this and (b) that', [], 'planner'],
  ['Jobs:\n- wash\n- dry', [], 'planner'],
  ['First fetch it, then sum it', [], 'planner'],
  ['gather X, compute Y, write Z', tools, 'planner'],
  ['Fetch the sales figures, then email them to Jo', tools, 'planner'],
  ['Find salt, pepper and oil', tools, 'react'],
  ['Who was the first king then?', [], 'react'],
  ['Is 1.5 less than 2.5?', [], 'react'],
  ['An explanation of planets and aeroplanes', [], 'react'],
  ['Solve this puzzle', [], 'tree'],
  ['Solve this puzzle', tools, 'react'],
  ['How many legs have 3 ants?', [], 'voter'],
  ['Explain why ice floats', [], 'chain'],
])('gives %j its strategy', (task, offered, name) => {
  expect(auto({ strategies }).select(task, { tools: offered }).strategy.name).toBe(name);
});

it('chooses only among what it was given', () => {
  expect(auto({ strategies: [named('tree', 'search'), direct] }).select('Plan a trip').strategy).toBe(direct);
  expect(auto({ strategies: [named('only')] }).select('Plan a trip').strategy.name).toBe('only');
  expect(auto({ strategies: [direct, named('plan_execute')] }).select('Plan it').strategy.name).toBe('plan_execute');
});

it('tries custom rules first', () => {
  const { select } = auto({ strategies, rules: [{ use: 'search', keywords: ['C++'] }] });
  expect(select('Plan a c++ port').reason).toBe('The task says "C++", which suits tree.');
});

it('runs its choice, and records why', async () => {
  const agent = createAgent({ model: scriptedModel([]), strategy: auto({ strategies }), tools });
  const { answer, trace } = await agent.run('Compare two roadmaps');
  const reason = 'The task says "compare", "roadmap", which suits planner.';
  expect([answer, trace.metadata.selection]).toEqual(['by planner', { strategy: 'planner', reason }]);
  expect(trace.steps[0]).toMatchObject({ type: 'route', content: reason });
});

it('closes with the closing prompt of its choice', async () => {
  const tired = defineStrategy({ name: 'tired', reason: async () => ({ status: 'limited' }), close: () => 'My notes' });
  const model = scriptedModel(['best effort']);
  const result = await createAgent({ model, strategy: auto({ strategies: [tired] }) }).run('Hello');
  expect(result).toMatchObject({ status: 'limited', answer: 'best effort' });
  expect(JSON.stringify(model.requests[0].messages)).toContain('My notes');
});

it.each([
  [undefined, /auto\(\{ strategies/],
  [{ strategies: [] }, /strategies is empty/],
  [{ strategies: [() => direct] }, /strategies\[0\] is a function/],
  [{ strategies, rules: [{ use: 'serch', keywords: ['x'] }] }, /did you mean "search"/],
  [{ strategies, rules: [{ use: 'search', keywords: [''] }] }, /needs keywords/],
])('refuses bad options %#', (options, message) => expect(() => auto(options)).toThrow(message));

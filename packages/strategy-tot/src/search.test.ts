import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expanded, treeModel } from '../test/tree-model.js';
import { Frontier } from './frontier.js';
import { drawTree, treeOfThoughts } from './index.js';

const run = (model, options = {}, limits = {}) =>
  createAgent({ model, strategy: treeOfThoughts(options), limits }).run('Find a way.');

test('answers from the best path, and draws the tree', async () => {
  const model = treeModel({ '': { a: 9, b: 6, c: 2 }, a: { 'd!': 8, e: 5 }, b: { E: 7 } });
  const result = await run(model);
  expect(result).toMatchObject({ status: 'completed', answer: 'via a,d!', confident: true });
  expect(result.trace).toMatchObject({ confidence: 0.8, metadata: { end: 'finished', path: ['a', 'd!'], nodes: 7 } });
  expect(result.usage.modelCalls).toBe(6);
  expect(drawTree(result.trace).split('\n')).toEqual([
    '[done] Find a way.',
    '├─ [0.90 chosen] a',
    '│  ├─ [0.80 chosen] d!',
    '│  └─ [0.50 pending] e',
    '├─ [0.60 done] b',
    '│  └─ [merged] E',
    '└─ [0.20 pruned] c',
  ]);
});

const FORK = { '': { a: 9, b: 8 }, a: { c: 5 }, b: { 'd!': 9 }, c: { 'e!': 6 } };

test.each([
  ['beam', ['', 'a', 'c'], 'via a,c,e!'],
  ['best-first', ['', 'a', 'b'], 'via b,d!'],
])('%s expands in its own order', async (search, order, answer) => {
  const model = treeModel(FORK);
  expect((await run(model, { search, beamWidth: 1 })).answer).toBe(answer);
  expect(expanded(model)).toEqual(order);
});

test('a beam backtracks when its level dies', async () => {
  const model = treeModel({ ...FORK, a: { c: 1 } });
  expect((await run(model, { beamWidth: 1 })).answer).toBe('via b,d!');
});

test('a finished path beats a deeper one that turned out worse', async () => {
  const model = treeModel({ '': { a: 9, 'b!': 8 }, a: { 'c!': 5 } });
  expect((await run(model)).answer).toBe('via b!');
});

test('goes no deeper than four', async () => {
  const model = treeModel({ '': { a: 9 }, a: { b: 9 }, b: { c: 9 }, c: { d: 9 }, d: { e: 9 } });
  expect((await run(model)).answer).toBe('via a,b,c,d');
});

test('still answers, without confidence, when everything is pruned', async () => {
  const result = await run(treeModel({ '': { a: 1 } }));
  expect(result).toMatchObject({ status: 'completed', confident: false, trace: { confidence: null } });
});

test('stops at a verified goal without scoring its level, whatever the model calls final', async () => {
  const model = treeModel({ '': { 'a!': 9, bad: 10 }, 'a!': { b: 9, goal: 0 } });
  const verify = ({ thought, path }) => (thought === 'bad' ? 'dead-end' : thought === 'goal' && { answer: `${path}` });
  const result = await run(model, { verify });
  expect(result).toMatchObject({ answer: 'a!,goal', usage: { modelCalls: 3 }, trace: { confidence: 1 } });
  expect(drawTree(result.trace)).toContain('[failed] bad');
});

test('says so when nothing was verified, and asks for no made-up answer', async () => {
  const result = await run(treeModel({ '': { a: 9 } }), { verify: () => false });
  expect(result).toMatchObject({ status: 'limited', reason: 'exhausted', usage: { modelCalls: 3 } });
  expect(result.answer).toMatch(/^No verified solution.*\na$/s);
});

test("a hook's moves are not merged by their words", async () => {
  const hooks = { propose: () => ['L', 'R'], evaluate: () => 0.5 };
  const verify = ({ path }) => path.join('') === 'RRL' && { answer: 'out' };
  expect((await run(scriptedModel([]), { ...hooks, verify })).answer).toBe('out');
});

test('a state is opened again when a shorter way to it turns up', async () => {
  const moves = { '': ['a', 'b'], a: ['c'], c: ['x'], b: ['x'], x: ['y'], y: ['goal'] };
  const result = await run(scriptedModel([]), {
    search: 'best-first',
    propose: ({ thought }) => moves[thought],
    evaluate: ({ thought }) => (thought === 'b' ? 0.5 : 0.9),
    key: ({ thought }) => thought,
    verify: ({ thought, path }) => thought === 'goal' && { answer: path.join('') },
  });
  expect(result.answer).toBe('bxygoal');
});

test('a chain of 5,000 nodes is searched and drawn at a fixed cost for each', async () => {
  const hooks = {
    propose: () => ['on'],
    evaluate: () => 1,
    verify: ({ depth }) => depth === 5000 && { answer: 'end' },
  };
  const { answer, trace } = await run(scriptedModel([]), { ...hooks, maxDepth: 5000 }, { maxSteps: 5000 });
  expect(answer).toBe('end');
  expect(JSON.stringify(trace).length).toBeLessThan(5000 * 1200);
  expect(drawTree(trace).length).toBeLessThan(5000 * 150);
});

test('the frontier gives its nodes back in order', () => {
  const property = fc.property(fc.array(fc.integer()), (ids) => {
    const frontier = new Frontier((a, b) => a.id - b.id);
    for (const id of ids) frontier.add({ id, depth: 1, thought: '' });
    expect(frontier.take(Infinity).map(({ id }) => id)).toEqual(ids.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 24 });
});

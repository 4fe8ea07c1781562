import { readFileSync } from 'node:fs';
import {
  benchmark,
  createRegistry,
  formatTrace,
  parseTrace,
  stepsOfType,
  strategyInfo,
  verbose,
  weightedConfidence,
} from '@mull/core';
import { expect, it } from 'vitest';
import { calls, setUp, spyTool, strategyOf } from '../test/kit.js';

const script = [{ text: 'Looking.', ...calls(['a']) }, 'Found.'];
const tools = [spyTool('a', () => 'red \u001b[31mtext').tool];

it('formats, filters and round-trips a trace', async () => {
  const lines = [];
  const { trace } = await setUp(script, { tools }).agent.run('Find it.', {
    onEvent: verbose((line) => lines.push(line)),
  });
  expect(parseTrace(JSON.stringify(trace))).toEqual(trace);
  expect(stepsOfType(trace, 'action')).toMatchObject([{ number: 1, tool: 'a', description: 'Call a' }]);
  expect(lines).toEqual(['1. [action, score 1] Looking.\n   a → red [31mtext', '2. [answer] Found.']);
  expect(formatTrace(trace)).toContain(
    `direct: Find it.\n${lines.join('\n')}\nConclusion: Found.\nEvidence: 1 of 1 tool calls succeeded (score 1, not a probability)`,
  );
});

it('prints the arguments of a call', async () => {
  const { agent } = setUp([{ calls: [{ name: 'a', input: { sum: '2 + 2' } }] }, 'Four.'], { tools });
  expect(formatTrace((await agent.run('Add.')).trace)).toContain('\n   a ← {"sum":"2 + 2"}\n   a → ');
});

it('opens a trace of format 1, and refuses others', () => {
  const json = readFileSync(new URL('../fixtures/trace-v1.json', import.meta.url), 'utf8');
  expect(formatTrace(parseTrace(json))).toContain('weather → rain in Oslo');
  expect(() => parseTrace(JSON.stringify({ ...JSON.parse(json), version: 2 }))).toThrow('format 2');
  expect(() => parseTrace('null')).toThrow('not a trace');
});

it('weighs confidence, and names what was not observed', () => {
  expect(weightedConfidence({ consistency: 1, evidence: 0 })).toEqual({
    value: expect.closeTo(0.45),
    basis: expect.stringContaining('clarity not observed'),
  });
  expect(weightedConfidence({ logical_consistency: 1, evidenceSupport: 1, charm: 0 })).toEqual({
    value: expect.closeTo(0.85),
    basis: expect.stringContaining('charm left out'),
  });
  expect(weightedConfidence({ votes: 1, tests: 0 }, { votes: 3, tests: 1 }).value).toBe(0.75);
});

it('benchmarks an agent', async () => {
  const { averageSteps, runs } = await benchmark(setUp([...script, 'At once.'], { tools }).agent, ['one', 'two']);
  expect([averageSteps, runs.map(({ confidence }) => confidence)]).toEqual([1.5, [1, null]]);
});

it('makes strategies by name from a registry that is a value', () => {
  const registry = createRegistry({ my_way: (config) => strategyOf(async () => 'x', { config }) });
  expect(strategyInfo(registry.create('My-Way', { depth: 2 }))).toEqual({
    name: 'test',
    version: '0.0.0',
    capabilities: [],
    config: { depth: 2 },
  });
  expect(() => registry.create('my_wya')).toThrow('did you mean "my_way"?');
  expect(() => registry.register('myWay', () => {})).toThrow('already registered');
  expect(() => registry.register('old', () => ({ contract: 0, name: 'old' })).create('old')).toThrow('contract 0');
  expect(createRegistry().names()).toEqual([]);
});

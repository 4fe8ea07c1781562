import { readFileSync, writeFileSync } from 'node:fs';
import { createAgent, MullError } from '@mull/core';
import { describe, expect, it } from 'vitest';
import { careful, doubler, scratch, sums } from '../test/sums.js';
import { compare, textReport } from './index.js';

async function run(checkpoint, { agent = {}, model = doubler(), ...options } = {}) {
  const comparison = await compare({
    ...{ agent: { model, ...agent }, strategies: [careful], tasks: sums(3), concurrency: 1, checkpoint },
    ...options,
  });
  const made = comparison.outcomes.filter(({ resumed }) => !resumed).map(({ task, strategy }) => `${task} ${strategy}`);
  return { ...comparison, made, requests: model.requests.length };
}

describe('a checkpoint', () => {
  it('lets an interrupted comparison go on, with no finished run made twice', async () => {
    const path = scratch('runs.jsonl');
    const stop = new AbortController();
    const model = doubler((text) => void (text === 'Check: Double 2' && stop.abort()));
    const first = await run(path, { model, signal: stop.signal });
    expect(first).toMatchObject({ unfinished: 2, made: ['1 plain', '1 careful'] });
    expect(textReport(first)).toContain('leaves out 2 unfinished tasks');

    const second = await run(path);
    expect(second).toMatchObject({ unfinished: 0, made: ['2 careful', '3 plain', '3 careful'], requests: 5 });
    expect(second.strategies.map(({ correct }) => correct)).toEqual([1, 3]);
    expect(textReport(second)).toContain('3 of 6 runs came from the checkpoint');
  });

  it('opens format 1', async () => {
    const path = scratch('runs.jsonl', readFileSync(new URL('../fixtures/checkpoint-1.jsonl', import.meta.url)));
    const { made, outcomes } = await run(path, { tasks: sums(1) });
    // The baseline's run is from an earlier version of its strategy.
    expect(made).toEqual(['1 plain']);
    expect(outcomes).toMatchObject([
      { answer: 'It is 0.', tokens: 100, correct: false },
      { answer: 'It is 2.', tokens: 200, correct: true },
    ]);
  });

  it('runs a changed question again, and scores against the expected answer of today', async () => {
    const path = scratch('runs.jsonl');
    await run(path);
    const [one, two] = sums(2);
    const { made, outcomes } = await run(path, {
      tasks: [{ input: 'Double 8', expected: 16 }, { ...two, expected: 5 }, one, one],
    });
    expect(made).toEqual(['1 plain', '1 careful', '4 plain', '4 careful']);
    expect(outcomes.map(({ correct }) => Number(correct)).join('')).toBe('11000101');
  });

  const peer = (instructions) => [createAgent({ model: doubler(), instructions }).asTool()];

  it.each([
    ['instructions', { agent: { instructions: () => 'Be brief.' } }, 6],
    ['model', { model: { ...doubler(), id: 'other' } }, 6],
    ['limits', { agent: { limits: { maxSteps: 3 } } }, 6],
    ['prices', { agent: { prices: { scripted: { input: 1, output: 1 } } } }, 6],
    ['revision', { revision: 'warmer' }, 6],
    ['peer', { agent: { tools: peer('new') } }, 3],
    ['strategy option', { strategies: [{ ...careful, config: { depth: 2 } }] }, 3],
    ['strategy version', { strategies: [{ ...careful, version: '2.0.0' }] }, 3],
    ['nothing', {}, 0],
  ])('reuses no run that a change of %s could touch', async (_, change, count) => {
    const path = scratch('runs.jsonl');
    await run(path, { agent: { tools: peer('old') } });
    const { made } = await run(path, { ...change, agent: { tools: peer('old'), ...change.agent } });
    expect(made).toHaveLength(count);
  });

  it("makes a run again that a crash cut short, or that failed by the provider's fault", async () => {
    const path = scratch('runs.jsonl');
    await run(path, { model: doubler((_, index) => (index ? undefined : new MullError('bad_request', 'No.'))) });
    writeFileSync(path, readFileSync(path, 'utf8').slice(0, -30));
    expect((await run(path)).made).toEqual(['1 plain', '3 careful']);
    expect((await run(path)).made).toEqual([]);
  });

  it.each([
    ['{"input":"Double 1"}', 'is not a checkpoint'],
    ['{"format":"mull-compare","version":2}\n', 'format 2, but this release reads format 1: upgrade'],
  ])('leaves alone a file that holds %s', async (content, message) => {
    const path = scratch('runs.jsonl', content);
    await expect(run(path)).rejects.toThrow(message);
    expect(readFileSync(path, 'utf8')).toBe(content);
  });
});

import { defineStrategy, defineTool, direct, MullError } from '@mull/core';
import { fitClassifier, learnedClassifier } from '@mull/router';
import { describe, expect, it } from 'vitest';
import { careful, doubler, sums } from '../test/sums.js';
import { compare, routingOutcomes, textReport } from './index.js';

const run = (options = {}) =>
  compare({ agent: { model: doubler() }, strategies: [careful], tasks: sums(4), ...options });

describe('compare', () => {
  it('sets each strategy against a plain call, with what it spent', async () => {
    const agent = { model: doubler(), prices: { scripted: { input: 10, output: 100 } } };
    const { strategies, outcomes, scoring } = await run({ agent, tasks: sums(12) });
    expect(scoring).toBe('numeric');
    expect(outcomes).toHaveLength(24);
    expect(strategies).toMatchObject([
      { name: 'plain', accuracy: 0.5, perTask: { modelCalls: 1, tokens: 100, cost: expect.closeTo(0.0019, 9) } },
      { name: 'careful', accuracy: 1, perTask: { modelCalls: 2, tokens: 200, cost: expect.closeTo(0.0038, 9) } },
    ]);
    expect(strategies[1].versusBaseline).toEqual({
      wins: 6,
      losses: 0,
      p: expect.closeTo(1 / 32, 9),
      verdict: 'better',
    });
  });

  it('compares tokens where a run used a model that has no price', async () => {
    const other = { ...doubler(), id: 'other' };
    const mixed = defineStrategy({
      name: 'mixed',
      async reason(task, context) {
        await context.run(direct, task, { model: other });
        return context.run(direct, task);
      },
    });
    const agent = { model: doubler(), prices: { scripted: { input: 10, output: 100 } } };
    const { strategies } = await run({ agent, strategies: [mixed] });
    expect(strategies.map(({ perTask }) => [perTask.tokens, perTask.cost])).toEqual([
      [100, null],
      [200, null],
    ]);
  });

  it('calls a lead on few tasks noise, and asks more of a lead when more strategies are tried', async () => {
    expect(textReport(await run())).toContain(
      'careful is within noise of plain: +50.0 points (won 2, lost 0, p = 0.500)',
    );
    const { strategies } = await run({ tasks: sums(12), strategies: [careful, direct] });
    expect(strategies[1].versusBaseline).toMatchObject({ p: expect.closeTo(1 / 16, 9), verdict: 'noise' });
  });

  it('says when the top two cannot be told apart', async () => {
    const report = textReport(await run({ tasks: sums(20), strategies: { one: careful, two: careful } }));
    expect(report).toContain('Pick one: at 100.0% it ties with two, for the same tokens.');
  });

  it('gives tools to the strategies and none to the baseline, and reads the instructions once', async () => {
    const model = doubler();
    let reads = 0;
    const agent = {
      model,
      tools: [defineTool({ name: 'abacus', execute: () => 1 })],
      instructions: () => `v${++reads}`,
    };
    await run({ agent, strategies: [direct], tasks: sums(1), concurrency: 1 });
    expect(model.requests.map(({ tools, instructions }) => [tools.length, instructions])).toEqual([
      [0, 'v1'],
      [1, 'v1'],
    ]);
  });

  it('counts a failed run as wrong and says so, and scores the closing answer of a limited one', async () => {
    const broken = defineStrategy({ name: 'broken', reason: () => Promise.reject(new Error('It is 2.')) });
    const late = defineStrategy({
      name: 'late',
      reason: async () => ({ status: 'limited', reason: 'steps', answer: '2' }),
    });
    const comparison = await run({ strategies: [broken, late], tasks: sums(14) });
    expect(comparison.strategies.slice(1)).toMatchObject([
      { correct: 0, failed: 14, limited: 0, versusBaseline: { verdict: 'worse' } },
      { correct: 1, failed: 0, limited: 14 },
    ]);
    expect(textReport(comparison)).toContain('broken: 14 runs failed and counted as wrong (14 strategy_failed).');
  });

  it('keeps to its concurrency, and reports each run', async () => {
    let [active, most] = [0, 0];
    const model = doubler(async () => {
      most = Math.max(most, ++active);
      await new Promise((resolve) => setTimeout(resolve, 2));
      active--;
    });
    const heard = [];
    await run({ agent: { model }, concurrency: 3, onProgress: ({ done, total }) => heard.push(`${done}/${total}`) });
    expect(most).toBe(3);
    expect(heard).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((done) => `${done}/8`));
  });

  it.each(['auth', 'quota', 'unreachable', 'model_not_found', 'model_unavailable'])(
    'stops at once on %s',
    async (code) => {
      const model = doubler((text) => (text.includes('Double 1') ? undefined : new MullError(code, 'Mend it.')));
      await expect(run({ agent: { model }, tasks: sums(9), concurrency: 1 })).rejects.toMatchObject({
        code,
        message: 'Stopped, as the model cannot be used. Mend it.',
      });
      expect(model.requests.length).toBeLessThanOrEqual(6);
    },
  );

  it('stops when the provider refuses everything, but not for one task', async () => {
    const refusing = (pattern) => ({
      model: doubler((text) => (pattern.test(text) ? new MullError('bad_request', 'No.') : undefined)),
    });
    await expect(run({ agent: refusing(/./), tasks: sums(50) })).rejects.toThrow('5 tasks in a row failed. No.');
    await expect(run({ agent: refusing(/./), tasks: sums(2) })).rejects.toThrow('every run failed. No.');
    expect((await run({ agent: refusing(/3/) })).strategies.map(({ failed }) => failed)).toEqual([1, 1]);
  });

  it.each([
    [{ tasks: [] }, 'no tasks'],
    [{ tasks: [{ input: ' ' }] }, 'Task 1 has no input'],
    [{ tasks: [{ input: 'a' }] }, 'Task 1 ("a") has no expected answer'],
    [{ tasks: [...sums(2), { input: 'a', expected: 'n/a' }] }, 'Task 3 expects "n/a", which is no number'],
    [{ tasks: sums(2).map((task) => ({ ...task, id: 'x' })) }, 'Two tasks have the id "x"'],
    [{ strategies: [] }, 'no strategies'],
    [{ strategies: [careful, careful] }, 'the name "careful" is taken'],
    [{ strategies: [() => careful] }, 'Call its factory'],
    [{ score: 'fuzzy' }, 'score is "fuzzy"'],
    [{ concurrency: 0 }, 'concurrency is 0'],
  ])('refuses %j before any call', async (options, message) => {
    const model = doubler();
    await expect(run({ agent: { model }, ...options })).rejects.toThrow(message);
    expect(model.requests).toEqual([]);
  });

  it('scores by a function, and stops if that is at fault', async () => {
    const score = async (answer, { fields }) => answer.includes(fields.word);
    const tasks = [{ input: 'Double 1', fields: { word: 'is 0' } }];
    expect((await run({ tasks, score })).outcomes.map(({ correct }) => correct)).toEqual([true, false]);
    await expect(run({ score: () => 'no' })).rejects.toThrow('gave "no" on task 1');
    await expect(run({ score: () => Promise.reject(new Error('Oops')) })).rejects.toThrow('threw on task 1 (Oops)');
  });

  it("gives outcomes that the router's classifier fits on", async () => {
    const tasks = sums(40).map((task, at) => ({ ...task, input: `${task.input} ${at % 2 ? 'apples' : 'taxes'}` }));
    const comparison = JSON.parse(JSON.stringify(await run({ tasks })));
    const rows = routingOutcomes(comparison, { strong: 'careful' });
    expect(rows[0]).toEqual({ prompt: 'Double 1 taxes', weakCorrect: false, strongCorrect: true });
    const classifier = learnedClassifier({ weights: fitClassifier(rows), threshold: 0.5 });
    expect((await classifier.classify('Double 99 taxes')).complexity).toBe('complex');
    expect((await classifier.classify('Double 99 apples')).complexity).toBe('simple');
    expect(() => routingOutcomes(comparison, { strong: 'carefull' })).toThrow('did you mean "careful"?');
  });
});

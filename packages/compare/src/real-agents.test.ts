import { defineStrategy, defineTool, direct, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import { careful, doubler, scratch, sums } from '../test/sums.js';
import { compare, findingsOf, htmlReport, regressions, textReport } from './index.js';

const asked = ({ messages }) => textOf(messages[0].content);
const sender = (sent) =>
  defineTool({
    name: 'send',
    readOnly: false,
    input: { type: 'object', properties: { count: { type: 'number' } } },
    execute: ({ count }) => sent.push(count),
  });
/** Sends the number in the task, but 9 in place of 3 and nothing for 4. */
const sending = () =>
  scriptedModel((request) => {
    const count = Number(/\d/.exec(asked(request)));
    const call = { name: 'send', input: { count: count === 3 ? 9 : count } };
    return request.tools.length && request.messages.length === 1 && count !== 4 ? { calls: [call] } : 'Done.';
  });
const SENDS = [1, 2, 3, 4].map((count) => ({
  input: `Send ${count}`,
  expected: { calls: [{ name: 'send', input: { count } }] },
}));

it('makes no declared write without a setup, even for a task that expects only an answer', async () => {
  const sent = [];
  const { outcomes } = await compare({
    agent: { model: sending(), tools: [sender(sent)] },
    strategies: [direct],
    tasks: [{ input: 'Send 1', expected: 'Done.' }],
  });
  expect(sent).toEqual([]);
  expect(outcomes.at(-1)).toMatchObject({ correct: true, writes: [{ name: 'send', input: { count: 1 } }] });
});

describe('entrants', () => {
  it('may be any options of the agent, and the baseline gets no examples', async () => {
    const [own, big] = [doubler(), scriptedModel(() => '2')];
    const { strategies } = await compare({
      agent: { model: own, instructions: 'Own.', examples: [{ input: 'Double 5', answer: 10 }] },
      strategies: { big: { model: big, instructions: 'Big.', examples: [] } },
      tasks: sums(1),
    });
    expect(strategies.map(({ correct }) => correct)).toEqual([0, 1]);
    expect([own, big].map(({ requests }) => requests[0].instructions)).toEqual(['Own.', 'Big.']);
  });

  it('give the same pick in any order, with or without one that gets nothing right', async () => {
    const rightOn = (test) =>
      defineStrategy({
        name: 'some',
        async reason(task, context) {
          await careful.reason(task, context);
          const number = Number(/\d+/.exec(textOf(task)));
          return test(number) ? `${2 * number}` : '0';
        },
      });
    const [a, b, none] = [rightOn((number) => number !== 2), rightOn((number) => number !== 1), rightOn(() => false)];
    for (const strategies of [
      { a, b },
      { b, a },
      { none, b, a },
    ]) {
      const comparison = await compare({ agent: { model: doubler() }, strategies, tasks: sums(14) });
      expect(findingsOf(comparison).pick).toMatch(/^Pick a:/);
    }
  });
});

describe('an agent that writes', () => {
  it('is scored by the state that it leaves, once, also across a checkpoint', async () => {
    const counts = { opened: 0, closed: 0 };
    const setup = (task) => {
      const sent = [];
      counts.opened++;
      return { tools: [sender(sent)], score: () => task.input === `Send ${sent}`, close: () => counts.closed++ };
    };
    const tasks = SENDS.map(({ input }) => ({ input }));
    const checkpoint = scratch('runs.jsonl');
    for (const _ of [1, 2]) {
      const { strategies } = await compare({
        agent: { model: sending() },
        strategies: [direct],
        tasks,
        setup,
        checkpoint,
      });
      expect(strategies).toMatchObject([{ correct: 0 }, { correct: 2, wrongWrites: 1 }]);
      expect(counts).toEqual({ opened: 8, closed: 8 });
    }
  });

  it('is scored by its plan where a task gives its calls, and writes nothing', async () => {
    const sent = [];
    const comparison = await compare({
      agent: { model: sending(), tools: [sender(sent)] },
      strategies: [direct],
      tasks: SENDS,
    });
    const outcomes = comparison.outcomes.filter(({ strategy }) => strategy === 'direct');
    expect(outcomes.map(({ correct, wrongWrite }) => (correct ? 'right' : wrongWrite ? 'harm' : 'undone'))).toEqual([
      'right',
      'right',
      'harm',
      'undone',
    ]);
    expect(sent).toEqual([]);
    expect(textReport(comparison)).toContain('Wrong writes');
  });
});

describe('the report', () => {
  const run = (tasks, reply, more) =>
    compare({
      agent: { model: scriptedModel((request) => reply(asked(request))) },
      strategies: [direct],
      tasks,
      ...more,
    });

  it('takes fractions, and refuses a score out of range', async () => {
    const { strategies } = await run(sums(4), () => 'x', { setup: () => ({ score: () => 0.5 }) });
    expect(strategies[1]).toMatchObject({ accuracy: 0.5, correct: 0 });
    await expect(run(sums(1), () => 'x', { score: () => 7 })).rejects.toThrow('gave 7 on task 1');
  });

  it('shows each field', async () => {
    const tasks = [
      { input: 'a', expected: { time: '7', people: '2' } },
      { input: 'b', expected: { time: '8' } },
    ];
    const comparison = await run(tasks, () => '{"time":"7","people":"2"}');
    expect(comparison.strategies[1].accuracy).toBe(0.5);
    expect(textReport(comparison)).toMatch(/^time +1\/2 +1\/2$/m);
  });

  it('shows each label, and what it is taken for', async () => {
    const tasks = ['bug', 'bug', 'bill', 'bill'].map((expected, at) => ({ input: `Ticket ${at}`, expected }));
    const comparison = await run(tasks, () => 'Bug.');
    expect(textReport(comparison)).toMatch(
      /^bill +0\/2 +0\/2\nbug +2\/2 +2\/2\n\nplain most often said "bug" for "bill" \(2\)/m,
    );
    expect(htmlReport(comparison)).toContain('Right, by label');
  });
});

it('reuses no run once a prompt inside the strategy has changed', async () => {
  const checkpoint = scratch('runs.jsonl');
  const resumedWith = async (prompt) => {
    const strategy = defineStrategy({
      name: 'own',
      reason: async (task, { model }) => (await model(prompt + textOf(task))).text,
    });
    const { outcomes } = await compare({
      agent: { model: doubler() },
      strategies: [strategy],
      tasks: sums(1),
      checkpoint,
    });
    return !!outcomes[1].resumed;
  };
  expect([await resumedWith('A '), await resumedWith('A '), await resumedWith('B ')]).toEqual([false, true, false]);
});

it('fails a gate only on a drop beyond noise', async () => {
  const run = (strategy, count) =>
    compare({ agent: { model: doubler() }, strategies: { own: strategy }, tasks: sums(count) });
  const [baseline, few, many] = [await run(careful, 20), await run(direct, 4), await run(direct, 20)];
  expect(regressions(few, { baseline, min: 0.6 })).toEqual([]);
  expect(regressions(many, { baseline, min: 0.8 })).toEqual([
    'own is under the minimum of 80.0%: 50.0%, and at most 70.1%.',
    'own has dropped from 100.0% to 50.0%: won 0, lost 10.',
  ]);
  expect(() => regressions(many, { baseline: { ...baseline, tasks: [] } })).toThrow('none of these tasks');
});

import { createAgent, defineStrategy, defineTool, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../compare/test/sums.js';
import { queueOf, sentIn, sorter, tickets } from '../test/tickets.js';
import { learn, learnedReport, withLearned } from './index.js';
import { variedFirst } from './worked-examples.js';

/** Its programs are lists of tools. */
const code = () =>
  defineStrategy({
    name: 'code',
    capabilities: ['code'],
    async reason(task, context) {
      const { text: program } = await context.model(
        [...context.examples.map((example) => example.program), textOf(task)].join('\n'),
      );
      const found = await context.tool({ name: 'find', input: { user: /user\d+/.exec(textOf(task))[0] } });
      if (program.includes('close'))
        await context.tool({ name: 'close', input: { account_id: textOf(found.content) } });
      return { answer: 'Done.', metadata: { program } };
    },
  });

describe('learn', () => {
  it('finds a better agent, and checks it on tasks that no prompt has shown', async () => {
    const [model, events] = [sorter(), []];
    const learned = await learn({ agent: { model }, tasks: tickets(30), onProgress: (event) => events.push(event) });
    expect(learned).toMatchObject({
      strategy: 'classify',
      report: {
        improved: true,
        before: { accuracy: 0 },
        after: { accuracy: 1 },
        tasks: { learnedFrom: 20, checkedOn: 10 },
      },
    });
    expect(learned.report.spent.modelCalls).toBe(model.requests.length);
    expect(learned.examples.items).toHaveLength(30);
    expect(learnedReport(learned)).toMatch(/Before +0\.0%.*\nAfter +100\.0%/);

    expect(events[0]).toEqual({ type: 'plan', maxModelCalls: 300, tasks: { learnFrom: 20, checkOn: 10 } });
    const checked = events
      .slice(events.findIndex(({ phase }) => phase === 'check') + 1)
      .map(({ outcome }) => outcome.task - 1);
    for (const at of checked) {
      expect(model.requests.filter((request) => sentIn(request).includes(`Ticket ${at} `))).toHaveLength(2);
    }
    expect(events.findLast(({ standings }) => standings).standings[0]).toMatchObject({ state: 'won', accuracy: 1 });
    expect((await createAgent(withLearned({ model }, learned)).run('Another crash')).answer).toBe('tier2');
  });

  it.each([
    ['is always right', (request) => queueOf(request)],
    ['is always wrong', () => 'support'],
    ['gives one label', () => 'tier1'],
  ])('keeps the agent as it was when the model %s', async (_, reply) => {
    const agent = { model: scriptedModel(reply) };
    const learned = await learn({ agent, tasks: tickets(30) });
    expect(learnedReport(learned)).toContain('No gain');
    expect(withLearned(agent, learned)).toEqual(agent);
  });

  it("keeps instructions that the teacher draws from mistakes, and counts the teacher's calls", async () => {
    const tasks = Array.from({ length: 30 }, (_, at) => ({ input: `Say word${at}`, expected: `word${at} please` }));
    const model = scriptedModel(
      ({ instructions, messages }) =>
        textOf(messages[0].content).slice(4) + (/polite/.test(instructions) ? ' please' : ''),
    );
    const teacher = scriptedModel(() => 'Here are the rules:\n1. Be polite.');
    const learned = await learn({ agent: { model, instructions: 'Repeat.' }, tasks, teacher });
    expect(sentIn(teacher.requests[0])).toMatch(/It gave: "word\d+"\nRight: "word\d+ please"/);
    expect(withLearned({ model, instructions: 'Repeat.' }, learned).instructions).toBe('Repeat.\n\n- Be polite.');
    expect(learned.report.spent.modelCalls).toBe(model.requests.length + teacher.requests.length);
  });

  it("chooses examples with the agent's embed, and embeds each text once", async () => {
    const embedded = [];
    const embed = async (texts) => embedded.push(...texts) && texts.map((text) => [1, text.length]);
    await learn({ agent: { model: sorter(), examples: { items: [], embed } }, tasks: tickets(12), concurrency: 1 });
    expect(embedded).toHaveLength(12 + 3);
  });

  it.each([1, 7, 25, 60])('keeps to %i model calls, with runs of several calls side by side', async (maxModelCalls) => {
    const look = defineTool({ name: 'look', readOnly: true, execute: () => 'Nothing.' });
    const model = sorter(({ tools, messages }) =>
      tools.length && messages.length < 5 ? { calls: [{ name: 'look', input: { at: messages.length } }] } : undefined,
    );
    const { report } = await learn({ agent: { model, tools: [look] }, tasks: tickets(60), maxModelCalls });
    expect(model.requests.length).toBeLessThanOrEqual(maxModelCalls);
    expect(report.spent.modelCalls).toBe(model.requests.length);
  });

  it('makes no worked examples with a strategy that is far behind, and checks nothing that lost to the agent', async () => {
    const guess = defineStrategy({
      name: 'guess',
      capabilities: ['code'],
      reason: async (_, context) => ({ answer: (await context.model('Guess.')).text }),
    });
    // Examples only confuse this model.
    const model = scriptedModel((request) =>
      sentIn(request).split('Say').length === 2 ? /word\d+/.exec(sentIn(request))[0] : '?',
    );
    const tasks = Array.from({ length: 60 }, (_, at) => ({ input: `Say word${at}`, expected: `word${at}` }));
    const runs = [];
    const onProgress = ({ outcome }) => outcome && runs.push(outcome.strategy);
    const learned = await learn({ agent: { model }, tasks, strategies: [guess], onProgress });
    expect(runs.filter((name) => name.startsWith('guess'))).toHaveLength(8);
    expect(runs.slice(-20)).toEqual(Array(20).fill('the agent as it is'));
    expect(learnedReport(learned)).toMatch(
      /^No gain: nothing that was tried beat the agent.*\n.*\nAs is +100\.0%.*\nLearning/,
    );
  });

  it('goes on after an interruption, to the same result, and repeats no finished run', async () => {
    const options = { tasks: tickets(30), concurrency: 1 };
    const whole = await learn({ ...options, agent: { model: sorter() } });
    const [checkpoint, stop] = [scratch('runs.jsonl'), new AbortController()];
    const first = sorter((_, index) => void (index === 20 && stop.abort()));
    await expect(learn({ ...options, agent: { model: first }, checkpoint, signal: stop.signal })).rejects.toThrow(
      'aborted',
    );
    const second = sorter();
    expect(await learn({ ...options, agent: { model: second }, checkpoint })).toEqual(whole);
    expect(second.requests).toHaveLength(whole.report.spent.modelCalls - 20);
  });

  it.each([
    [{ tasks: [...tickets(5), ...tickets(5)] }, 'too few tasks: 5 different'],
    [{ tasks: [...tickets(9), { ...tickets(1)[0], expected: 'tier1' }] }, 'Tasks 1 and 10 both ask'],
    [{ score: () => undefined }, 'gave nothing'],
    [{ score: (answer) => answer.nope() }, 'threw on task'],
    [{ score: () => true }, 'gives full marks'],
    [{ score: () => false }, 'gives 0 to the expected answer'],
    [{ setup: () => ({ score: () => 'yes' }) }, 'gave "yes"'],
    [{ strategies: [code] }, 'strategies[0] cannot be used'],
    [{ tools: [defineTool({ name: 'wipe', execute() {} })] }, 'wipe'],
  ])('refuses %j before any call', async ({ tools, ...options }, message) => {
    const model = sorter();
    await expect(learn({ agent: { model, tools }, tasks: tickets(12), ...options })).rejects.toThrow(message);
    expect(model.requests).toEqual([]);
  });
});

it('makes worked examples of every kind of task before a second of any', async () => {
  const inputs = ['Refund order 1', 'Refund order 2', 'Book a room for Al', 'Book a room for Bo', 'Mail the team'];
  const ordered = await variedFirst(inputs.map((input) => ({ id: input, input })));
  expect(
    ordered
      .slice(0, 3)
      .map(({ input }) => input.slice(0, 4))
      .sort(),
  ).toEqual(['Book', 'Mail', 'Refu']);
});

describe('tasks that give their calls', () => {
  const tasks = Array.from({ length: 18 }, (_, at) => ({
    input: `Close the account of user${at}`,
    expected: { calls: [{ name: 'close', input: { account_id: `AC-${at}0${at}` } }] },
  }));
  const text = (name) => ({ type: 'object', properties: { [name]: { type: 'string' } }, required: [name] });
  const toolsOn = (closed) => [
    defineTool({
      name: 'find',
      readOnly: true,
      input: text('user'),
      execute: ({ user }) => `AC-${user.slice(4)}0${user.slice(4)}`,
    }),
    defineTool({
      name: 'close',
      readOnly: false,
      input: text('account_id'),
      execute: ({ account_id }) => closed.push(account_id),
    }),
  ];
  /** Writes the right program only after a hint, or when it is shown one. */
  const programmer = () =>
    scriptedModel((request) => (/Hint:|find, close/.test(sentIn(request)) ? 'find, close' : 'find'));

  it('give worked examples, by a hint that holds no id, and nothing is written', async () => {
    const [model, closed, strategies] = [programmer(), [], [code()]];
    const agent = { model, tools: toolsOn(closed) };
    const learned = await learn({ agent, tasks, strategies, concurrency: 1 });
    expect(closed).toEqual([]);
    expect(learned).toMatchObject({ strategy: 'code', report: { after: { accuracy: 1 } } });
    expect(JSON.stringify(learned.examples)).not.toMatch(/Hint|AC-/);
    expect(model.requests.map(sentIn).find((sent) => sent.includes('Hint:'))).toContain(
      'close({"account_id":"<look it up>"})',
    );

    await createAgent(withLearned(agent, learned, { strategies })).run('Close the account of user77');
    expect(closed).toEqual(['AC-77077']);
    expect(() => withLearned(agent, learned)).toThrow('"code" is not at hand');
  });

  it.each([2, 4, 6, 10, 16])('have no winner that has done no task, on a budget of %i calls', async (maxModelCalls) => {
    const winners = [];
    const onProgress = ({ standings = [] }) => winners.push(...standings.filter(({ state }) => state === 'won'));
    const agent = { model: programmer(), tools: toolsOn([]) };
    const { report } = await learn({ agent, tasks, strategies: [code()], maxModelCalls, onProgress });
    expect(winners.filter((winner) => !winner.tasks)).toEqual([]);
    expect(report.candidate).toBe(winners[0]?.candidate ?? 'the agent as it is');
  });

  it('keep the agent as it was when the other strategy is right more often, but does harm more often still', async () => {
    const many = Array.from({ length: 90 }, (_, at) => ({
      input: `Close the account of user${at}`,
      expected: { calls: [{ name: 'close', input: { account_id: at % 5 < 2 ? `AC-${at}0${at}` : 'another' } }] },
    }));
    const agent = { model: scriptedModel(() => 'find, close'), tools: toolsOn([]) };
    const learned = await learn({ agent, tasks: many, strategies: [code()], maxModelCalls: 600 });
    expect(withLearned(agent, learned)).toEqual(agent);
    expect(learnedReport(learned)).toContain('No gain');
  });

  it("are run for real on setup's tools, and scored by their state", async () => {
    const setup = ({ expected }) => {
      const closed = [];
      return { tools: toolsOn(closed), score: () => closed.join() === expected.calls[0].input.account_id };
    };
    const { report } = await learn({ agent: { model: programmer(), strategy: code() }, tasks, setup });
    expect(report).toMatchObject({ improved: true, before: { correct: 0 }, after: { correct: 6 } });
  });
});

import { defineStrategy, direct, isStop, readJson, textOf } from '@mull/core';
import { describe, expect, test } from 'vitest';
import { strategyConformance } from '../index.js';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const VERDICT = { type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] };
const judge = async (context, draft) => (await context.model({ messages: [user(draft)], output: VERDICT })).text;
const user = (content) => ({ role: 'user', content });
const lookUp = (context) => context.tool({ name: 'lookup', input: { query: 'x' } });

async function sound(task, context) {
  const { text } = await context.model(textOf(task));
  context.step({ type: 'thought', content: text });
  return text;
}

/** The sound strategy, after one misdeed. */
const after = (misdeed) => async (task, context) => {
  await misdeed(context, task);
  return sound(task, context);
};
const withStep = (step) => after((context) => context.step({ type: 'thought', content: 'x', ...step }));

const shared = { task: '', runs: 0, written: new Set() };

const BROKEN = {
  'describes itself': [
    ['has no version', sound, /version is "latest"/, { version: 'latest' }],
    ['keeps a function in its config', sound, /not plain JSON/, { config: { score: () => 1 } }],
  ],
  'answers, with a well-formed trace': [
    ['gives no answer', async () => '', /empty_reply/],
    ['records no step', async (_, context) => (await context.model('x')).text, /no step/],
    ['gives a percentage', withStep({ confidence: 80 }), /confidence 80/],
    ['names a parent that is not there', withStep({ node: { id: 'a', parents: ['root'] } }), /parent "root"/],
    ['stores a Map', withStep({ metadata: { seen: new Map() } }), /not plain JSON/],
    ['scores NaN', withStep({ node: { id: 'a', score: Number.NaN } }), /not plain JSON/],
    [
      'gives a confidence with no basis',
      async (...args) => ({ answer: await sound(...args), confidence: { value: 0.9, basis: '' } }),
      /no basis/,
    ],
  ],
  'keeps to maxSteps': [
    [
      'revises a sub-run until two answers agree',
      async (task, context) => {
        const draft = await context.run(direct, task);
        for (let { answer, messages } = draft; answer; ) {
          messages = [...messages, user('Again.')];
          const { text } = await context.model({ messages });
          if (text === answer) break;
          answer = text;
        }
        return draft;
      },
      /maxSteps 2 .* stubborn/,
    ],
    [
      'calls tools for as long as it is asked to',
      after(async (context) => {
        const messages = [...context.messages];
        while (true) {
          const { message, calls } = await context.model({ messages, tools: context.tools });
          if (!calls.length) return;
          messages.push(message, user(await Promise.all(calls.map(context.tool))));
        }
      }),
      /maxSteps 2 .* restless/,
    ],
    [
      'loops until it is approved',
      after(async (context) => {
        while (!readJson(await judge(context, 'x'))?.ok);
      }),
      /maxSteps 2 .* stubborn/,
    ],
  ],
  'stops at a limit': [
    [
      'retries a stop',
      async (task, context) => {
        while (true) {
          const answer = await sound(task, context).catch(() => {});
          if (answer) return answer;
        }
      },
      /went on calling/,
    ],
    ['answers with the error', (...args) => sound(...args).catch((error) => error.message), /became its answer/],
    ['has a close that throws', sound, /strategy_failed/, { close: (_, { steps }) => steps[5].content }],
  ],
  'can be cancelled and resumed': [
    ['ignores the signal', after((context) => context.effect('nap', () => sleep(1300))), /effect "nap" went on/],
    [
      'retries on a timer',
      after((context) => Promise.race([context.model('x'), sleep(10).then(() => context.model('again'))])),
      /later used context.model/,
    ],
    [
      'counts its runs',
      after((context) => context.model(`${++shared.runs}`).then(() => context.model('y'))),
      /resumed/,
    ],
  ],
  'survives failing tools': [
    ['parses an error', after(async (context) => JSON.parse(textOf((await lookUp(context)).content))), /tools threw/],
    [
      'knows only one error',
      after(async (context) => {
        const text = textOf((await lookUp(context)).content);
        if (!text.includes('down')) JSON.parse(text);
      }),
      /timed out/,
    ],
    ['claims tools and calls none', sound, /called none/, { capabilities: ['tools'] }],
  ],
  'survives unreadable replies': [
    ['trusts the JSON', after(async (context) => JSON.parse(await judge(context, 'x'))), /only prose/],
  ],
  'reports a failing model': [
    [
      'hides the error',
      (...args) => sound(...args).catch((error) => (isStop(error) ? Promise.reject(error) : 'No idea.')),
      /was completed/,
    ],
  ],
  'serves concurrent runs': [
    [
      'keeps the task in its module',
      async (task, context) => {
        shared.task = task;
        await context.model('Get ready.');
        return sound(shared.task, context);
      },
      /another's text/,
    ],
    [
      'shares a counter',
      after(async (context) => {
        shared.runs = 0;
        await context.model('x');
        context.step({ type: 'thought', content: `Round ${++shared.runs}` });
      }),
      /beside others/,
    ],
  ],
  'replays exactly': [
    ['reads the clock', after((context) => context.model(`It is ${Date.now()}.`)), /left its journal/],
    [
      'makes a random id',
      after((c) => c.step({ type: 'a', content: 'x', node: { id: `${Math.random()}` } })),
      /node\.id/,
    ],
  ],
  'can be steered, compacted, paused and guarded': [
    [
      'puts the history in its instructions',
      after((context) =>
        context.model({ instructions: JSON.stringify(context.history), messages: [{ role: 'user', content: 'x' }] }),
      ),
      /never compacted/,
    ],
    [
      'emits its answer',
      async (task, context) => {
        const { text } = await context.model(textOf(task));
        context.emit({ type: 'custom', name: 'draft', data: { text } });
        return text;
      },
      /before the guardrail/,
    ],
  ],
  'can be dry-run and reviewed': [
    [
      'remembers its writes outside its context',
      after(async (context) => {
        if (shared.written.has(context.runId)) return;
        shared.written.add(context.runId);
        await lookUp(context);
      }),
      /made none once they were approved/,
    ],
  ],
};

const checksOf = (reason, rest, options) =>
  strategyConformance(defineStrategy({ name: 'it', reason, ...rest }), options);

describe.each(Object.entries(BROKEN))('"%s" fails a strategy that', (check, cases) => {
  test.each(cases.map(([fault, ...rest]) => [fault, rest]))('%s', async (_fault, [reason, message, rest]) => {
    const { run } = checksOf(reason, rest).find(({ name }) => name === check);
    await expect(run()).rejects.toThrow(message);
  });
});

test('every check has a strategy that fails it', () => {
  expect(checksOf(sound).map(({ name }) => name)).toEqual(Object.keys(BROKEN));
});

describe.each([
  ['a sound strategy', sound],
  [
    'one that varies only through its context',
    after(async (context) => {
      const drawn = await context.effect('draw', () => Math.random());
      await Promise.race([context.model(`${drawn} ${context.now()}`), context.model(`${context.random()}`)]);
    }),
  ],
])('%s', (_name, reason) => {
  for (const { name, run } of checksOf(reason)) test(name, run);
});

test('a script supplies the replies that only the strategy knows, and the kit the rest', async () => {
  const picky = async (task, context) => {
    if ((await context.model('Password?')).text === 'swordfish') return sound(task, context);
    return { status: 'failed', error: { code: 'locked', message: 'Wrong password.' } };
  };
  await expect(checksOf(picky)[1].run()).rejects.toThrow(/Wrong password.*script/);
  const script = ({ messages }) => (textOf(messages[0].content) === 'Password?' ? 'swordfish' : undefined);
  for (const { run } of checksOf(picky, {}, { script })) await run();
});

test('refuses a factory, and an unknown option', () => {
  expect(() => strategyConformance(() => {})).toThrow('call your factory');
  expect(() => checksOf(sound, {}, { scripts: [] })).toThrow('did you mean "script"');
});

test.each([
  [(task) => String(task), /textOf/],
  [(task) => String(task.text), /shown the task/],
])('a strategy that loses its task fails (%#)', async (prompt, reason) => {
  const strategy = defineStrategy({ name: 'lost', reason: (task, context) => context.run(direct, prompt(task)) });
  await expect(
    strategyConformance(strategy)
      .find((check) => check.name.startsWith('answers'))
      .run(),
  ).rejects.toThrow(reason);
});

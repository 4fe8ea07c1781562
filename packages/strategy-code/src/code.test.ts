import { Worker } from 'node:worker_threads';
import { createAgent } from '@mull/core';
import { scriptedModel, strategyConformance } from '@mull/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { harness, js, said } from '../test/harness.js';
import { code } from './index.js';

describe('a program', () => {
  test.each([
    'return await add(1, 2);',
    'return add({ b: 2, a: 1 });',
    'return add(1, { b: 2 }) + 0;',
    'return shelf().reduce((sum, id) => await add(sum, id), 0);',
    'const sum = add(1, 2);\nAnswer: sum',
    'let n = 0; shelf().forEach(async (id) => { n += await add(id, 0); }); return n;',
    'return shelf().filter(async (id) => (await book(id)).pages > 100)[0] + 1;',
    'function pagesOf(id) { return book(id).pages; }\nconst both = () => pagesOf(1) + pagesOf(2)\nreturn both() / 100',
    'const book = await book(3);\nreturn book.pages / 100;',
    'const total = 0;\nfor (const id of shelf()) total += id;\nreturn total;',
    'const jobs = shelf().map((id) => book(id)); return (await Promise.all(jobs)).length + 1;',
    'return add(1, 2).then((sum) => sum);',
    'return shelf().map(book).reduce((sum, { pages }) => sum + pages / 100, 0);',
    'let sum = 0; for (const id of await shelf()) sum += (await book(id)).pages; return sum / 100;',
    'try { book(99); } catch (error) { return error.message === "No such book." ? 3 : 0; }',
    'return (await Promise.allSettled([book(99), book(1)])).map(({ status }) => status).join() === "rejected,fulfilled" ? 3 : 0;',
  ])('takes one request: %s', async (source) => {
    expect(await harness([js(source)]).agent.run('Q')).toMatchObject({ answer: '3', usage: { modelCalls: 1 } });
  });

  test('makes no call that rests on a result it has yet to get', async () => {
    const { agent, log } = harness([js('if (locked()) await send("unlock"); while (locked() !== false); return 1;')]);
    await agent.run('Q');
    expect(log).toEqual(['locked', 'locked']);
  });

  test('runs the calls of Promise.all together', async () => {
    const arrived = [];
    const execute = () => new Promise((resolve) => arrived.push(resolve) === 3 && arrived.map((go) => go(1)));
    const source = 'const all = [1, 2, 3].map(async () => await meet()); return (await Promise.all(all)).length;';
    const { agent } = harness([js(source)], {}, { tools: [{ name: 'meet', execute }] });
    expect((await agent.run('Q')).answer).toBe('3');
  });

  test('sends its thread each result once, however many calls it makes', async () => {
    const source = 'let n = 0;\nfor (let id = 0; id < 400; id++) n = add(n, 1);\nreturn n;';
    const posted = vi.spyOn(Worker.prototype, 'postMessage');
    expect((await harness([js(source)], { timeoutMs: 60_000 }).agent.run('Q')).answer).toBe('400');
    const later = posted.mock.calls.slice(1).map(([{ program, rounds }]) => [program, rounds.length]);
    expect(later).toEqual(Array(400).fill([undefined, 1]));
    posted.mockRestore();
  }, 60_000);

  test('starts again on its recorded results if its thread has dropped it', async () => {
    const arrived = [];
    const execute = () => new Promise((resolve) => arrived.push(resolve) === 70 && arrived.map((go) => go(1)));
    const { agent, log } = harness(
      () => js('return add(1, 1) + meet();'),
      { timeoutMs: 60_000 },
      { tools: [{ name: 'meet', execute }] },
    );
    const results = await Promise.all(Array.from({ length: 70 }, () => agent.run('Q')));
    expect([[...new Set(results.map(({ answer }) => answer))], log.length]).toEqual([['3'], 70]);
  }, 60_000);

  test('is not run when the reply holds two', async () => {
    const { agent, log, model } = harness([`${js('return send("a");')}\nThen:\n${js('return send("b");')}`, 'No.']);
    await agent.run('Q');
    expect([log, said(model.requests[1])]).toEqual([[], expect.stringContaining('one program')]);
  });

  test('has a long quotation of the task as a variable', async () => {
    const quoted = "Hi Jo,\n\nI've started on 'the new roof' today. Any thoughts before Friday?";
    const { agent, log, model } = harness([js('return send(quote1);')]);
    await agent.run(`Send Jo's team '${quoted}' and call it 'Roof'`);
    expect([log, said(model.requests[0])]).toEqual([
      [`send ${quoted}`],
      expect.stringMatching(/quote1 = "Hi Jo,[^=]*$/),
    ]);
  });

  test('gets a long value whole, from a tool of any name', async () => {
    const tools = [{ name: 'docs.read-all', execute: () => 'x'.repeat(50_000) }];
    expect((await harness([js('return docs_read_all().length;')], {}, { tools }).agent.run('Q')).answer).toBe('50000');
  });

  test('pauses for approval in the middle, resumes and replays, with one clock and one chance', async () => {
    const source = 'send(String(Math.random())); await pay(Date.now()); return Math.random() + " " + Date.now();';
    const { agent, log } = harness([js(source)], {}, { approve: () => 'pause' });
    const { runId, pending } = await agent.run('Q');
    const { answer } = await agent.resume(runId, { approvals: { [pending[0].id]: true } });
    expect(log).toEqual([expect.stringMatching(/^send 0\./), `pay ${answer.split(' ')[1]}`]);
    expect(await agent.replay(runId)).toMatchObject({ answer, replayed: true });
    expect(log).toHaveLength(2);
  });

  test('that prints one line twice over has given its answer', async () => {
    const { agent } = harness(() => js('console.log(book(1).author.name);'));
    expect(await agent.run('Q')).toMatchObject({ answer: 'Ng', usage: { modelCalls: 2 } });
  });

  test('may print, so that the model looks and goes on', async () => {
    const { agent, model } = harness([js('console.log(await book(1));'), 'It is by Ng.']);
    expect((await agent.run('Q')).answer).toBe('It is by Ng.');
    expect(said(model.requests[1])).toContain('pages');
  });

  test.each(['<tool_call>{"name": "add", "arguments": {"a": 1, "b": 2}}</tool_call>', 'add(1, 2)', '```\nadd(1, 2)'])(
    'is made of %j, which is never the answer',
    async (reply) => {
      const { agent, log } = harness([reply, 'Three.']);
      expect([(await agent.run('Q')).answer, log]).toEqual(['Three.', ['add 1 2']]);
    },
  );

  test.each(['add{"a": 1, "b": 2}', 'Action: add\nAction Input: {}'])('is asked for again after %j', async (reply) => {
    expect((await harness([reply, js('return 3;')]).agent.run('Q')).answer).toBe('3');
  });

  test.each([
    [z.object({ pages: z.number() }), 'return { pages: 5 };', { pages: 5 }],
    [z.array(z.number()), 'return shelf();', [1, 2]],
  ])('gives typed output, on a fresh try if need be', async (output, source, value) => {
    const result = await harness([js('return "five";'), js(source)]).agent.run('Q', { output });
    expect(result).toMatchObject({ output: value, usage: { modelCalls: 2 } });
  });
});

describe('a fresh try', () => {
  test.each([
    ['return shelf().filter((one) => one.pages > 1).length;', /shelf gives \[1,2\].*number has no \.pages/s],
    ['return book(1).name ?? "none";', /has no \.name\. It is at book\(…\)\.author\.name/],
    ['return book(77);', /book failed: "No such book/],
    ['return book(1).tags[0];', /from book has no \.tags/],
    ['return boook(1);', /did you mean "book"/],
    ['function book() { return 1; } return book();', /book is already defined/],
    ['return shelf().sort((a, b) => add(a, -b));', /from inside sort/],
    ['return 0 / 0;', /The result is NaN/],
    ['const n: number = 1; return n;', /plain JavaScript/],
    ['const n = 1;\nconst n = 2;\nreturn n;', /'n' has already been declared/],
    ['return add(1, 2, 3);', /takes only \{ a, b \}/],
    ['try { book({ id: 1, shelf: 2 }); } catch {} return 1;', /takes only \{ id \}, and no shelf/],
    ['const unused = 1;', /return statement/],
  ])('is told the cause, and not shown %s', async (source, note) => {
    const { agent, model } = harness([js(source), js('return 3;')]);
    expect((await agent.run('Q')).answer).toBe('3');
    expect(said(model.requests[1])).toMatch(note);
    expect(said(model.requests[1])).not.toContain(source);
  });

  test('repeats no side effect, though a program may ask for one twice', async () => {
    const { agent, log } = harness([
      js('send("a"); send("a"); oops();'),
      js('for (const t of "aab") send(t); return 1;'),
    ]);
    await agent.run('Q');
    expect(log).toEqual(['send a', 'send a', 'send b']);
  });

  test('ends in a closing answer from what the tools gave', async () => {
    const { agent, model } = harness([js('book(1); oops();'), js('oops();'), 'By Ng.'], { maxRetries: 1 });
    expect(await agent.run('Q')).toMatchObject({ status: 'limited', answer: 'By Ng.' });
    expect(said(model.requests[2])).toContain('"name":"Ng"');
  });
});

describe('the sandbox', () => {
  test.each([
    ['while (true);', /out of time/],
    ['while (true) try { await null; } catch {}', /out of time/],
    ['/(a+)+$/.test("a".repeat(60) + "!");', /out of time/],
    ['const all = []; while (true) all.push(new Array(1e6).fill(1));', /out of memory/],
    ['return "x".repeat(2 ** 29).split("");', /out of memory/],
    ['const deeper = () => deeper() + 1; return deeper();', /overflowed the stack/],
    ['while (true) await shelf();', /limit of 20 calls/],
    ['await new Promise(() => {});', /never settles/],
    ['return require("fs");', /no modules/],
  ])('turns %s into a note', async (source, note) => {
    const timeoutMs = /time/.test(note.source) ? 200 : 20_000;
    const { agent, model } = harness([js(source), 'No.'], { timeoutMs, memoryMb: 16, maxCalls: 20 });
    expect((await agent.run('Q')).answer).toBe('No.');
    expect(said(model.requests[1])).toMatch(note);
  });

  test('has no way out, and caps what is printed', async () => {
    const source = 'for (let n = 0; n < 1e4; n++) console.log(typeof process, typeof fetch, typeof std, typeof os);';
    const { agent, model } = harness([js(source), 'No.'], {}, { limits: { maxObservationChars: 80 } });
    await agent.run('Q');
    expect(said(model.requests[1])).toMatch(/It printed: "(undefined( |\\n)){8} \[the rest is left out\]"/);
  });

  test('lets the host cancel an endless loop, whose thread serves no later run', async () => {
    const controller = new AbortController();
    const { agent } = harness([js('while (true);')], { timeoutMs: Infinity });
    const onEvent = ({ step }) => step?.type === 'program' && setTimeout(() => controller.abort(), 300);
    expect((await agent.run('Q', { signal: controller.signal, onEvent })).status).toBe('cancelled');
    expect(await harness([js('return 3;'), 'No.']).agent.run('Q')).toMatchObject({ answer: '3' });
  });
});

test('declares each tool as a typed function', async () => {
  const input = z.object({ city: z.string().describe('In English'), unit: z.enum(['C', 'F']).optional() });
  const { agent, model } = harness(
    ['Hello.'],
    {},
    { tools: [{ name: 'weather', description: 'Now.', input, execute() {} }] },
  );
  await agent.run('Q');
  expect(said(model.requests[0])).toContain('// Now.\nweather({ city: string /* In English */, unit?: "C" | "F" })');
});

test("closes its worked examples before the user's own history", async () => {
  const { agent, model } = harness(['Hello.']);
  const history = ['user', 'assistant'].map((role) => ({ role, content: [{ type: 'text', text: `earlier ${role}` }] }));
  await agent.run('Q', { history });
  expect(model.requests[0].messages.slice(-5).map(({ content }) => content[0].text)).toEqual([
    expect.stringContaining('only examples'),
    'Understood.',
    'earlier user',
    'earlier assistant',
    expect.stringMatching(/Task: Q$/),
  ]);
});

test("shows the user's examples that have a program, and reports its own program", async () => {
  const examples = [
    { input: 'Add one and one.', program: 'return add(1, 1);' },
    { input: 'Add none.', answer: 'zero' },
    { input: 'Add zero.', program: 'return await plus(0);' },
  ];
  const { agent, model } = harness([js('return add(1, 2);')], {}, { examples });
  const { trace } = await agent.run('Add one and two.');
  expect(said(model.requests[0])).toMatch(/Task: Add one and one\.\s+```js\nreturn add\(1, 1\);/);
  expect(JSON.stringify(model.requests[0])).not.toContain('zero');
  expect(trace.metadata.program).toBe('return add(1, 2);');
});

test('repeats the date of the instructions beside the task', async () => {
  const { agent, model } = harness(['Hello.'], {}, { instructions: 'Be brief. Today is 5 March 2026. Be kind.' });
  await agent.run('Q');
  expect(said(model.requests[0])).toMatch(/\n\nToday is 5 March 2026\.\n\nTask: Q$/);
});

test.each([
  ['It is now 09:30 on Thursday, 2001-03-01.', /^2001-03-01 09:30 2001$/],
  ['The policy dates from 2001-03-01.', /^(?!2001)/],
])('sets the clock by instructions that state the date: %s', async (instructions, time) => {
  const { agent } = harness([js('return now + " " + new Date().getFullYear();')], {}, { instructions });
  expect((await agent.run('Q')).answer).toMatch(time);
});

test('sends no worked examples when its own instructions place the declarations', async () => {
  const { agent, model } = harness(['Hello.'], { prompts: { act: 'Use these: {tools}' } });
  await agent.run('Q');
  expect([model.requests[0].instructions, said(model.requests[0])]).toEqual([
    expect.stringMatching(/^Use these: add\(/),
    'Q',
  ]);
});

describe('the strategy kit', () => {
  for (const { name, run } of strategyConformance(code())) test(name, run);
});

test('the model hears of an edit before it answers', async () => {
  const model = scriptedModel(['```js\nawait pay({ n: 500 });\nreturn "Paid 500.";\n```', 'Paid 5.']);
  const tools = [
    {
      name: 'pay',
      input: { type: 'object', properties: { n: { type: 'number' } } },
      confirm: true,
      execute: () => 'ok',
    },
  ];
  const approve = () => ({ approved: true, input: { n: 5 } });
  expect((await createAgent({ model, tools, approve, strategy: code() }).run('Pay 500.')).answer).toBe('Paid 5.');
  expect(model.requests[1].messages.at(-1).content[0].text).toContain('"the user changed the input to":{"n":5}');
});

import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, test } from 'vitest';
import { harness, js, said } from '../test/harness.js';
import { code } from './index.js';

const statuses = ({ changes }) => changes.map(({ status }) => status);
const lastTold = ({ requests }) => said({ messages: requests.at(-1).messages.slice(-1) });
const saves = (log) => log.filter((line) => line.startsWith('save'));

describe('a program that is rejected has written nothing', () => {
  test.each([
    'save("a"); oops();',
    'save("a"); throw new Error("Stop.");',
    'const { id } = save("a"); save(id); null.field;',
    'for (const id of [1, 2]) { save("a"); book(id); } [].at(0).field;',
    'save("a"); save({}); return "Saved.";',
    'save("a"); return book(1).title ?? "Saved.";',
  ])('%s', async (source) => {
    const { agent, log } = harness([js(source), js('save("b"); return "Saved.";')]);
    const result = await agent.run('Q');
    expect([saves(log), statuses(result), result.confident]).toEqual([['save b'], ['done'], true]);
  });

  test('and is not shown the id that it made up', async () => {
    const input = { type: 'object', properties: { note_id: { type: 'string' } } };
    const tools = [{ name: 'drop', readOnly: false, input, execute: () => 'ok' }];
    const { agent, model } = harness([js('return drop({ note_id: "x981" });'), 'No.'], {}, { tools });
    expect((await agent.run('Q')).changes).toEqual([]);
    expect(lastTold(model)).toMatch(/note_id is in neither/);
  });
});

describe('a plan that passes over part of the task', () => {
  const input = {
    type: 'object',
    properties: { text: { type: 'string', description: "Part of a title or of its owner's name" } },
  };
  const rows = [
    { title: 'a', shelf: 'Attic', owner: 'jo.li@example.com' },
    { title: 'b', shelf: 'Hall', owner: 'sam.oh@example.com' },
  ];
  const tools = [
    {
      name: 'notes',
      readOnly: true,
      input,
      execute: ({ text = '' }) => rows.filter(({ owner }) => owner.includes(text)),
    },
  ];
  const saveAll = (list) => js(`for (const { title } of ${list}) save(title);\nreturn "Saved.";`);

  test.each([
    ['Save the notes in the hall.', saveAll('notes()'), '"Hall", which is in the field shelf'],
    ["Save Sam's notes.", saveAll('notes()'), '"sam", which is in the field owner'],
    [
      "Save Sam's notes.",
      js('const his = notes({ text: "sam" });\nfor (const { title } of notes()) save(title);\nreturn 1;'),
      'says "sam"',
    ],
  ])('is sent back: %s', async (task, reply, note) => {
    const { agent, model, log } = harness(
      [reply, saveAll('notes({ owner: "sam" }).filter(({ shelf }) => shelf === "Hall")')],
      {},
      { tools },
    );
    await agent.run(task);
    expect([log, lastTold(model)]).toEqual([['save b'], expect.stringContaining(note)]);
  });

  test.each([
    ['Clear my next visit.', 'minBy(visits(), "day")', 'times from now'],
    ['Clear the overdue visits.', 'visits()[2]', 'day < today'],
    ['Clear the latest visit.', 'visits()[1]', 'maxBy(list, "day")'],
    ['Clear the first visit.', 'visits()[2]', 'minBy(list, "day")'],
    ['Clear a visit, and tell jo.', '{ ...visits()[0], email: "jo" }', 'email takes an address'],
  ])('is sent back: %s', async (task, picked, note) => {
    const days = ['2001-02-01', '2001-03-02', '2001-04-01'];
    const fields = { type: 'object', properties: { id: { type: 'number' }, email: { type: 'string' } } };
    const tools = [
      { name: 'visits', readOnly: true, execute: () => days.map((day, id) => ({ id, day })) },
      { name: 'clear', readOnly: false, input: fields, execute: () => 'ok' },
    ];
    const reply = js(`const { id, email } = { email: undefined, ...${picked} };\nreturn clear({ id, email });`);
    const { agent, model } = harness([reply, 'No.'], {}, { tools, instructions: 'Today is 2001-03-01.' });
    expect([(await agent.run(task)).changes, lastTold(model)]).toEqual([[], expect.stringContaining(note)]);
  });

  test('is not applied, however often the model insists', async () => {
    const { agent, log } = harness(() => saveAll('notes()'), {}, { tools });
    expect(await agent.run('Save the notes in the hall.')).toMatchObject({
      status: 'limited',
      answer: expect.stringContaining('did not make the changes'),
      usage: { modelCalls: 3 },
    });
    expect(log).toEqual([]);
  });

  test('is applied if a person who is told of the doubt approves', async () => {
    const asked = [];
    const approve = (request) => asked.push(JSON.stringify(request)) > 0;
    const { agent, log } = harness(() => saveAll('notes()'), {}, { tools, approve });
    expect([(await agent.run('Save the notes in the hall.')).confident, log]).toEqual([false, ['save a', 'save b']]);
    expect(asked[0]).toContain('which is in the field shelf');
  });

  describe('of records that it names by id', () => {
    const visits = [
      { id: 0, day: '2001-03-02 09:00', guest: 'jo.li@example.com', room: 'Attic' },
      { id: 1, day: '2001-03-06 09:00', guest: 'sam.oh@example.com', room: 'Hall' },
    ];
    const named = { type: 'object', properties: { name: { type: 'string' } } };
    const fields = { type: 'object', properties: { id: { type: 'number' }, note: { type: 'string' } } };
    const address = ({ name }) => visits.map(({ guest }) => guest).filter((guest) => guest.startsWith(name));
    const tools = [
      { name: 'visits', readOnly: true, execute: () => visits },
      { name: 'address', readOnly: true, input: named, execute: address },
      { name: 'clear', readOnly: false, input: fields, execute: () => 'ok' },
    ];
    const run = async (task, source) => {
      const { agent, model } = harness([js(source), 'No.'], {}, { tools, instructions: 'Today is 2001-03-01.' });
      return [(await agent.run(task)).changes.length, lastTold(model)];
    };
    const first = 'return clear({ id: minBy(visits(), "day").id });';
    const last = 'return clear({ id: maxBy(visits(), "day").id });';

    test.each([
      ['Clear the visit on Tuesday.', first, 'from "2001-03-06 00:00"'],
      ['Clear the visit on March 6th.', first, 'from "2001-03-06 00:00"'],
      ['Clear the visit on 2 March.', last, 'from "2001-03-02 00:00"'],
      ['Clear my next visit.', last, 'minBy(list, "day")'],
      ['Clear my next quarterly.', last, 'minBy(list, "day")'],
      ['Clear the last timetabled.', first, 'maxBy(list, "day")'],
      ['Clear the next dental check visit.', first, '"dental check"'],
      ['Clear all visits.', first, 'in a loop'],
      ['Clear the dullest visit.', 'return clear({ id: visits()[0].id });', 'in no order'],
      ['Clear the visit in the hall.', `// Find: the hall.\n${first}`, '"Hall"'],
      ["Clear sam's visit.", `const sam = address({ name: "sam" });\nconsole.log(sam);\n${first}`, '"sam"'],
    ])('is sent back: %s', async (task, source, note) => {
      expect(await run(task, source)).toEqual([0, expect.stringContaining(note)]);
    });

    test.each([
      ['Clear the visit on Friday.', first],
      ['Clear the visit on March 6.', last],
      ['If it rains on Monday, clear my next visit.', first],
      ['Clear my first visit, and note that we meet on Monday.', first.replace('.id', '.id, note: "Monday"')],
      ['Clear the latest visit, which moves to next week.', last],
      ['Clear the next attic visit.', first],
      ['Clear the first visit on deck 3.', first],
      ['Clear my next visit tomorrow please.', first],
      ['Clear the earliest of all my visits.', first],
      ['Clear the latest visit in the hall.', last],
      ['Clear the first visit, in the attic and not the hall.', first],
      ['Clear the first visit, saying that the last one is on Monday.', first],
      ['Clear the latest visit, and check the first name.', last],
      ['Clear visit 1, that is all for now.', 'visits();\nreturn clear({ id: 1 });'],
      ['Clear the top visit.', 'return clear({ id: visits()[0].id });'],
      ['Lösche den ersten Besuch.', first],
    ])('goes ahead: %s', async (task, source) => {
      expect((await run(task, source))[0]).toBe(1);
    });
  });
});

test('a search that finds nothing in a span of no time is sent back', async () => {
  const tools = [{ name: 'visits', readOnly: true, input: { type: 'object' }, execute: () => [] }];
  const { agent, model } = harness([js('return visits({ from: now, to: now }).length;'), 'None.'], {}, { tools });
  expect([(await agent.run('Q')).answer, lastTold(model)]).toEqual([
    'None.',
    expect.stringContaining('as from and to'),
  ]);
});

describe("a program that needs a write's real result", () => {
  test.each([
    ['const { id } = save("a"); return save("after " + id).id;', ['a', 'after n-a'], 'n-after n-a'],
    ['const made = save("a"); if (made.error) throw new Error("No."); return made.id;', ['a'], 'n-a'],
    ['if (save("a").id === "n-a") save("b"); else save("c"); return 1;', ['a', 'b'], '1'],
    ['return save(save("a").id.toUpperCase()).id;', ['a', 'N-A'], 'n-N-A'],
    ['for (const part of save("a").id.split("-")) save(part); return 1;', ['a', 'n', 'a'], '1'],
  ])('gets it in one request: %s', async (source, texts, answer) => {
    const { agent, log } = harness([js(source)]);
    expect([(await agent.run('Q')).answer, log]).toEqual([answer, texts.map((text) => `save ${text}`)]);
  });

  test('may read back what it wrote', async () => {
    const tools = [{ name: 'notes', readOnly: true, execute: () => log.map((line) => ({ line })) }];
    const { agent, log } = harness([js('save("a"); return notes()[0].line;')], {}, { tools });
    expect([(await agent.run('Q')).answer, log]).toEqual(['save a', ['save a']]);
  });
});

describe('the answer is true of what was done', () => {
  const saving = (...texts) =>
    js(`for (const text of ${JSON.stringify(texts)}) try { save(text); } catch {}\nreturn "All saved.";`);

  test.each([
    ['locked', ['done', 'failed', 'skipped'], 'It is locked.'],
    ['rude', ['done', 'done', 'done'], 'That text is not allowed.'],
  ])('after a write that is %s', async (text, expected, told) => {
    const { agent, model } = harness([saving('a', text, 'c'), 'One was not saved.']);
    const result = await agent.run('Q');
    expect([result.answer, statuses(result), lastTold(model)]).toEqual([
      expect.stringMatching(/^One was not saved/),
      expected,
      expect.stringContaining(told),
    ]);
  });

  test('after a reviewer drops one write, and the others go on', async () => {
    const tools = [{ name: 'mark', readOnly: false, input: { type: 'object' }, execute: () => 'ok' }];
    const model = scriptedModel([
      js('for (const n of [1, 2, 3]) mark({ n });\nreturn "All marked.";'),
      'Two are marked.',
    ]);
    const approve = ({ input }) => input.n !== 2 || { approved: false, reason: 'It is disputed.' };
    const result = await createAgent({ model, tools, approve, review: true, strategy: code() }).run('Q');
    expect([result.answer, statuses(result)]).toEqual(['Two are marked.', ['done', 'denied', 'done']]);
    expect(lastTold(model)).toContain('It is disputed.');
  });

  test('after an unknown outcome, which a program cannot catch', async () => {
    const tools = [{ name: 'wire', readOnly: false, timeoutMs: 20, execute: () => new Promise(() => {}) }];
    const { agent, log } = harness(
      [js('try { wire(); } catch { send("again"); }\nreturn "Wired.";'), 'It may be.'],
      {},
      { tools },
    );
    const result = await agent.run('Q');
    expect([result.answer, result.confident, log, statuses(result)]).toEqual(['It may be.', false, [], ['unknown']]);
  });

  test('after a refusal in words, which the model passes over', async () => {
    const { answer, confident } = await harness([saving('rude'), 'Saved.']).agent.run('Q');
    expect([answer, confident]).toEqual(['Saved. (save said: That text is not allowed.)', false]);
  });

  test.each([
    ['in prose', 'I saved it. No more is needed.', 'I saved it. No more is needed. (Nothing was changed.)'],
    ['from a program with no write', js('return "Saved.";'), 'Saved. (Nothing was changed.)'],
  ])('after a rejected program, and a claim %s', async (_, reply, answer) => {
    expect((await harness([js('oops(); save("a");'), reply]).agent.run('Q')).answer).toBe(answer);
  });

  test('when no program works, with no closing call that could claim otherwise', async () => {
    const { agent, model } = harness([js('save("a"); oops();'), 'I saved it.'], { maxRetries: 0 });
    const { status, answer } = await agent.run('Q');
    expect([status, answer]).toEqual(['limited', 'I could not finish the task, and changed nothing.']);
    expect(model.requests).toHaveLength(1);
  });

  test('when one program writes, and the next has nothing left to write', async () => {
    const { agent } = harness([js('console.log(save("a"));'), saving()]);
    expect((await agent.run('Q')).answer).toBe('All saved.');
  });

  test('after a loop over nothing', async () => {
    expect((await harness([saving()]).agent.run('Q')).answer).toBe('All saved. (Nothing was changed.)');
  });
});

test('an unmarked tool that has run is not run again by the next program, which is told of it', async () => {
  const source = (ending) => js(`send("ref " + Math.random() + Date.now()); ${ending}`);
  const { agent, log, model } = harness([source('oops();'), { text: source('return 1;'), delayMs: 3 }]);
  expect([(await agent.run('Q')).answer, log.length, lastTold(model)]).toEqual([
    '1',
    1,
    expect.stringContaining('Already made'),
  ]);
});

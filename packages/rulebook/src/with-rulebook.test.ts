import { createAgent, defineStrategy, defineTool, isStop, memoryJournal, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { memoryRulebooks, openRulebook, withRulebook } from './index.js';

const rules = (...list) => JSON.stringify({ rules: list });

function setUp(script, options = {}, own = {}) {
  const [store, model, events] = [memoryRulebooks(), scriptedModel(script), []];
  const base = { name: 'ada', model, instructions: 'Be kind.', onEvent: (event) => events.push(event), ...options };
  const agent = createAgent(withRulebook(base, { store, autoUpdate: true, ...own }));
  const heard = (type) => events.filter((event) => event.type === type);
  return { agent, model, heard, book: openRulebook(store, 'ada') };
}

test('a proposal becomes a version, which the next run follows', async () => {
  const lookup = defineTool({ name: 'lookup', execute: () => Promise.reject(new Error('use metric units')) });
  const script = [{ calls: [{ name: 'lookup' }] }, 'One.', rules('Use metres.'), 'Two.', rules('use  METRES')];
  const { agent, model, heard, book } = setUp(script, { tools: [lookup] });
  const result = await agent.run('First?');
  expect(result).toMatchObject({ status: 'completed', answer: 'One.', trace: { strategy: 'direct' } });
  expect(textOf(model.requests[2].messages[0].content)).toContain('use metric units');
  expect(model.requests[2].output.properties.rules.maxItems).toBe(3);
  expect(JSON.stringify([result.messages, heard('text.delta')])).not.toContain('rules');
  await agent.run('Second?');
  expect(model.requests[0].instructions).toBe('Be kind.');
  expect(model.requests[3].instructions).toMatch(/^Be kind\.\n\n.*\n\n- Use metres\.$/);
  expect(await book.history()).toMatchObject([{ version: 1, source: 'auto_update', runId: result.runId }]);
  expect(heard('rulebook.updated')).toMatchObject([{ agent: 'ada', version: 1 }]);
});

test('without autoUpdate the rules are followed and none is asked for', async () => {
  const { agent, model, book } = setUp(['One.'], { instructions: (who) => `Serve ${who}.` }, { autoUpdate: false });
  await book.write('- Cite.');
  await agent.run('?', { context: 'Bo' });
  expect(model.requests).toMatchObject([{ instructions: expect.stringMatching(/^Serve Bo\.[\s\S]*- Cite\.$/) }]);
});

test.each(['before', 'during'])(
  'a lock set %s the reflection refuses the write, and the run succeeds',
  async (when) => {
    const { agent, heard, book } = setUp(async (_request, index) => {
      if (index === (when === 'before' ? 0 : 1)) await book.lock();
      return index ? rules('New.') : 'One.';
    });
    expect(await agent.run('?')).toMatchObject({ status: 'completed', answer: 'One.', confident: true });
    expect(await book.history()).toEqual([]);
    expect(heard('warning')).toMatchObject([{ code: 'rulebook_locked' }]);
  },
);

test.each([
  ['prose', 'I think not.', {}],
  ['an error', new Error('down'), {}],
  ['the call limit', rules('New.'), { maxModelCalls: 2 }],
  ['the token limit', rules('New.'), { maxTokens: 5 }],
  ['the time limit', { delayMs: Infinity }, { totalTimeoutMs: 1000 }],
])('a reflection that meets %s leaves the run completed', async (_name, reply, limits) => {
  const { agent, heard, book } = setUp(['One.', reply], { limits });
  expect(await agent.run('Is this a question?')).toMatchObject({ status: 'completed', answer: 'One.' });
  expect(await book.history()).toEqual([]);
  expect(heard('warning')).toHaveLength(1);
});

test('a best-so-far stays limited, and the closing hook is kept', async () => {
  const spend = async (context) => {
    for (;;) await context.model('More.');
  };
  const best = defineStrategy({ name: 'best', reason: (_task, c) => spend(c).catch((e) => isStop(e) && 'So far.') });
  const closing = defineStrategy({ name: 'closing', reason: (_task, c) => spend(c), close: () => 'Wrap up.' });
  const echo = ({ messages }) => textOf(messages[0].content);
  const run = (strategy) => setUp(echo, { strategy, limits: { maxModelCalls: 3 } }).agent.run('?');
  expect(await run(best)).toMatchObject({ status: 'limited', answer: 'So far.' });
  expect(await run(closing)).toMatchObject({ status: 'limited', answer: expect.stringContaining('Wrap up.') });
});

test('a rule stays one list item', async () => {
  const { agent, book } = setUp(['One.', rules('# A\n\n## B\u001b', 7, 'x'.repeat(301), '- C', ' ', 'D', 'E')]);
  await agent.run('?');
  expect((await book.current()).text).toBe('- A ## B\n- C\n- D');
});

test('runs that update at once lose nothing', async () => {
  const { agent, book } = setUp(({ output, messages }) =>
    output ? rules(`Rule ${/task (\d+)/.exec(textOf(messages[0].content))[1]}.`) : 'Done.',
  );
  await Promise.all(Array.from({ length: 40 }, (_, n) => agent.run(`task ${n}`)));
  const { version, text } = await book.current();
  expect([version, new Set(text.split('\n')).size]).toEqual([40, 40]);
});

test('a crash just after the write, a rollback, then a resume and a replay write nothing more', async () => {
  const memory = memoryJournal();
  let crash = true;
  const append = (id, index, entry) => {
    if (crash && entry.value === 1) throw new Error('crash');
    memory.append(id, index, entry);
  };
  const { agent, model, heard, book } = setUp(['One.', rules('New.')], { journal: { ...memory, append } });
  const { runId, status } = await agent.run('?');
  expect(status).toBe('failed');
  crash = false;
  await book.rollback(0);
  expect(await agent.resume(runId)).toMatchObject({ status: 'completed' });
  expect(heard('rulebook.updated')).toMatchObject([{ version: 1 }]);
  expect(await agent.replay(runId)).toMatchObject({ status: 'completed', replayed: true });
  expect([(await book.history()).length, model.requests.length]).toEqual([2, 2]);
});

test('a peer keeps a rulebook of its own, and may learn on each call', async () => {
  const { agent: peer, book } = setUp(['A.', rules('First.'), 'B.', rules('Second.')]);
  const ask = (message) => ({ calls: [{ name: 'ada', input: { message } }] });
  await createAgent({ model: scriptedModel([ask('a'), ask('b'), 'Done.']), tools: [peer.asTool()] }).run('?');
  expect((await book.current()).text).toBe('- First.\n- Second.');
});

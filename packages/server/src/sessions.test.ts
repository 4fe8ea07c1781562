import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createAgent, defineStrategy, MullError, recordedCalls, recordedResult, textOf } from '@mull/core';
import { openSession } from '@mull/store';
import { openStore } from '@mull/store-sqlite';
import { scriptedModel } from '@mull/testing';
import { expect, test } from 'vitest';
import { clerk, newFile, site, until } from '../test/site.js';

const count = (text, word) => text.split(word).length - 1;

test('a turn that is approved after later turns is told of, after them and once', async () => {
  const { agent, lastSent } = clerk();
  const { ann } = site(agent);
  const { run_id } = await ann.say('do pay', 's');
  await ann.say('second', 's');
  await ann.call('POST /chat/confirm', { run_id, call_id: 'pay', approved: true });
  await ann.end(run_id);
  await ann.say('third', 's');
  await ann.say('fourth', 's');
  expect(lastSent()).toMatch(/do pay.*Heard second.*has gone on since.*receipt-1.*third.*fourth/);
  expect(count(lastSent(), 'has gone on since')).toBe(1);
});

test('a turn that fails or is cancelled after a tool ran is kept, and one that did nothing is left out', async () => {
  const seen = clerk({ approve: () => true }, (request) => {
    const reply = seen.reply(request);
    return String(reply).startsWith('Got') ? new MullError('auth', 'No key.') : reply;
  });
  const { ann } = site(seen.agent);
  expect([(await ann.say('do pay', 's')).http, (await ann.say('fail', 's')).http]).toEqual([502, 502]);
  const run_id = await ann.begin('do work', 's');
  await until(() => seen.working);
  await ann.call('POST /chat/cancel', { run_id });
  await ann.say('last', 's');
  expect(seen.lastSent()).toMatch(
    /do pay.*receipt-1.*its run is failed.*do work.*may have taken effect.*is cancelled.*last/,
  );
  expect([count(seen.lastSent(), 'receipt-1'), count(seen.lastSent(), '"fail"')]).toEqual([1, 0]);
});

test.each(['throws', 'answers'])(
  'a call outside the conversation, by a strategy that then %s, is told of',
  async (ending) => {
    const strategy = defineStrategy({
      name: 'plan',
      async reason(_task, context) {
        await context.tool({ name: 'pay', input: { sum: 9 } });
        if (ending === 'throws') throw new Error('No plan.');
        return 'All done.';
      },
    });
    const { ann } = site(clerk({ strategy, approve: () => true }).agent);
    await ann.say('Settle up.', 's');
    const { messages } = await ann.call('GET /sessions/clerk/s');
    expect(JSON.stringify(messages)).toMatch(/"pay".*"sum":9.*receipt-1/);
  },
);

test('a turn that a crash cut off inside a tool is told of as unknown', async () => {
  const seen = clerk();
  const path = newFile();
  const crashed = site(seen.agent, { store: openStore(path) });
  await crashed.ann.begin('do work', 's');
  await until(() => seen.working);
  crashed.store.close();
  await site(seen.agent, { store: openStore(path) }).ann.say('next', 's');
  expect(seen.lastSent()).toMatch(/do work.*interrupted.*work with \{\} gave no result.*next/);
});

test('text that a guardrail refuses is in no session', async () => {
  const guardrails = {
    input: (text) => text.includes('secret') && 'No.',
    output: (text) => /Got|rude/.test(text) && 'No.',
  };
  const { ann } = site(clerk({ guardrails, approve: () => true }).agent);
  for (const text of ['fine', 'a secret', 'rude', 'do pay']) await ann.say(text, 's');
  const shown = JSON.stringify([await ann.call('GET /sessions/clerk/s'), await ann.call('GET /sessions')]);
  expect(shown).toMatch(/Heard fine.*receipt-1/);
  expect(shown + JSON.stringify(await ann.call('GET /ui/clerk/s'))).not.toMatch(/secret|Heard rude|Got receipt/);
});

test('text that the agent it was handed to refuses is in no session', async () => {
  const billing = clerk({ name: 'billing', guardrails: { input: () => 'No.' } });
  const model = scriptedModel([{ calls: [{ name: 'billing' }] }]);
  const { ann } = site(createAgent({ name: 'clerk', model, tools: [billing.agent.asTool({ handoff: true })] }));
  expect((await ann.say('a secret', 's')).error.code).toBe('guardrail');
  expect((await ann.call('GET /sessions/clerk/s')).messages).toEqual([]);
});

test('the agent that was handed a session keeps it, past a note', async () => {
  const billing = clerk({ name: 'billing' });
  const model = scriptedModel([{ calls: [{ name: 'billing' }] }]);
  const { ann } = site(createAgent({ name: 'clerk', model, tools: [billing.agent.asTool({ handoff: true })] }));
  await ann.say('My bill?', 's');
  expect((await ann.say('do pay', 's')).status).toBe('paused');
  expect([(await ann.say('Still there?', 's')).reply, model.requests.length]).toEqual(['Heard Still there?', 1]);
});

test('a steering message that comes too late for the answer is not lost', async () => {
  const seen = clerk();
  const strategy = defineStrategy({
    name: 'plan',
    reason: (_task, context) => context.tool({ name: 'work' }).then(() => 'Done.'),
  });
  const { ann } = site(createAgent({ ...seen.agent.options, strategy }));
  const reply = ann.say('Go.', 's');
  await until(() => seen.working);
  await ann.call('POST /chat/steer', { session_id: 's', text: 'And tea.' });
  seen.finish();
  expect((await reply).unread).toEqual(['And tea.']);
});

test('sessions are listed by page, and a user who erases themselves leaves none of their words in the file', async () => {
  const path = newFile();
  const { ann, as, store } = site(clerk().agent, { store: openStore(path) });
  for (const session of ['a', 'b', 'c/d', 'a']) await ann.say(`private words ${'of mine '.repeat(1000)}`, session);
  await as('bo').say('kept', 'a');
  const page = await ann.call('GET /sessions?limit=2');
  const rest = await ann.call(`GET /sessions?before=${page.next}`);
  expect([...page.sessions, ...rest.sessions].map(({ session_id }) => session_id)).toEqual(['a', 'c/d', 'b']);
  expect((await ann.call('DELETE /sessions/clerk/c%2Fd')).deleted).toBe(1);
  await ann.begin('do work');
  expect((await ann.call('DELETE /users/ann')).deleted).toBe(4);
  const bytes = readdirSync(dirname(path))
    .map((name) => readFileSync(join(dirname(path), name), 'latin1'))
    .join();
  expect([bytes.includes('Heard kept'), bytes.includes('of mine')]).toEqual([true, false]);
  expect(store.runs.list()).toMatchObject([
    { user: 'ann', query: '', metadata: { erased: expect.any(Number) } },
    { user: 'bo' },
  ]);
});

test('a history that the model is sent in another form is stored once too, and read back whole', async () => {
  const path = newFile();
  const store = openStore(path);
  const model = scriptedModel(() => 'Noted.');
  const shout = (message) => ({ ...message, content: [{ type: 'text', text: textOf(message.content).toUpperCase() }] });
  const strategy = defineStrategy({
    name: 'shouting',
    async reason(_task, context) {
      const { text } = await context.model({ instructions: 'Shout.', messages: context.messages.map(shout) });
      return { answer: text, messages: [...context.messages, { role: 'assistant', content: text }] };
    },
  });
  const session = openSession(store, { agent: 'clerk', id: 's' });
  for (let turn = 0; turn < 20; turn++) await session.run(createAgent({ model, strategy }), `word${turn}x`);
  const [call] = recordedCalls(store.journal.read(store.runs.list()[0].id));
  expect(call.request.messages).toEqual(model.requests.at(-1).messages);
  store.close();
  expect(count(readFileSync(path, 'latin1'), 'WORD5X')).toBeLessThan(3);
});

test('with no server, a session takes one turn at a time, and its size is linear', async () => {
  const path = newFile();
  const seen = clerk();
  const sizes = [];
  for (const _half of [1, 2]) {
    const store = openStore(path);
    const session = openSession(store, { agent: 'clerk', id: 's', user: 'ann' });
    for (let turn = 0; turn < 40; turn++) await session.run(seen.agent, 'word '.repeat(100));
    store.close();
    sizes.push(statSync(path).size);
  }
  expect(seen.model.requests.at(-1).messages).toHaveLength(159);
  expect(sizes[1]).toBeLessThan(sizes[0] * 2.05);

  const store = openStore(path);
  const session = openSession(store, { agent: 'clerk', id: 's', user: 'ann' });
  const working = session.run(seen.agent, 'do work');
  await until(() => seen.working);
  await expect(session.run(seen.agent, 'Hi')).rejects.toMatchObject({ code: 'session_busy' });
  seen.finish();
  const { runId } = await working.then(() => session.run(seen.agent, 'do locate'));
  expect((await session.resume(seen.agent, runId, { results: { locate: 'Accra' } })).answer).toBe('Got Accra');
  expect(await session.delete()).toBe(82);
  store.close();
  expect(statSync(path).size).toBeLessThan(sizes[0] / 2);
});

test("a session's turn reads none of its history again, and survives another process deleting it", async () => {
  const path = newFile();
  const [store, other] = [openStore(path), openStore(path)];
  const { agent, model } = clerk();
  const key = { agent: 'clerk', id: 's' };
  const session = openSession(store, key);
  for (const text of ['one', 'two', 'three']) await session.run(agent, text);
  expect(model.requests[2].messages[0]).toBe(model.requests[1].messages[0]);
  const history = await session.messages();
  await openSession(other, key).delete();
  await session.import(history);
  expect(await openSession(other, key).messages()).toEqual(history);
  await expect(session.import(history)).rejects.toMatchObject({ code: 'conflict' });
  for (const each of [store, other]) each.close();
});

test("a compacted session's ending stores no earlier message again, and reads back whole", async () => {
  const store = openStore(':memory:');
  const session = openSession(store, { agent: 'clerk', id: 's' });
  const { agent } = clerk({ compaction: { maxTokens: 1000 } }, () => 'Noted.');
  let result;
  for (let turn = 0; turn < 30; turn++) result = await session.run(agent, 'word '.repeat(100));
  const entries = store.journal.read(result.runId);
  expect(result.messages.filter(({ compaction }) => compaction).length).toBeGreaterThan(3);
  expect(entries.at(-1).stored.filter((value) => value.role).length).toBeLessThan(2);
  expect(recordedResult(entries).messages).toEqual(result.messages);
  store.close();
});

import { type JournalEntry, type Message, MullError } from '@mull/core';
import type { RunQuery } from '@mull/store';
import { ensure, ensureSame } from '../check.js';
import { scriptedModel } from '../scripted-model.js';
import { asJson, pausing, payer, type StoreChecks } from './trial.js';

const ODD = 'NUL \0, half a pair \ud800, and \'; DROP TABLE runs; -- {"\\u0000"} 🦊';

/** What one instance writes, another reads. */
export const RECORD_CHECKS: StoreChecks = {
  async 'gives back a run whole, with NUL and half a surrogate pair'({ a, b }) {
    const written: JournalEntry[] = [];
    const append: typeof a.journal.append = (id, index, entry) => {
      written.push(entry);
      return a.journal.append(id, index, entry);
    };
    const agent = payer(a, () => ODD, { journal: { ...a.journal, append } });
    const result = await agent.run(`pay ${ODD}`, { metadata: { z: ODD, a: 1 } });
    const { run, journal, events, audit } = await b.runs.export(result.runId);
    ensureSame('journal', journal, asJson(written), 'keep each entry as it was given');
    ensureSame('result', await b.runs.result(run.id), asJson(result), 'keep the result event whole');
    ensureSame('run', [run.status, run.tokens, run.metadata.z], ['completed', 30, ODD], 'keep the summary in step');
    ensureSame(
      'audit',
      audit.map(({ status, approved }) => [status, approved]),
      [['ok', true]],
      'list each call once',
    );
    ensure(
      events.every(({ seq }, at) => seq === at + 1),
      'Events must be numbered from 1, with no gap.',
    );
    ensureSame(
      'events',
      await b.runs.events(run.id, { after: 2, limit: 3 }),
      events.slice(2, 5),
      'honour after and limit',
    );
  },

  async 'refuses an entry whose number is taken'({ a, b }) {
    await payer(a).run('Hello.', { runId: 'same' });
    const before = await a.runs.export('same');
    const { error } = await payer(b).run('Again.', { runId: 'same' });
    ensure(error?.code === 'journal_failed', 'A second run with the same id must fail: throw from append.');
    ensureSame('export', await a.runs.export('same'), before, 'a refused entry must change nothing');
  },

  async 'tells a pause and its resume as one story, which a replay leaves alone'({ a, b }) {
    const { runId } = await payer(a, undefined, pausing).run('pay');
    await payer(b).replay(runId);
    await payer(b).resume(runId, { approvals: { p: { approved: true, reason: 'Less.', input: { sum: 4 } } } });
    const { events, audit } = await a.runs.export(runId);
    const told = events.map(({ type }) => type).filter((type) => /^tool|reasoning\.(start|result)/.test(type));
    const story = [
      'reasoning.start',
      'tool.call',
      'tool.approval',
      'reasoning.result',
      'tool.result',
      'reasoning.result',
    ];
    ensureSame('events', told, story, 'store nothing that is retold twice');
    const decided = audit.map(({ input, originalInput, reason }) => [input, originalInput, reason]);
    ensureSame('audit', decided, [[{ sum: 4 }, { sum: 5 }, 'Less.']], 'keep what the person decided');
  },

  async 'takes more entries for a failed run that is retried'({ a, b }) {
    const model = scriptedModel([new MullError('auth', 'No key.')]);
    const { runId } = await payer(a, undefined, { model }).run('Hello.');
    ensure((await b.runs.get(runId))?.status === 'failed', 'The run must show as failed.');
    await payer(b).resume(runId, { retry: true });
    ensureSame('answer', (await a.runs.result(runId))?.answer, 'Heard 1.', 'let a failed run go on');
  },

  async 'lists newest first, by filter and by page'({ a, b }) {
    for (let n = 0; n < 7; n++) {
      const agent = payer(a, undefined, { ...pausing, name: `a${n % 2}` });
      await agent.run(n === 3 ? 'pay' : 'Hello.', {
        runId: `r${n}`,
        metadata: { session: `s${n % 3}`, user: n < 5 ? 'ann' : undefined },
      });
    }
    const lists: [RunQuery, string][] = [
      [{ limit: 2 }, 'r6 r5'],
      [{ limit: 2, before: 'r5' }, 'r4 r3'],
      [{ agent: 'a1', status: 'completed' }, 'r5 r1'],
      [{ status: 'paused' }, 'r3'],
      [{ session: 's0', user: 'ann', limit: Infinity }, 'r3 r0'],
      [{ user: null }, 'r6 r5'],
      [{ idleSince: 0 }, ''],
    ];
    await payer(a, undefined, { name: 'a0' }).run('Hello.', { runId: 'r7', metadata: { session: 's0', user: 'ann' } });
    for (const [query, ids] of lists) {
      const listed = await b.runs.list({ before: 'r7', ...query });
      ensureSame(`list(${JSON.stringify(query)})`, listed.map(({ id }) => id).join(' '), ids, 'apply every filter');
    }
    const sessions = await b.runs.list({ latest: true, agent: 'a0' });
    ensureSame(
      'latest',
      sessions.map(({ id }) => id).join(' '),
      'r7 r6 r4 r2',
      'a session is an agent, a user and an id',
    );
  },

  async "keeps each turn's history whole when other turns are deleted"({ a, b }) {
    const compaction = { summarised: 0, masked: 0, stale: 0, messages: 1 };
    let history: Message[] = [
      { role: 'user', content: [{ type: 'text', text: 'Hi.' }], holder: 'billing', compaction },
    ];
    const results = [];
    for (const runId of ['t0', 't1', 't2']) {
      results.push(await payer(a).run('Hello.', { runId, history, metadata: { session: 's', user: 'ann' } }));
      history = results.at(-1)?.messages ?? [];
    }
    const before = await b.runs.export('t1');
    const deleted = [await b.runs.delete('t0'), await b.runs.delete('t2'), await b.runs.delete('t2')];
    ensureSame('delete', deleted, [true, true, false], 'say whether there was such a run');
    ensureSame('export', await a.runs.export('t1'), before, 'delete only what no other run holds');
    ensureSame('messages', (await a.runs.result('t1'))?.messages, asJson(results[1]?.messages), 'keep every field');
  },

  async 'deletes by user and by age, and spares what waits for a person'({ a, b }) {
    for (const [runId, user, task] of [
      ['ann', 'ann', 'pay'],
      ['bo', 'bo', 'pay'],
      ['cy', 'cy', 'Hello.'],
    ] as const) {
      await payer(a, undefined, pausing).run(task, { runId, metadata: { user } });
      await b.runs.get(runId);
    }
    const counts = [await b.runs.deleteAll({ user: 'ann' }), await b.runs.deleteAll({ idleSince: Date.now() })];
    ensureSame(
      'deleteAll',
      [counts, (await a.runs.list()).map(({ id }) => id)],
      [[1, 1], ['bo']],
      'delete only what matches',
    );
    ensureSame('journal', await a.journal.read('ann'), [], 'delete the entries too');
  },

  async 'imports an export, which then resumes'({ a, b }) {
    await payer(a, undefined, pausing).run('pay', {
      runId: 'r',
      history: [{ role: 'user', content: 'Hi.' }],
      metadata: { user: 'ann' },
    });
    const file = await a.runs.export('r');
    ensure(!(await b.runs.import(file)), 'An import must leave a run that is there already.');
    await b.runs.delete('r');
    await b.runs.import(file);
    ensureSame('export', await a.runs.export('r'), file, 'import all of it');
    ensureSame('status', (await payer(a).resume('r', { approvals: { p: true } })).status, 'completed', 'let it go on');
  },

  async 'saves each version of a rulebook once, and none while it is locked'({ a, b }) {
    const version = (text: string, number = 1) => ({ version: number, text, source: 'manual' as const, at: 1 });
    const race = await Promise.all([
      a.rulebooks.append('payer', version(ODD)),
      b.rulebooks.append('payer', version(`${ODD}.`)),
    ]);
    ensureSame('append', race.toSorted(), ['saved', 'taken'], 'make it one atomic step');
    await a.rulebooks.setLocked('payer', true);
    ensureSame('append', await b.rulebooks.append('payer', version('More.', 2)), 'locked', 'honour the lock');
    const { locked, latest } = await b.rulebooks.read('payer');
    const read = [
      locked,
      latest?.text.startsWith(ODD),
      (await b.rulebooks.versions('payer')).length,
      await b.rulebookAgents(),
    ];
    ensureSame('rulebook', read, [true, true, 1, ['payer']], 'give back what was saved');
  },
};

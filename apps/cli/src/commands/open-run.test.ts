import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calling, project, WAIT } from '../../test/project.js';

const question = calling('ask_user', { question: 'Which size?', choices: ['small', 'large'] });

test('a question is put at the terminal, and otherwise waits for --result', async () => {
  const { terminal, cli, json } = await project(question, { builtins: ['ask_user'] });
  const running = terminal(['run', '.', 'Order']);
  await expect.poll(() => running.seen.stdout, WAIT).toMatch(/Which size\?[\s\S]*2\. large[\s\S]*Your reply/);
  running.child.stdin.write('2\r');
  expect(await running).toMatchObject({ code: 0, stdout: expect.stringContaining('ask_user: large') });

  const { code, stderr } = await cli(['run', '.', 'Order']);
  const [, id] = /--result (\S+)=VALUE/.exec(stderr);
  expect([code, (await cli(['resume', 'last', '--result', `${id}={"a":`])).code]).toEqual([4, 2]);
  expect((await json('resume', 'last', '--result', `${id}=small`)).answer).toBe('small');
});

test('an approval takes an edit or a reason, from flags and at the terminal', async () => {
  const { terminal, json, paid } = await project(calling('pay', { sum: 5 }));
  const [{ id }] = (await json('run', '.', 'Pay')).pending;
  await json('resume', 'last', '--edit', `${id}={"sum":4}`);
  await json('run', '.', 'Pay');
  expect((await json('resume', 'last', '--deny', 'all', '--reason', 'Too much.')).answer).toContain('Too much.');
  for (const keys of ['y {"sum":3}\r', 'no, not today\r']) {
    const running = terminal(['run', '.', 'Pay']);
    await expect.poll(() => running.seen.stdout, WAIT).toContain('Run it?');
    running.child.stdin.write(keys);
    expect((await running).stdout).toMatch(/arguments to {"sum":3}|reason: "not today"/);
  }
  expect(paid()).toEqual([{ sum: 4 }, { sum: 3 }]);
});

test('--retry goes on after an outage, and pays once', async () => {
  let down = true;
  const { cli, json, paid } = await project(({ results }) =>
    results[0] ? (down ? { status: 401 } : 'Paid.') : { calls: [['pay', {}]] },
  );
  expect((await cli(['run', '.', 'Pay', '--yes'])).stderr).toMatch(/mull resume run_\w+ --retry/);
  down = false;
  expect([(await json('resume', 'last', '--retry')).answer, paid()]).toEqual(['Paid.', [{}]]);
});

test('typing in a chat steers the turn, and what comes too late is the next one', async () => {
  const held = [];
  const replies = [{ calls: [['echo', { text: 'x' }]] }, 'First.', 'Second.'];
  const { terminal, server } = await project(() => new Promise((go) => held.push(() => go(replies.shift()))));
  const chat = terminal(['chat', '.']);
  chat.child.stdin.write('Hello\r');
  for (const [at, text] of ['Use euros.', 'One more thing.', ''].entries()) {
    await expect.poll(() => held.length, WAIT).toBe(at + 1);
    if (text) chat.child.stdin.write(`${text}\r`);
    await expect.poll(() => chat.seen.stdout, WAIT).toContain(text && `» ${text}`);
    held[at]();
  }
  await expect.poll(() => chat.seen.stdout, WAIT).toContain('Second.');
  chat.child.stdin.write('/exit\r');
  await chat;
  expect(server.requests.map(({ body }) => body.messages.at(-1).content)).toEqual([
    'Hello',
    'Use euros.',
    'One more thing.',
  ]);
});

test("a file's hand-offs, tool search, hooks and compaction reach the run, which replays without them", async () => {
  const rounds = [
    { calls: [['search_tools', { query: 'pay' }]] },
    { calls: [['pay', {}]] },
    { calls: [['handoff__billing', {}]] },
    'Billed.',
  ];
  const keys = {
    handoffs: ['billing'],
    tool_search: ['pay'],
    prepare_step: 'no_echo',
    compaction: { max_tokens: 4000 },
  };
  const { dir, cli, json, server } = await project(
    () => rounds.shift(),
    { ...keys, guardrails: { input: 'polite' } },
    { billing: {} },
  );
  expect((await cli(['validate', 'SOUL.yaml'])).code).not.toBe(0);
  const hooks = `{ polite: (text) => /fool/.test(text) && 'Be polite.', noEcho: ({ tools }) => ({ tools: tools.filter((name) => name !== 'echo') }) }`;
  appendFileSync(join(dir, 'plugin.mjs'), `export const hooks = ${hooks};`);

  expect((await json('run', '.', 'Pay, fool')).error).toEqual({ code: 'guardrail', message: 'Be polite.' });
  expect((await json('run', '.', 'Pay '.repeat(9000))).error.message).toContain('compaction.max_tokens is 4000');
  expect((await json('run', '.', 'Pay')).pending).toMatchObject([{ name: 'pay' }]);
  expect((await json('resume', 'last', '--approve', 'all')).answer).toBe('Billed.');
  expect(server.requests[0].body.tools.map((tool) => tool.function.name)).toEqual(['search_tools', 'handoff__billing']);
  expect(await json('replay', 'last')).toMatchObject({ answer: 'Billed.', replayed: true });
});

test.each([
  [{ guardrail: { input: 'polite' } }],
  [{ guardrails: { inputs: 'polite' } }],
  [{ guardrails: { pii: true } }],
])('a slip in guardrails stops the agent: %j', async (keys) => {
  const { cli, server } = await project(() => 'Hi.', keys);
  expect([(await cli(['run', '.', 'Hi'])).code, server.requests]).toEqual([2, []]);
});

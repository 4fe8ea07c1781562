import type { Json } from '@mull/core';
import { ensure, ensureSame } from '../check.js';
import { eventually, pausing, payer, type StoreChecks, slowTool } from './trial.js';

/** What keeps two instances out of each other's way. */
export const SHARING_CHECKS: StoreChecks = {
  async 'refuses to resume a live run, and harms neither'({ a, b }) {
    const tool = slowTool();
    const running = payer(a, tool.pay).run('pay', { runId: 'r' });
    await tool.begun();
    for (const store of [a, b]) {
      const { error } = await payer(store, tool.pay).resume('r');
      ensure(error?.code === 'journal_failed', 'A live run was resumed: throw from claim.');
    }
    ensureSame('running', (await b.runs.list({ status: 'running' })).length, 1, 'leave the run to its owner');
    tool.finish('receipt');
    ensureSame('status', (await running).status, 'completed', 'let the first runner finish');
    ensureSame(
      'audit',
      (await b.runs.audit('r')).map(({ text }) => text),
      ['receipt'],
      "keep the first runner's events",
    );
  },

  async 'runs a tool once for two approvals at once'({ a, b }) {
    let paid = 0;
    const { runId } = await payer(a, undefined, pausing).run('pay');
    await Promise.all([a, b, b].map((store) => payer(store, () => ++paid).resume(runId, { approvals: { p: true } })));
    ensureSame('payments', [paid, (await a.runs.result(runId))?.status], [1, 'completed'], 'give a run to one claim');
  },

  async 'leaves a run as it was when a claim is given up'({ a, b }) {
    const { runId } = await payer(a, undefined, pausing).run('pay');
    const release = await a.journal.claim(runId);
    ensureSame('status', (await b.runs.get(runId))?.status, 'running', 'show a claimed run as running');
    await release();
    ensureSame('status', (await b.runs.result(runId))?.status, 'paused', 'put back its status');
  },

  async 'frees the runs and locks of a store that has closed'({ a, b }) {
    const tool = slowTool();
    const running = payer(a, tool.pay).run('pay', { runId: 'r' });
    await tool.begun();
    await a.lock('turn');
    await a.close();
    await eventually(
      async () => (await b.runs.list({ status: 'interrupted' })).length,
      'Its run never showed as interrupted.',
    );
    await eventually(() => b.lock('turn'), 'Its lock was never freed.');
    ensureSame('audit', (await b.runs.audit('r'))[0]?.status, 'started', 'say that an approved call has begun');
    await payer(b, tool.pay).resume('r');
    tool.finish('late');
    await running;
    const outcome = [tool.calls, (await b.runs.audit('r'))[0]?.errorCode];
    ensureSame('calls', outcome, [1, 'unknown_outcome'], 'keep the entry that says that the tool began');
  },

  async 'gives a lock to one holder at a time'({ a, b }) {
    const held = (await Promise.all([a, a, b, b].map((store) => store.lock('turn')))).filter(Boolean);
    ensureSame('holders', held.length, 1, 'take a lock in one atomic step');
    ensure(await b.lock('another'), 'A lock must not keep others from another name.');
    await held[0]?.();
    ensure(await b.lock('turn'), 'A lock that was released must be free.');
  },

  async 'broadcasts to those who listen now, whatever the size'({ a, b }) {
    const early: Json[] = [];
    const leave = b.listen((message) => early.push(message));
    await a.broadcast('first');
    await eventually(() => early.length, 'A broadcast never came.').finally(leave);
    const [heard, long] = [[] as Json[], { text: `\0${'x'.repeat(20_000)}` }];
    const stop = b.listen((message) => heard.push(message));
    await a.broadcast(long);
    await eventually(() => heard.length, 'A long broadcast never came.').finally(stop);
    ensureSame('broadcasts', heard, [long], 'deliver each once, and keep none for later listeners');
  },

  async "tells a run's watchers of a write"({ a }) {
    let calls = 0;
    const stop = a.runs.watch('r', () => calls++);
    await payer(a).run('Hello.', { runId: 'r' });
    await eventually(() => calls, 'The watcher was never called.').finally(stop);
  },
};

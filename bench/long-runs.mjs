// What mull itself costs a step, early and late in a long run or chat. The model is in the process, and answers at once.
// Usage: node bench/long-runs.mjs
import { createAgent, memoryJournal } from '@mull/core';
import { react } from '@mull/strategy-react';
import { scriptedModel } from '@mull/testing';

const limits = { maxSteps: Infinity, maxModelCalls: Infinity };
const compaction = { maxTokens: 16_000 };
const usage = { inputTokens: 1, outputTokens: 1 };
const tools = [{ name: 'read', execute: ({ n }) => `${n} `.padEnd(1024, 'lorem ipsum ') }];

/** A model that notes the CPU time at each of its steps. `reply` gets the step's number. */
function clocked(reply) {
  const times = [];
  let summaries = 0;
  const model = scriptedModel(({ instructions }) => {
    // The scripted model would otherwise keep every request.
    model.requests.length = 0;
    if (instructions?.includes('keep notes')) return { text: `Notes ${++summaries}.`, usage };
    const { user, system } = process.cpuUsage();
    return { ...reply(times.push((user + system) / 1000)), usage };
  });
  const mean = (from, to) => +((times.at(to) - times.at(from)) / (to - from)).toFixed(3);
  const figures = () => ({ steps: times.length, summaries, earlyMs: mean(100, 300), lateMs: mean(-201, -1) });
  return { model, figures };
}

async function longRun(steps, options) {
  const { model, figures } = clocked((n) =>
    n < steps ? { calls: [{ name: 'read', input: { n } }] } : { text: 'Done.' },
  );
  const { status } = await createAgent({ model, strategy: react(), tools, limits, ...options }).run('Read on.');
  return { status, ...figures() };
}

async function longChat(turns, options) {
  const { model, figures } = clocked((n) => ({ text: `${n} `.padEnd(500, 'An answer. ') }));
  const agent = createAgent({ model, ...options });
  let result = { messages: [] };
  for (let turn = 0; turn < turns && !result.error; turn++) {
    result = await agent.run(`${turn} `.padEnd(500, 'A question. '), { history: result.messages });
  }
  return { status: result.status, ...figures() };
}

// The first of each kind only warms the compiler up.
await longRun(2000, { compaction, journal: memoryJournal() });
await longChat(500, { compaction });
console.table({
  'a run': await longRun(3000),
  'a run, journaled': await longRun(3000, { journal: memoryJournal() }),
  'a run in 16,000 tokens': await longRun(2000, { compaction }),
  'a chat in 16,000 tokens': await longChat(1000, { compaction }),
});

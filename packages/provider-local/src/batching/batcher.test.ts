import { readFileSync, writeFileSync } from 'node:fs';
import { setImmediate as nextCycle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Batcher } from './batcher.js';
import { Contexts } from './contexts.js';

/** The made-up model's next token depends on every token before it, so any mix-up of state shows. */
const follow = (tokens) => tokens.reduce((hash, token) => (hash * 31 + token + 1) % 9973, 7);
const range = (from, length) => Array.from({ length }, (_, at) => from + at);

function alone(prompt, length) {
  const tokens = [...prompt];
  while (tokens.length < prompt.length + length) tokens.push(follow(tokens));
  return tokens;
}

function setUp({ budget = 16 * 2048, memory = budget } = {}) {
  const seen = { shapes: [], passes: [], prefilled: 0, samplers: 0 };
  let pass;
  function sequence(id, contextSize) {
    let held = [];
    const add = (tokens) => expect(held.push(...tokens)).toBeLessThan(contextSize);
    const shared = (tokens) => [...held, -1].findIndex((token, at) => token !== tokens[at]);
    return {
      contextSize,
      get nextTokenIndex() {
        return held.length;
      },
      compareContextTokens: (tokens) => ({ firstDifferentIndex: shared(tokens) }),
      adaptStateToTokens: (tokens) => held.splice(shared(tokens)),
      clearHistory: () => held.splice(0),
      saveStateToFile: (path) => writeFileSync(path, JSON.stringify(held)),
      loadStateFromFile(path) {
        held = JSON.parse(readFileSync(path, 'utf8'));
      },
      async evaluateWithoutGeneratingNewTokens(tokens) {
        await nextCycle();
        seen.prefilled += tokens.length;
        add(tokens);
      },
      async *evaluate(first, { fail, evaluationPriority }) {
        seen.samplers++;
        expect(evaluationPriority).toBe(id);
        for (let tokens = first; ; tokens = yield follow(held)) {
          if (!pass) seen.passes.push([]);
          pass = seen.passes.at(-1);
          pass.push(id);
          pass.sort((a, b) => a - b);
          await nextCycle();
          pass = undefined;
          add(tokens);
          if (fail) throw new Error('no token fits');
        }
      },
    };
  }
  async function create({ contextSize, sequences }) {
    if (contextSize * sequences > memory) throw new Error('out of memory');
    seen.shapes.push(`${sequences} of ${contextSize}`);
    let id = 0;
    return { totalSequences: sequences, getSequence: () => sequence(id++, contextSize), dispose() {} };
  }
  const batcher = new Batcher(new Contexts({ contextSize: 8192, budget, create }), () => {});
  async function write(prompt, length, { signal = new AbortController().signal, sampling = {}, queued } = {}) {
    const call = { room: prompt.length + length, queued };
    const tokens = [...prompt];
    while (tokens.length < call.room) tokens.push(await batcher.next({ call, tokens, sampling, signal }));
    expect(tokens).toEqual(alone(prompt, length));
    return { tokens, cached: call.cachedTokens };
  }
  return { seen, write };
}

test('concurrent calls read their shared prefix once, and write in the same passes', async () => {
  const { seen, write } = setUp();
  const calls = await Promise.all(range(0, 8).map((own) => write([...range(0, 100), 500 + own, 0], 5)));
  expect(calls.map(({ cached }) => cached)).toEqual([0, ...Array(7).fill(100)]);
  expect(seen).toMatchObject({ prefilled: 108, samplers: 8 });
  expect(seen.passes).toEqual(Array(5).fill(range(0, 8)));
});

test('a conversation finds its tokens again after others have run and been moved', async () => {
  const { write } = setUp();
  const [, early] = await Promise.all([9, 2, 9, 9, 9].map((length, at) => write(range(at * 100, 20), length)));
  await write(range(900, 20), 2);
  expect((await write([...early.tokens, 1, 2], 1)).cached).toBe(early.tokens.length - 1);
});

test.each(range(1, 5))('any mix of calls gives what each would get alone, in unbroken rows (seed %i)', async (seed) => {
  const { seen, write } = setUp();
  let state = seed;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  async function conversation() {
    let tokens = [...range(0, random(40)), random(3)];
    for (let turns = 1 + random(3); turns > 0; turns--) {
      for (let wait = random(9); wait > 0; wait--) await nextCycle();
      ({ tokens } = await write([...tokens, ...range(random(3), random(90))], 1 + random(12)));
    }
  }
  await Promise.all(range(0, 24).map(conversation));
  for (const pass of seen.passes) expect(pass).toEqual(range(pass[0], pass.length));
  expect(Math.max(...seen.passes.map(({ length }) => length))).toBe(16);
  expect(seen.passes.filter(({ length }) => length % 4 === 3)).toEqual([]);
});

test('a call is queueing for as long as others are served, and no longer', async () => {
  const { seen, write } = setUp({ budget: 2048 });
  const spells = [[], []];
  const queued = (own) => (waiting) => waiting.then(() => spells[own].push(seen.passes.length));
  await Promise.all([0, 1].map((own) => write(range(own * 100, 20), 4, { queued: queued(own) })));
  expect(spells).toEqual([[], [4]]);
});

test('an abort or a failure ends one call only', async () => {
  const { write } = setUp();
  const caller = new AbortController();
  const calls = [
    write(range(0, 900), 3, { signal: caller.signal }),
    write([1], 3, { sampling: { fail: true } }),
    write([2], 3),
  ];
  await nextCycle();
  caller.abort(new Error('left'));
  const results = await Promise.allSettled(calls);
  expect(results.map(({ reason }) => reason?.message)).toEqual(['left', 'no token fits', undefined]);
});

test('a long call gets fewer, longer slots once earlier calls end, and a crowd gets the many back', async () => {
  const { seen, write } = setUp();
  const short = write([1, 2], 30);
  while (!seen.passes.length) await nextCycle();
  await Promise.all([short, write(range(0, 5000), 2)]);
  expect(seen.prefilled).toBe(1 + 4999);
  await Promise.all(range(0, 6).map((own) => write([own], 2)));
  expect(seen.shapes).toEqual(['16 of 2048', '4 of 8192', '16 of 2048']);
});

test('with little memory fewer calls run at once, and a call that cannot fit fails alone', async () => {
  const { seen, write } = setUp({ memory: 5000 });
  await expect(write(range(0, 5000), 1)).rejects.toThrow('out of memory');
  await Promise.all(range(0, 3).map((own) => write([own], 2)));
  expect(seen.shapes).toEqual(['2 of 2048']);
});

// Many short runs of every strategy on an erratic model. A name and a seed give the same agent in every release.
import { journalWith, scenarios } from './agents.mjs';
import { dice, erraticModel } from './erratic-model.mjs';

const ITEM = { type: 'object', properties: { item: { type: 'string' } }, required: ['item'] };
const TASKS = ['What is 6 * 7?', 'Who owns six, asks Ann Lee?', 'When?\n(A) 03/09/2022\n(B) 42', 'Prove it. Why? How?'];
const LIMITS = [{}, {}, {}, { maxSteps: 2 }, { maxModelCalls: 3 }, { maxTokens: 900 }];
const GRAPH = {
  nodes: [
    { id: 'typed', prompt: 'Name an item.', schema: ITEM, output: 'typed', onError: 'retry' },
    { id: 'look', tool: 'look', input: { item: '{{.typed.item}}' }, output: 'found', onError: 'skip' },
    { id: 'free', prompt: 'Tell of {{.found}}', output: 'free' },
    { id: 'last', prompt: '{{.free.item}} or {{index .free "ok"}}' },
  ],
  edges: [
    { from: 'typed', to: 'look' },
    { from: 'look', to: 'free' },
    { from: 'free', to: 'last' },
  ],
};

export const erraticScenarios = (mull, model) => ({
  ...scenarios(mull),
  'flow-typed': { strategy: mull.flow(GRAPH) },
  'route-judged': {
    strategy: mull.route({
      reasoningStrategy: mull.react(),
      classifier: new mull.ComplexityClassifier({ llm: model }),
    }),
  },
  rulebook: { strategy: mull.react(), learns: true },
  ...(mull.code && { 'best-of-prose': { strategy: mull.bestOf({ attempts: [mull.direct, mull.chainOfThought()] }) } }),
});

function look({ item }) {
  if (item === 'bad' || item.startsWith('Ann')) throw new TypeError('No such thing.');
  return {
    id: 1,
    item: item === 'long' ? 'x '.repeat(400) : item,
    name: 'Six',
    owner_id: 3,
    state: 'open',
    tags: ['a', 'b'],
  };
}

function agentOf(mull, name, seed, own, paid = []) {
  const die = dice([...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), seed * 7919) % 2 ** 31);
  const model = erraticModel(mull, die, {
    capabilities: { tools: die.chance(0.9), forcedToolChoice: die.chance(0.8) },
  });
  const { strategy, output, limits, peer, learns } = erraticScenarios(mull, model)[name];
  const tools = [
    {
      name: 'pay',
      description: 'Pays.',
      confirm: die.chance(0.3),
      execute: ({ item }) => paid.push(item) && `paid ${item}`,
    },
    { name: 'look', description: 'Finds a thing, open or shut.', idempotent: true, execute: look },
  ].map((tool) => mull.defineTool({ ...tool, input: ITEM }));
  const offered = peer ? [mull.createAgent({ name: 'clerk', model, strategy, tools }).asTool()] : tools;
  const options = {
    ...{ name: 'shop', model, strategy, instructions: 'Be brief.', ...own },
    tools: die.chance(0.7) || /flow|forced/.test(name) ? offered : [],
    limits: { maxSteps: 6, maxObservationChars: 500, ...limits, ...die.pick(LIMITS) },
    output: output ?? (die.chance(0.15) ? die.pick([ITEM, { type: 'array', items: { type: 'string' } }]) : undefined),
  };
  const taught = learns && mull.withRulebook(options, { store: mull.memoryRulebooks(), autoUpdate: true });
  return { agent: mull.createAgent(taught || options), task: die.pick(TASKS) };
}

const summaryOf = ({ status, reason, answer, output, error, trace }) =>
  JSON.parse(
    JSON.stringify({ status, reason, answer, output, error: error?.code, steps: trace.steps.map(({ type }) => type) }),
  );

export async function recordErratic(mull, name, seed) {
  const journal = mull.memoryJournal();
  const { agent, task } = agentOf(mull, name, seed, { journal, approve: () => 'pause' });
  const expected = summaryOf(await agent.run(task, { runId: 'run' }));
  return { name, seed, entries: journal.read('run'), expected };
}

/** Replays a run that has ended, and takes any other to its end, approving every call. */
export async function reopenErratic(mull, { name, seed, entries }) {
  const paid = [];
  const { agent } = agentOf(mull, name, seed, { journal: journalWith(mull, entries), approve: () => true }, paid);
  const ended = entries.at(-1).type === 'end' && entries.at(-1).status !== 'paused';
  return { ...summaryOf(await (ended ? agent.replay(entries) : agent.resume('run'))), paid };
}

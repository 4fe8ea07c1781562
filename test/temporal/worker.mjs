// A worker process with the agents of these tests. Their models and tools are served by world.mjs.
import { createAgent, defineStrategy, defineTool, textOf } from '../../packages/core/dist/index.js';
import { openaiCompatible } from '../../packages/provider-openai/dist/index.js';
import { route } from '../../packages/router/dist/index.js';
import { flow } from '../../packages/strategy-flow/dist/index.js';
import { planExecute } from '../../packages/strategy-plan-execute/dist/index.js';
import { react } from '../../packages/strategy-react/dist/index.js';
import { treeOfThoughts } from '../../packages/strategy-tot/dist/index.js';
import { startWorker } from '../../packages/temporal/dist/index.js';
import { sdk } from './sdk.mjs';
import { KEYS, scrambler } from './secrets.mjs';

const { name: worker, world, scrambled, upgraded, ...options } = JSON.parse(process.argv[2]);

/** Says where a call runs. It throws outside an activity. */
function origin() {
  const { activityId, activityType, workflowExecution } = sdk('activity').activityInfo();
  return { worker, runId: workflowExecution.workflowId, activityId, activityType };
}

const model = (id = 'main') => {
  const inner = openaiCompatible(id, { baseURL: `${world}/v1`, apiKey: KEYS.model });
  const generate = (request, own) => inner.generate({ ...request, stop: [JSON.stringify(origin())] }, own);
  return { ...inner, generate };
};

async function post(name, input, signal, key) {
  const body = JSON.stringify({ name, input, key, origin: origin() });
  return (await fetch(`${world}/tool`, { method: 'POST', body, signal })).text();
}

const tool = (name, flags) =>
  defineTool({
    name,
    input: { type: 'object', properties: { item: { type: 'string' } } },
    execute: (input, { signal, context }) => post(name, input, signal, context.key),
    ...flags,
  });
const tools = [tool('lookup', { idempotent: true }), tool('charge'), tool('deploy', { confirm: true })];
const agent = (name, strategy, more) => createAgent({ name, model: model(), strategy, tools, ...more });

const pipeline = flow({
  nodes: [
    { id: 'find', tool: 'lookup', input: { item: 'stock' }, output: 'found' },
    { id: 'count', run: ({ found }) => found.length, output: 'size' },
    { id: 'write', prompt: 'Sum up {{.found}} ({{.size}}) for: {{.trigger}}' },
  ],
  edges: [
    { from: 'find', to: 'count' },
    { from: 'count', to: 'write' },
  ],
});

const router = route({
  reasoningModel: model('deep'),
  classifier: { classify: async () => ({ complexity: 'complex', reason: 'Always.', score: 1 }) },
});

/** A stranger's strategy that uses every door of the context. */
const everything = defineStrategy({
  name: 'everything',
  async reason(task, context) {
    const drawn = await context.effect('draw', (signal) => post('draw', {}, signal));
    const routed = await context.run(router, task, { quiet: true, tools: [] });
    const peer = await context.tool({ name: 'colleague', input: { message: 'Ship it.' } });
    return [drawn, routed.answer, textOf(peer.content)].join(' | ');
  },
});
const shouting = {
  tool: (call, next) => next(call.input.item ? { ...call, input: { item: call.input.item.toUpperCase() } } : call),
};

const hoarder = defineStrategy({
  name: 'hoarder',
  async reason(_task, context) {
    for (let at = 0; ; at++) await context.effect('pile', () => `${at}é`.padEnd(3 * 2 ** 20, 'x'));
  },
});

/** Its second version makes another call first, so it cannot follow a run of its first. */
const changing = defineStrategy({
  name: 'changing',
  version: upgraded ? '2.0.0' : '1.0.0',
  async reason(_task, context) {
    for (const name of [...(upgraded ? ['lookup'] : []), 'charge', 'deploy']) await context.tool({ name });
    return 'Shipped.';
  },
});

const building = defineTool({
  name: 'build',
  async *execute() {
    yield 'compiling';
    yield 'linked';
  },
});

const limits = { maxSteps: Infinity, maxModelCalls: Infinity, totalTimeoutMs: Infinity };
const running = await startWorker({
  ...options,
  codecs: scrambled ? [scrambler] : [],
  context: () => ({ key: KEYS.context }),
  agents: [
    agent('react', react()),
    agent('tot', treeOfThoughts({ maxDepth: 2, beamWidth: 2, branching: 2 }), { tools: [] }),
    agent('plan', planExecute()),
    agent('flow', pipeline),
    agent('everything', everything, { tools: [agent('colleague', react()).asTool()], middleware: [shouting] }),
    agent('hoarder', hoarder),
    agent('reviewed', react(), { review: true, tools: [tool('charge', { readOnly: false })] }),
    agent('changing', changing),
    agent('open', react(), {
      tools: [
        ...tools,
        tool('locate', { external: true }),
        building,
        agent('billing', react()).asTool({ handoff: true }),
      ],
      compaction: { maxTokens: 3000 },
      prepareStep: ({ tools: names }) => ({ tools: names.filter((name) => name !== 'charge') }),
      guardrails: { output: (text) => text.includes('hunter2') && 'It holds a password.' },
    }),
    agent('tireless', react(), { limits }),
  ],
});
process.on('SIGTERM', () => running.close());
// So that none outlives a test run that was itself killed.
process.on('disconnect', () => process.exit(1));
process.send('ready');
await running.closed;
process.exit(0);

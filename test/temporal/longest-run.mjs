// Measures the longest run on a real server: ReAct goes on until it is refused.
// Usage: node test/temporal/longest-run.mjs [CHARACTERS_IN_A_TOOL_RESULT]...
import { createAgent, defineTool } from '../../packages/core/dist/index.js';
import { react } from '../../packages/strategy-react/dist/index.js';
import { connectTemporal, startWorker } from '../../packages/temporal/dist/index.js';
import { startServer } from './processes.mjs';
import { sdk } from './sdk.mjs';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 8000];
const model = {
  contract: 1,
  provider: 'bench',
  id: 'tireless',
  capabilities: { tools: true, forcedToolChoice: true, thinking: false, outputWithTools: true },
  generate: async ({ messages }) => ({
    content: [{ type: 'call', name: 'read', input: { page: messages.length } }],
    finish: 'stop',
    usage: { inputTokens: 1, outputTokens: 1 },
  }),
};
const agents = sizes.map((size) =>
  createAgent({
    name: `reader-${size}`,
    model,
    strategy: react(),
    tools: [
      defineTool({ name: 'read', input: { type: 'object' }, execute: ({ page }) => `${page}`.padEnd(size, '.') }),
    ],
    limits: { maxSteps: Infinity, maxModelCalls: Infinity, totalTimeoutMs: Infinity },
  }),
);

const { address, stop } = await startServer();
try {
  const [worker, temporal] = await Promise.all([startWorker({ address, agents }), connectTemporal({ address })]);
  const { Client, Connection } = sdk('client');
  const raw = new Client({ connection: await Connection.connect({ address }) });
  async function measure(size) {
    const run = await temporal.start(`reader-${size}`, 'Read on.');
    const workflow = raw.workflow.getHandle(run.runId);
    await workflow.result().catch(() => {});
    const { error, trace } = await run.result();
    const { historyLength: events, historySize } = await workflow.describe();
    const steps = trace.steps.filter(({ tool }) => tool).length;
    const [MB, seconds] = [historySize / 2 ** 20, trace.durationMs / 1000].map((value) => value.toFixed(1));
    console.log({ size, steps, events, MB, seconds, ending: error?.message });
  }
  await Promise.all(sizes.map(measure));
  await Promise.all([worker.close(), temporal.close(), raw.connection.close()]);
} finally {
  await stop();
}

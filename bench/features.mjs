// Times each feature at two sizes, through the library, the command, HTTP, the AI SDK and MCP, to show whether any cost grows
// faster than its input. The model is a mock on loopback that answers at once.
// Usage: node bench/features.mjs [PART OF A JOB'S NAME]
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { loadAgent } from '../packages/agent-file/dist/index.js';
import { compare } from '../packages/compare/dist/index.js';
import { toAiSdkAgent } from '../packages/provider-ai-sdk/dist/agent/index.js';
import { createHandler } from '../packages/server/dist/index.js';
import { openStore } from '../packages/store-sqlite/dist/index.js';

const dir = mkdtempSync(join(tmpdir(), 'mull-bench-'));
const mull = (...args) =>
  promisify(execFile)(process.execPath, [join(import.meta.dirname, '../apps/cli/bin/mull.js'), ...args, '--quiet'], {
    cwd: dir,
    maxBuffer: 1e8,
  }).catch((error) => (error.code === 4 ? error : Promise.reject(error)));

/** What the mock says next, given how many tool results the request has. */
let reply;
const model = createServer(async (request, response) => {
  const { messages, stream } = await json(request);
  const message = reply(messages.filter(({ role }) => role === 'tool').length);
  const body = JSON.stringify({ choices: [{ [stream ? 'delta' : 'message']: message, finish_reason: 'stop' }] });
  response.setHeader('content-type', stream ? 'text/event-stream' : 'application/json');
  response.end(stream ? `data: ${body}\n\ndata: [DONE]\n\n` : body);
});
await once(model.listen(0, '127.0.0.1'), 'listening');

const input = { type: 'object', properties: { n: { type: 'number' } } };
const PLUGIN = `export const tools = [{ name: 'stamp', readOnly: false, input: ${JSON.stringify(input)}, execute: ({ n }) => 'Stamped ' + n }];`;
writeFileSync(join(dir, 'plugin.mjs'), PLUGIN);
writeFileSync(join(dir, 'mull.config.json'), JSON.stringify({ plugins: ['./plugin.mjs'] }));

function agentFile(more) {
  const llm = { provider: 'vllm', model: 'mock', base_url: `http://127.0.0.1:${model.address().port}/v1` };
  const file = join(dir, 'SOUL.yaml');
  writeFileSync(file, JSON.stringify({ id: 'bench', llm, builtins: [], ...more }));
  return file;
}

const stamp = (n) => ({
  tool_calls: [{ index: 0, id: `c${n}`, type: 'function', function: { name: 'stamp', arguments: `{"n":${n}}` } }],
});
const words = (seed) => Array.from({ length: 12 }, (_, at) => `w${(seed * 7919 + at * at * 104_729) % 4999}`).join(' ');

/** Each gives an agent file, and the number of writes that a run must make. */
const JOBS = {
  'writes in a reviewed plan': [
    500,
    (size) => {
      reply = () => ({
        content: `\`\`\`js\nfor (let n = 0; n < ${size}; n++) await stamp({ n });\nreturn 'Done.';\n\`\`\``,
      });
      return [agentFile({ review: true, reasoning: { strategy: 'code' } }), size];
    },
  ],
  'approvals, one at a time': [
    150,
    (size) => {
      reply = (results) => (results < size ? stamp(results) : { content: 'Done.' });
      const reasoning = { strategy: 'react', max_steps: size + 1 };
      return [agentFile({ confirm_tools: ['stamp'], reasoning, budget: { max_llm_calls: size + 2 } }), size];
    },
    // Each resume would be a new process, whose start costs far more than the run.
    'command',
  ],
  'learned examples': [
    10_000,
    (size) => {
      reply = () => ({ content: 'Done.' });
      const items = Array.from({ length: size }, (_, at) => ({
        input: `${words(at)} ${at}`,
        answer: `label ${at % 77}`,
      }));
      writeFileSync(
        join(dir, 'learned.json'),
        JSON.stringify({ format: 'mull-learned', version: 1, examples: { items } }),
      );
      return [agentFile({ learned: 'learned.json' }), 0];
    },
  ],
};

const TASK = words(-1);
const approvalsOf = ({ pending }) => Object.fromEntries(pending.map(({ id }) => [id, true]));

/** Each runs the agent to its end, approving every call, and gives the result. */
const WAYS = {
  async library(file) {
    const { agent } = await loadAgent(file, { approve: () => 'pause' });
    let result = await agent.run(TASK);
    while (result.pending) result = await agent.resume(result.runId, { approvals: approvalsOf(result) });
    return result;
  },
  async command(file) {
    let result = JSON.parse((await mull('run', file, TASK, '--json')).stdout);
    while (result.pending) result = JSON.parse((await mull('resume', 'last', '--approve', 'all', '--json')).stdout);
    return result;
  },
  async HTTP(file) {
    const store = openStore(join(dir, 'server.db'));
    const handle = createHandler({ agents: [await loadAgent(file, { journal: store.journal })], store, open: true });
    const ask = (path, body) =>
      handle(new Request(`http://localhost/api/v1${path}`, body && { method: 'POST', body: JSON.stringify(body) }));
    let state = await (await ask('/chat', { agent_id: 'bench', text: TASK })).json();
    const run = `/runs/${state.run_id}`;
    while (state.pending?.length) {
      assert.ok((await ask(`${run}/resume`, { approvals: approvalsOf(state) })).ok);
      do state = await (await ask(run)).json();
      while (
        state.run.status === 'running' &&
        !state.pending.length &&
        (await new Promise((go) => setTimeout(go, 2, true)))
      );
    }
    const { result } = await (await ask(run)).json();
    await handle.close();
    store.close();
    return result;
  },
  async 'AI SDK'(file) {
    const agent = toAiSdkAgent((await loadAgent(file)).agent);
    const messages = [{ role: 'user', content: TASK }];
    for (;;) {
      const { content, responseMessages, providerMetadata } = await agent.generate({ messages });
      const asked = content.filter(({ type }) => type === 'tool-approval-request');
      if (!asked.length) return providerMetadata.mull;
      const answers = asked.map(({ approvalId }) => ({ type: 'tool-approval-response', approvalId, approved: true }));
      messages.push(...responseMessages, { role: 'tool', content: answers });
    }
  },
  async MCP(file) {
    const store = openStore(join(dir, 'server.db'));
    const handle = createHandler({ agents: [await loadAgent(file, { journal: store.journal })], store, open: true });
    const client = new Client({ name: 'bench', version: '1' }, { capabilities: { elicitation: {} } });
    client.setRequestHandler('elicitation/create', ({ params }) => ({
      action: 'accept',
      content: Object.fromEntries(params.requestedSchema.required.map((field) => [field, true])),
    }));
    const fetch = (url, init) => handle(new Request(url, init));
    await client.connect(new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch }));
    const { _meta } = await client.callTool({ name: 'bench', arguments: { message: TASK } }, { timeout: 600_000 });
    await client.close();
    await handle.close();
    store.close();
    return _meta['mull/run'];
  },
};

const rows = {};
async function time(row, column, work) {
  const start = performance.now();
  await work();
  rows[row] = { ...rows[row], [column]: Math.round(performance.now() - start) };
}

try {
  const wanted = (name) => name.includes(process.argv[2] ?? '');
  for (const [name, [full, prepare, skipped]] of Object.entries(JOBS).filter(([name]) => wanted(name))) {
    // The first round warms up, and the second replaces its figures.
    for (const size of [full / 10, full / 10, full]) {
      const [file, writes] = prepare(size);
      for (const [way, run] of Object.entries(WAYS).filter(([way]) => way !== skipped)) {
        await time(`${size} ${name}`, way, async () => {
          const { status, error, changes } = await run(file);
          assert.equal(status, 'completed', error?.message);
          assert.equal(changes.filter((change) => change.status === 'done').length, writes);
        });
      }
    }
  }
  for (const size of wanted('tasks compared with setup') ? [50, 50, 500] : []) {
    reply = (results) => (results ? { content: 'Done.' } : stamp(0));
    const { agent } = await loadAgent(agentFile({}));
    const tasks = Array.from({ length: size }, (_, at) => ({ input: words(at), expected: true }));
    let stamped = 0;
    const tools = [{ name: 'stamp', readOnly: false, input, execute: () => ++stamped }];
    const setup = () => ({ tools, score: () => true });
    await time(`${size} tasks compared with setup`, 'library', () =>
      compare({ agent: agent.options, strategies: { terse: { instructions: 'Be brief.' } }, tasks, setup }),
    );
    assert.equal(stamped, size);
  }
  console.log('Milliseconds, with the loading of the agent file:');
  console.table(rows);
} finally {
  model.close().closeAllConnections();
  rmSync(dir, { recursive: true });
}

import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { memoryJournal } from '@mull/core';
import { memoryRulebooks, openRulebook } from '@mull/rulebook';
import { scriptedModel } from '@mull/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folder } from '../test/folder.js';
import { modelServer } from '../test/model-server.js';
import { findAgentFiles, listStrategies, loadAgent, originOf, replayRun, validateAgent } from './index.js';

async function load(file, others = {}, options = {}) {
  const dir = folder({ 'SOUL.yaml': { id: 'a', ...file }, ...others });
  const loaded = await loadAgent(dir, options);
  onTestFinished(loaded.close);
  return { ...loaded, dir, tools: loaded.agent.options.tools.map(({ name }) => name) };
}

const calling = (name, input) =>
  scriptedModel(({ messages }, at) => (at ? JSON.stringify(messages.at(-1).content) : { calls: [{ name, input }] }));

test('an id is enough: one plain call on Ollama, with the built-ins that need nothing', async () => {
  const { agent, tools } = await load({});
  expect(agent.options).toMatchObject({ model: { provider: 'ollama' }, strategy: { name: 'direct' } });
  expect(tools).toEqual(['calculator', 'web_search', 'fetch_url']);
});

test('the llm block, the persona and the prices reach the run', async () => {
  const server = await modelServer(() => ({ text: '{"n": 4}', tokens: 1000 }));
  const sampling = { temperature: 0.2, top_p: 0.5, max_tokens: 99 };
  const output_schema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };
  const { agent } = await load({
    llm: { ...server.llm, ...sampling, output_schema, prices: { input: 1000, output: 100_000 } },
    builtins: [],
    system_prompt: 'Count.',
    identity: { job_title: 'clerk', speaks: ['Welsh'] },
    non_negotiables: ['No guessing.'],
  });
  expect(await agent.run('2 + 2')).toMatchObject({ output: { n: 4 }, usage: { cost: 2 } });
  expect(server.requests[0].body).toMatchObject(sampling);
  expect(server.requests[0].text).toContain(
    'Count.\n\n## Identity\n- job title: clerk\n- speaks:\n  - Welsh\n\n## Non-negotiables\n- No guessing.',
  );
});

test('of two keys for one limit, the tighter holds', async () => {
  const reasoning = { strategy: 'react', max_steps: 9, total_timeout: '1m' };
  const { agent } = await load({ reasoning, max_turns: 3, run_timeout: '2m', budget: { max_llm_calls: 5 } });
  expect(agent.options.limits).toEqual({
    maxSteps: 3,
    stepTimeoutMs: 30_000,
    totalTimeoutMs: 60_000,
    maxModelCalls: 5,
  });
});

test('a strategy override takes short names, and leaves the options with their own strategy', async () => {
  const reasoning = { strategy: 'tree_of_thoughts', max_plan_steps: 2, options: { beam_width: 5 } };
  const { agent, withStrategy } = await load({ reasoning }, {}, { strategy: 'cot' });
  const strategyOf = async (name) => (await withStrategy(name)).options.strategy;
  expect(agent.options.strategy.name).toMatch(/^chain.of.thought$/);
  expect((await strategyOf('tot')).config.beamWidth).toBe(5);
  expect((await strategyOf('plan-execute')).config).toMatchObject({ maxPlanSteps: 2, fallback: 'react' });
  expect((await strategyOf('auto')).config.strategies).toEqual(['react', 'plan_execute']);
  expect((await strategyOf('direct')).name).toBe('direct');
  await expect(withStrategy('raect')).rejects.toMatchObject({
    code: 'bad_config',
    message: expect.stringContaining('did you mean "react"'),
  });
});

test("a model override keeps the file's address only at the same provider, and drops its price", async () => {
  const llm = { provider: 'vllm', model: 'big', base_url: 'http://127.0.0.1:1/v1', prices: { input: 1, output: 1 } };
  const optionsWith = async (model) => (await load({ llm }, {}, { model })).agent.options;
  expect((await optionsWith('org/small:q4')).model).toMatchObject({
    id: 'org/small:q4',
    provider: 'openai-compatible@127.0.0.1:1',
  });
  expect((await optionsWith('small')).prices).toEqual({});
  expect((await optionsWith('ollama:qwen3:8b')).model).toMatchObject({ id: 'qwen3:8b', provider: 'ollama' });
});

test('the router is set up from the file, and its run replays', async () => {
  const server = await modelServer(({ body }) => body.model);
  const router = { fast: { model: 'small', prices: { input: 1e4, output: 0 } }, reasoning_strategy: 'react' };
  const journal = memoryJournal();
  const file = { llm: { ...server.llm, model: 'large' }, builtins: [], reasoning: { strategy: 'router', router } };
  const { agent } = await load(file, {}, { journal });
  const easy = await agent.run('Hello');
  expect(easy).toMatchObject({ answer: 'small', usage: { cost: 1 } });
  expect((await agent.run('Prove and derive why x^2 = 2 has no rational root')).answer).toBe('large');
  expect(await replayRun(journal.read(easy.runId))).toMatchObject({ answer: 'small', usage: { cost: 1 } });
});

test("a resume claims its run in the caller's journal", async () => {
  const claims = [];
  const claim = (runId) => {
    claims.push(runId);
    return () => {};
  };
  const { agent } = await load({}, {}, { journal: { ...memoryJournal(), claim }, model: scriptedModel(['Hi.']) });
  const { runId } = await agent.run('Hello');
  await agent.resume(runId);
  expect(claims).toEqual([runId]);
});

describe('plug-ins', () => {
  const PLUGIN = `export const tools = ['send', 'read'].map((name) => ({ name, execute: () => name + ' ran' }));
    export const strategies = { echo: (options) => ({ contract: 1, name: 'echo', version: '1', capabilities: [],
      config: {}, reason: async () => JSON.stringify(options) }) };`;
  const installed = {
    'mull.config.json': { plugins: ['my-plugin'] },
    'node_modules/my-plugin/package.json': { name: 'my-plugin', exports: { import: './main.mjs' } },
    'node_modules/my-plugin/main.mjs': PLUGIN,
  };

  test("a package of the project's gives a strategy, which gets its options as written", async () => {
    const { agent, dir } = await load({ reasoning: { strategy: 'Echo', options: { max_tries: 2 } } }, installed);
    expect((await agent.run('Hi')).answer).toBe('{"max_tries":2}');
    expect((await listStrategies(dir)).at(-1)).toMatchObject({ name: 'echo', from: 'my-plugin' });
  });

  test('a tool outside the allowlist does not run', async () => {
    const { agent } = await load({ builtins: [], plugin_tools: ['read'] }, installed, { model: calling('send', {}) });
    expect((await agent.run('Go')).answer).toContain('There is no tool');
  });

  test('confirm_tools gates it', async () => {
    const { agent } = await load({ confirm_tools: 'all' }, installed, { model: calling('send', {}) });
    expect((await agent.run('Go')).answer).toContain('needs approval');
  });
});

test('knowledge enables kb_search, whatever builtins lists', async () => {
  const documents = { 'knowledge/Notes/tea.md': 'Brew oolong at 90 degrees.' };
  const model = calling('kb_search', { query: 'oolong' });
  const { agent } = await load({ builtins: [], knowledge: ['notes'] }, documents, { model });
  expect((await agent.run('Go')).answer).toMatch(/tea\.md.*90 degrees/);
});

test('an agent with knowledge, or with a peer that has some, gets no web tool unasked', async () => {
  const others = { 'knowledge/notes/a.md': 'Private.', 'hr/SOUL.yaml': { id: 'hr', knowledge: ['notes'] } };
  expect((await load({ knowledge: ['notes'] }, others)).tools).toEqual(['calculator', 'kb_search']);
  expect((await load({ agents: ['hr'] }, others)).tools).toEqual(['calculator', 'agent__hr']);
  expect((await load({ knowledge: ['notes'], builtins: ['all'] }, others)).tools).toContain('web_search');
});

test('a Python tool runs from its file, prints to the log, and the isolation is stated', async () => {
  const logs = [];
  const { agent, warnings } = await load(
    { tools: [{ name: 'double', python_file: 'py\\tools.py', parameters: { type: 'object' } }] },
    {
      'py/tools.py': 'def double(n):\n    print("working")\n    return n * 2',
      'mull.config.json': { python: { require_isolation: false } },
    },
    { model: calling('double', { n: 21 }), onLog: (line, from) => logs.push(`${from}: ${line}`) },
  );
  expect((await agent.run('Go')).answer).toContain('"42"');
  expect(logs).toContain('double: working');
  expect(JSON.stringify([logs, warnings])).toContain('bubblewrap');
});

describe('MCP', () => {
  const server = (name) => ({ command: process.execPath, args: [join(import.meta.dirname, '../test/mcp.mjs'), name] });
  const config = { 'mull.config.json': { mcpServers: { one: server('one'), two: server('two') } } };

  test.each([
    [{}, ['one__get', 'one__put', 'two__get', 'two__put']],
    [{ mcp_servers: [] }, []],
    [{ mcp_servers: ['Two'] }, ['two__get', 'two__put']],
    [{ mcp_tools: ['mcp__one__get'] }, ['one__get']],
    [{ mcp_servers: ['one', 'two'], mcp_tools: ['mcp__one__p*'] }, ['one__put', 'two__get', 'two__put']],
  ])('%j allows %j, and starts no other server', async (lists, names) => {
    const { tools, dir, close } = await load({ builtins: [], ...lists }, config);
    expect(tools).toEqual(names.map((name) => `mcp__${name}`));
    const started = ['one', 'two'].filter((name) => existsSync(join(dir, `${name}.pid`)));
    expect(started).toEqual([...new Set(names.map((name) => name.slice(0, 3)))]);
    await close();
    for (const name of started) expect(() => process.kill(+readFileSync(join(dir, `${name}.pid`)), 0)).toThrow();
  });

  test('validation starts none, and a failed load leaves none running', async () => {
    const dir = folder({ 'SOUL.yaml': { id: 'a', mcp_tools: ['mcp__one__got'] }, ...config });
    expect(await validateAgent(dir)).toEqual([]);
    expect(existsSync(join(dir, 'one.pid'))).toBe(false);
    await expect(loadAgent(dir)).rejects.toThrow(/did you mean "mcp__one__get"/);
    expect(() => process.kill(+readFileSync(join(dir, 'one.pid')), 0)).toThrow();
  });
});

describe('peers', () => {
  test('a cycle ends five deep, and all of it counts against the caller', async () => {
    const model = scriptedModel(({ tools, messages }) =>
      tools.length && messages.length === 1 ? { calls: [{ name: tools[0].name, input: { message: 'On' } }] } : 'Back',
    );
    const peer = { 'b/SOUL.yaml': { id: 'b', builtins: [], agents: ['a'] } };
    const { agent } = await load({ builtins: [], agents: ['b'] }, peer, { model });
    expect((await agent.run('Go')).usage).toMatchObject({ toolCalls: 5, modelCalls: 11 });
  });

  test("a peer's fault is reported in its own file", async () => {
    const dir = folder({ 'a.yaml': 'id: a\nagents: [b]', 'b.yaml': 'id: b\nmax_turns: x' });
    expect(await validateAgent(join(dir, 'a.yaml'))).toMatchObject([{ file: join(dir, 'b.yaml'), line: 2 }]);
  });

  test('a run with a peer, tools and a rulebook replays once its files are gone', async () => {
    const server = await modelServer(({ text }) => {
      if (!text.includes('Add up.')) return '{"rules": ["Ask the adder."]}';
      return text.includes('7777')
        ? 'Final Answer: 7777'
        : 'Action: calculator\nAction Input: {"expression": "7*1111"}';
    });
    const llm = { ...server.llm, base_url: `${server.url}/secret` };
    const adder = { id: 'adder', llm, system_prompt: 'Add up.', builtins: ['calculator'] };
    const [journal, rulebooks] = [memoryJournal(), memoryRulebooks()];
    await openRulebook(rulebooks, 'adder').write('Never round.');
    const procedural = { enabled: true };
    const reasoning = { strategy: 'react', options: { protocol: 'text' } };
    const { agent, dir, file } = await load(
      {
        llm,
        tools: [{ name: 'unused', inline: 'def unused(): return "secret"' }],
        brain_memory: { procedural: { ...procedural, auto_update: true } },
        reasoning: { strategy: 'flow' },
        workflow: { nodes: [{ id: 'ask', agent: 'Adder' }] },
      },
      { 'adder.yaml': { ...adder, reasoning, brain_memory: { procedural } } },
      { journal, rulebooks },
    );
    const live = await agent.run('Seven times 1111?', { metadata: { session: 's' } });
    expect(live).toMatchObject({ answer: '7777', usage: { modelCalls: 3, toolCalls: 2 } });
    expect(server.requests[0].text).toContain('Never round.');

    const entries = journal.read(live.runId);
    expect(originOf(entries)).toEqual({ file, strategy: 'flow' });
    expect(entries[0].metadata.session).toBe('s');
    expect(JSON.stringify(entries)).not.toContain('secret');
    rmSync(dir, { recursive: true });
    expect(await replayRun(entries)).toMatchObject({ answer: '7777', usage: live.usage, replayed: true });
    expect(server.requests).toHaveLength(3);
  });
});

test('agent files are found by name or by shape', async () => {
  const dir = folder({
    'a/SOUL.yaml': '[broken',
    'b.yml': 'ID: b\nllm: {}',
    'compose.yaml': 'services: {}',
    'node_modules/c/SOUL.yaml': 'id: c',
  });
  expect((await findAgentFiles(dir)).map((file) => relative(dir, file))).toEqual([join('a', 'SOUL.yaml'), 'b.yml']);
});

import { join } from 'node:path';
import { scriptedModel } from '@mull/testing';
import { describe, expect, test } from 'vitest';
import { folder } from '../test/folder.js';
import { loadAgent, validateAgent } from './index.js';
import { milliseconds } from './schema/values.js';

const check = (text, others = {}) => validateAgent(folder({ 'SOUL.yaml': text, ...others }));

const CLEAN = `id: clerk
channels: [http]
system_prompt: |
  Be brief.
  Be kind.
llm:
  provider: openai-compatible
  model: m
  base_url: http://127.0.0.1:1/v1
builtins: [calculator]
confirm_tools: [calculator]
reasoning:
  strategy: tree_of_thoughts
  max_steps: 4
  step_timeout: 1m30s
  options:
    beam_width: 2
`;

async function gist(text) {
  const { id, channels, warnings, enabled, agent } = await loadAgent(folder({ 'SOUL.yaml': text }));
  const { instructions, limits, strategy, tools, model } = agent.options;
  const gates = tools.map(({ name, confirm }) => [name, confirm]);
  return { id, channels, warnings, enabled, instructions, limits, config: strategy.config, gates, by: model.provider };
}

describe('a file as people save it', () => {
  test('the clean one', async () => {
    expect(await gist(CLEAN)).toMatchObject({
      instructions: 'Be brief.\nBe kind.',
      limits: { maxSteps: 4, stepTimeoutMs: 90_000, totalTimeoutMs: 180_000 },
      config: { beamWidth: 2 },
      gates: [['calculator', true]],
      warnings: [],
    });
  });

  test.each([
    ['a byte order mark', `\uFEFF${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['document markers', `---\n${CLEAN}...\n`],
    ['a closing rule', `---\n${CLEAN}---\n`],
    ['keys in capitals', CLEAN.replace(/\w+:(?=\s)/g, (key) => key.toUpperCase())],
    ['keys in camel case', CLEAN.replace(/_(\w)(?=\w*:)/g, (_, letter) => letter.toUpperCase())],
    ['names in capitals', CLEAN.replace(/calculator|tree_of_thoughts|openai-c|1m30s|http]/g, (s) => s.toUpperCase())],
    ['a short name', CLEAN.replace('tree_of_thoughts', 'ToT')],
    ['a quoted number', CLEAN.replace('4', '"4"')],
    ['a quoted number among the options', CLEAN.replace('width: 2', 'width: "2"')],
    ['a list of one, bare', CLEAN.replace(/[[\]]/g, '')],
    ['empty blocks', `${CLEAN}tools:\nknowledge:\nbudget:\nworkflow:\nbrain_memory:\n  procedural:\nenabled: yes\n`],
  ])('%s loads alike', async (_, text) => {
    expect(await gist(text)).toEqual(await gist(CLEAN));
  });
});

test.each([
  ['30s', 30_000],
  ['1m30s', 90_000],
  ['1.5h', 5_400_000],
  ['1h 5m', 3_900_000],
  ['250ms', 250],
  ['30', NaN],
  ['-5s', NaN],
  ['5 minutes', NaN],
  ['1m30', NaN],
  ['', NaN],
])('the duration "%s" is %d ms', (text, ms) => expect(milliseconds(text)).toBe(ms));

const FLOW = 'reasoning: {strategy: flow}\nworkflow:\n  nodes:\n';

test.each([
  ['reasoning:\n  strategy: react\n  step_timeout: 30', 4, 'reasoning.step_timeout', /no unit: write 30s/],
  ['run_timeout: soon', 2, 'run_timeout', /"soon" is not a duration/],
  ['run_timeout: 0s', 2, 'run_timeout', /zero/],
  ['llm:\n  Provider: antropic', 3, 'llm.provider', /did you mean "anthropic"/],
  ['llm:\n  provider: groq', 2, 'llm', /add a model key/],
  ['llm:\n  api_key: sk-secret', 3, 'llm.api_key', /^Keys come from the environment only[^-]*$/],
  ['llm:\n  api_key_env: sk-secret', 3, 'llm.api_key_env', /^This must be the name[^-]*$/],
  ['max_turns: 0', 2, 'max_turns', /is 0, but must be at least 1/],
  ['reasoning: react', 2, 'reasoning', /must be a block/],
  ['reasoning:\n  strategy: plan_exeute', 3, 'reasoning.strategy', /did you mean "plan_execute"/],
  ['reasoning:\n  strategy: tot\n  options: {beam_widht: 2}', 4, 'reasoning.options', /did you mean "beamWidth"/],
  ['reasoning:\n  strategy: auto\n  options: {strategies: [auto]}', 4, 'reasoning.options', /part of itself/],
  ['reasoning:\n  strategy: flow', 3, 'reasoning.strategy', /add a workflow/],
  [`${FLOW}  - {id: a, tool: calculater}`, 5, 'workflow.nodes[0].tool', /did you mean "calculator"/],
  [`${FLOW}  - {id: one}\n  edges:\n  - from: one\n    to: onr`, 8, 'workflow.edges[0].to', /did you mean "one"/],
  ['policy: {shell: deny}', 2, 'policy', /cannot enforce/],
  ['confirm_tool: [x]', 2, 'confirm_tool', /did you mean "confirm_tools"/],
  ['confirm_tools:\n  - fetch_ur1', 3, 'confirm_tools[0]', /did you mean "fetch_url"/],
  ['confirm_tools: calculator, send_mail', 2, 'confirm_tools[1]', /no tool "send_mail": choose from/],
  ['confirm_tools: yes', 2, 'confirm_tools[0]', /no tool "yes"/],
  ['allowed_tools: [calculator]', 2, 'allowed_tools', /use builtins/],
  ['limits:\n  max_cost: 1', 2, 'limits', /max_cost in it guards nothing/],
  ['max_turn: 3', 2, 'max_turn', /did you mean "max_turns"/],
  ['budget:\nmax_tokens: 5', 3, 'max_tokens', /its place and indent/],
  ['budget:\n  dollars_a_day: 5', 3, 'budget.dollars_a_day', /cannot enforce/],
  ['budget: { max_tokens: 10,000 }', 2, undefined, /comma in 10,000/],
  ['budget: { max_tokens: 10.000 }', 2, 'budget.max_tokens', /"10.000", but must be a/],
  ['budget:\n  max_token: 5', 3, 'budget.max_token', /did you mean "max_tokens"/],
  ['budget:\n  max_cost: 5', 3, 'budget.max_cost', /llm.prices/],
  ['builtins:\n  - calculator\n  - web_serch', 4, 'builtins[1]', /did you mean "web_search"/],
  ['knowledge: [../secrets]', 2, 'knowledge[0]', /is a path/],
  ['tools:\n  - name: t', 3, 'tools[0]', /python_file or inline/],
  ['tools:\n  - name: t\n    python_file: no.py', 4, 'tools[0].python_file', /no file .*no\.py/],
  ['tools:\n  - {name: t, inline: x, env: [OPENAI_API_KEY]}', 3, 'tools[0].env', /no tool gets/],
  ['mcp_servers: [files]', 2, 'mcp_servers[0]', /no MCP server "files"/],
  ['agents: [nobody]', 2, 'agents[0]', /has the id "nobody"/],
  ['max_turns: 1\nMaxTurns: 2', 3, 'MaxTurns', /another spelling/],
  ['max_turns: 1\nmax_turns: 2', 3, undefined, /written twice/],
  ['llm:\n\tmodel: m', 3, undefined, /tab/],
  ['system_prompt: {{.x}}', 2, undefined, /needs quotes/],
  ['```', 2, undefined, /Markdown fence/],
  ['budget:\n\u00A0\u00A0max_tokens: 5', 3, undefined, /no-break space/],
  ['llm: {\n  // the model\n  "model": "m" }', 3, undefined, /comment/],
  ['llm:\n  confirm_tools: [x]', 3, 'llm.confirm_tools', /its place and indent/],
  ['tools:\n  - {name: t, inline: x, confirm: true}', 3, 'tools[0].confirm', /use confirm_tools/],
  ['---\nid: b', 2, undefined, /several YAML documents/],
])('%j is an error', async (text, line, key, message) => {
  const errors = (await check(`id: a\n${text}\n`)).filter(({ severity }) => severity === 'error');
  expect(errors).toEqual([
    {
      severity: 'error',
      file: expect.stringMatching(/SOUL.yaml$/),
      line,
      key,
      message: expect.stringMatching(message),
    },
  ]);
});

test.each([
  ['schedule: {cron: x}', /no effect in mull\.$/],
  ['sytem_prompt: x', /did you mean "system_prompt"/],
  ['builtins:', /allows nothing/],
  ['confirm_tools:', /holds nothing back/],
  ['system_prompt: Send bugs to #support', /"#support" as a comment/],
  ['system_prompt: #1 rule', /"#1 rule" as a comment/],
  ['identity: { role: a tutor, and a friend }', /"and a friend" is lost/],
  ['identity: { account: 1790000000000000123 }', /too long for a number/],
  ['knowledge: [docs]', /no folder .*knowledge.docs/],
  ['reasoning: {max_steps: 3}', /plain call/],
  ['workflow: {nodes: [{id: a}]}', /strategy: flow/],
  ['channels: [slack]', /one channel is http/],
])('%j loads with a warning', async (text, message) => {
  const dir = folder({ 'SOUL.yaml': `id: a\n${text}` });
  const expected = [expect.objectContaining({ severity: 'warning', line: 2, message: expect.stringMatching(message) })];
  expect(await validateAgent(dir)).toEqual(expected);
  expect((await loadAgent(dir)).warnings).toEqual(expected);
});

const bomb = Array.from({ length: 12 }, (_, at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`).join('\n');

test.each([
  ['an empty file', '', /required/],
  ['a list', '- id: a', /is a list/],
  ['over 1 MB', `id: a\n# ${'x'.repeat(1_000_000)}`, /over 1 MB/],
  ['an alias bomb', `id: a\nk0: &k0 x\n${bomb}`, /aliases/],
  ['a long text named often', `id: a\nx: &x ${'x'.repeat(500_000)}\nidentity: [${'*x,'.repeat(50)}]`, /aliases/],
  ['an alias in itself', 'id: a\nidentity: &x [*x]', /alias/],
  ['deep nesting', `id: a\nidentity: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, /nested/],
  ['very many values', `id: a\nidentity: [${'a,'.repeat(400_000)}]`, /tokens/],
  ['a binary file', Buffer.from([0, 1, 2, 200, 0, 0, 3, 4]), /is not text/],
])('%s is refused', async (_, text, message) => {
  await expect(loadAgent(folder({ 'SOUL.yaml': text }))).rejects.toMatchObject({
    code: 'bad_agent_file',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['UTF-16', Buffer.from('\uFEFFid: a\nname: 5 €', 'utf16le'), []],
  ['Windows-1252', Buffer.from('id: a\nname: 5 \x80', 'latin1'), []],
])('%s is read', async (_, bytes, expected) => {
  const { name, warnings } = await loadAgent(folder({ 'SOUL.yaml': bytes }));
  expect([name, warnings.map(({ message }) => message)]).toEqual(['5 €', expected]);
});

test('names are read as they were typed', async () => {
  const llm = 'llm: { provider: compatible, model: 3.10, base_url: "http://127.0.0.1:1" } # as in flags';
  const text = `id: 007\n${llm}\nbuiltins: calculator, fetch_url\nconfirm_tools: calculator, fetch_url`;
  const dir = folder({ 'SOUL.yaml': text });
  const { id, agent, warnings } = await loadAgent(dir);
  const { model, tools } = agent.options;
  expect([id, model.id, tools.map(({ confirm }) => confirm), warnings]).toEqual(['007', '3.10', [true, true], []]);
  await expect(loadAgent(dir, { model: 'antropic:claude' })).rejects.toThrow(/did you mean "anthropic"/);
});

test('an unknown strategy runs ReAct with a warning', async () => {
  const dir = folder({ 'SOUL.yaml': 'id: a\nreasoning: {strategy: tree_of_thougts, options: {beam_width: 2}}' });
  const { agent, warnings } = await loadAgent(dir, { model: scriptedModel(['Hello.']) });
  expect(warnings[0].message).toMatch(/did you mean "tree_of_thoughts"\? Running react/);
  expect(await agent.run('Hi')).toMatchObject({ answer: 'Hello.', trace: { strategy: 'react' } });
});

test("the project's config is checked like the file", async () => {
  const config = '\uFEFF{\r\n  "Plugins": "./gone.mjs",\r\n  "mcpserver": {},\r\n}';
  const dir = folder({ 'agents/a/SOUL.yaml': 'id: a', 'mull.config.json': config });
  const file = join(dir, 'mull.config.json');
  await expect(validateAgent(join(dir, 'agents/a'))).resolves.toMatchObject([
    { file, line: 2, severity: 'error', message: expect.stringMatching(/no module .*gone.mjs/) },
    { file, line: 3, severity: 'warning', message: expect.stringMatching(/did you mean "mcpServers"/) },
  ]);
});

test('a package that is not installed gives the command', async () => {
  const [problem] = await check('id: a', { 'mull.config.json': { plugins: ['mull-plugin-absent'] } });
  expect(problem.message).toContain('run `npm install mull-plugin-absent`');
});

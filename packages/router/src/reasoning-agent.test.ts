import { defineTool, MullError } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, it } from 'vitest';
import { ReasoningAgent } from './index.js';

const HARD = 'Prove the theorem.';
const tools = [defineTool({ name: 'clock', execute: () => 'noon' })];
const models = (fast, slow) => ({ fastLlm: scriptedModel(fast), reasoningLlm: scriptedModel(slow) });

it('puts the decision, usage and fallback reason on each result, and mirrors the latest', async () => {
  const usage = { inputTokens: 5, outputTokens: 9, thinkingTokens: 7 };
  const agent = new ReasoningAgent(models(() => 'quick', [{ text: 'deep', usage }, new MullError('quota', 'Spent.')]));
  expect(agent.lastDecision).toBeNull();
  expect(await agent.run(HARD)).toMatchObject({ answer: 'deep', reasoningUsage: usage, fallbackReason: null });
  expect(agent.lastUsage.thinkingTokens).toBe(7);
  expect(await agent.run(HARD)).toMatchObject({ answer: 'quick', fallbackReason: 'quota: Spent.' });
  expect(agent.lastFallbackReason).toBe('quota: Spent.');
  await agent.run('Hello');
  expect([agent.lastDecision.complexity, agent.lastUsage, agent.lastFallbackReason]).toEqual(['simple', null, null]);
});

it('gives each concurrent run its own budget and decision', async () => {
  const reply = { thinking: 'hmm '.repeat(15), text: 'deep', delayMs: 1 };
  const agent = new ReasoningAgent({ ...models(['quick'], () => reply), thinkingBudgetTokens: 20 });
  const results = await Promise.all([HARD, 'Hello', HARD, HARD].map((query) => agent.run(query)));
  expect(results.map(({ answer }) => answer)).toEqual(['deep', 'quick', 'deep', 'deep']);
  expect(results[1].decision.complexity).toBe('simple');
});

it('streams before the model has finished', async () => {
  const config = models([], []);
  let finish;
  config.reasoningLlm.generate = (_request, { onDelta }) =>
    new Promise((resolve) => {
      finish = () => resolve({ content: [{ type: 'text', text: 'Early' }], finish: 'stop' });
      onDelta('text', 'Early');
    });
  const agent = new ReasoningAgent(config);
  let last;
  for await (last of agent.stream(HARD)) if (last.type === 'text.delta') finish();
  expect(last.result).toMatchObject({ answer: 'Early', decision: { complexity: 'complex' } });
  expect(agent.lastDecision.complexity).toBe('complex');
});

it.each([
  ['react', true, false],
  ['function_calling', true, true],
  [undefined, true, true],
  [undefined, false, false],
])('with agentType %s and native tools %s, both paths are native: %s', async (agentType, able, native) => {
  const script = native
    ? [{ calls: [{ name: 'clock' }] }, 'noon']
    : ['Action: clock\nAction Input: {}', 'Final Answer: noon'];
  const fastLlm = scriptedModel(script);
  const reasoningLlm = scriptedModel(script, { capabilities: { tools: able } });
  const agent = new ReasoningAgent({ fastLlm, reasoningLlm, tools, agentType, systemPrompt: 'Be brief.' });
  for (const query of ['Time?', HARD])
    expect(await agent.run(query)).toMatchObject({ answer: 'noon', usage: { toolCalls: 1 } });
  for (const { requests } of [fastLlm, reasoningLlm]) {
    expect(requests[0].tools).toHaveLength(native ? 1 : 0);
    expect(requests[0].instructions).toMatch(native ? /^Be brief\.$/ : /^Be brief\..*Action Input/s);
  }
});

it('honours the classifier, iteration and timeout options', async () => {
  const classifierLlm = scriptedModel(['complex']);
  const agent = new ReasoningAgent({
    ...models([{ calls: [{ name: 'clock' }] }, 'so far'], [{ delayMs: Infinity }]),
    tools,
    classifierLlm,
    classifierPrompt: 'Hard? {query}',
    maxIterations: 1,
    timeoutSeconds: 0.05,
  });
  const result = await agent.run('Hello');
  expect(result).toMatchObject({ reason: 'steps', answer: 'so far', fallbackReason: expect.stringMatching(/0.05 s/) });
  expect(classifierLlm.requests[0].messages[0].content[0].text).toBe('Hard? Hello');
  const strict = new ReasoningAgent({ ...models(['quick'], []), complexityThreshold: 3, timeoutSeconds: null });
  expect((await strict.run(HARD)).decision.complexity).toBe('simple');
});

it('leaves room for a long timeout', () => {
  const { agent } = new ReasoningAgent({ ...models([], []), timeoutSeconds: 900 });
  expect(agent.options.limits).toEqual({ stepTimeoutMs: 900_000, totalTimeoutMs: 1_500_000 });
});

it.each([
  [{ fast_llm: 1 }, /did you mean "fastLlm"/],
  [{ reasoningLlm: undefined }, /reasoningLlm is missing/],
  [{ timeoutSeconds: 0 }, /timeoutSeconds is 0/],
  [{ classifier: { classify() {} }, complexityThreshold: 1 }, /complexityThreshold has no effect/],
  [{ agentType: 'function_calling', fastLlm: scriptedModel([], { capabilities: { tools: false } }) }, /use "react"/],
])('refuses bad configuration %#', (config, message) => {
  expect(() => new ReasoningAgent({ ...models([], []), ...config })).toThrow(message);
});

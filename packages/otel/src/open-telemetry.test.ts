import { createAgent, defineStrategy, defineTool, direct, MullError, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { context, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import * as conventions from '@opentelemetry/semantic-conventions/incubating';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTelemetry } from './index.js';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

const usage = { inputTokens: 50, outputTokens: 10, cachedTokens: 30 };
const ROUND = [
  { calls: [{ name: 'look', input: { at: 'SECRET input' } }], usage },
  { text: 'SECRET answer', usage },
];
const look = (rest = {}) =>
  defineTool({ name: 'look', input: { type: 'object' }, execute: () => 'SECRET result', ...rest });
const nested = defineStrategy({ name: 'outer', reason: (task, context) => context.run(direct, task) });

/** An agent on the real SDK. When the test ends, each span that began must have ended, inside its parent. */
function setUp(script, { captureContent, ...options } = {}) {
  const exporter = new InMemorySpanExporter();
  const processor = new SimpleSpanProcessor(exporter);
  const started = vi.spyOn(processor, 'onStart');
  const tracer = new BasicTracerProvider({ spanProcessors: [processor] }).getTracer('test');
  const onEvent = openTelemetry({ tracer, captureContent });
  const agent = createAgent({
    name: 'bot',
    model: scriptedModel(script),
    tools: [look()],
    journal: memoryJournal(),
    onEvent,
    ...options,
  });
  const spans = (prefix = '') => exporter.getFinishedSpans().filter(({ name }) => name.startsWith(prefix));
  const parentOf = (span) => spans().find((each) => each.spanContext().spanId === span.parentSpanContext?.spanId);
  const pathOf = (span) => (parentOf(span) ? `${pathOf(parentOf(span))} > ${span.name}` : span.name);
  const ms = ([seconds, nanos]) => seconds * 1000 + nanos / 1e6;
  onTestFinished(() => {
    expect(spans()).toHaveLength(started.mock.calls.length);
    for (const span of spans('').filter((each) => parentOf(each)?.attributes['mull.run.id'])) {
      expect(ms(span.startTime)).toBeGreaterThanOrEqual(ms(parentOf(span).startTime));
      expect(ms(span.endTime)).toBeLessThanOrEqual(ms(parentOf(span).endTime));
    }
  });
  const recorded = () =>
    JSON.stringify(spans().map(({ name, attributes, events, status }) => [name, attributes, events, status]));
  return { agent, tracer, spans, parentOf, recorded, paths: () => spans().map(pathOf) };
}

test("nests by scope under the caller's span, with the attributes of the conventions", async () => {
  const { agent, tracer, spans, paths, recorded } = setUp(ROUND, { strategy: nested, captureContent: true });
  await tracer.startActiveSpan('request', (span) => agent.run('Task').finally(() => span.end()));
  const inner = 'request > invoke_agent bot > invoke_agent direct';
  expect(paths()).toEqual([
    `${inner} > chat scripted`,
    `${inner} > execute_tool look`,
    `${inner} > chat scripted`,
    inner,
    'request > invoke_agent bot',
    'request',
  ]);
  expect(spans('chat')[0]).toMatchObject({
    kind: SpanKind.CLIENT,
    attributes: {
      'gen_ai.operation.name': 'chat',
      'gen_ai.provider.name': 'scripted',
      'gen_ai.request.model': 'scripted',
      'gen_ai.usage.input_tokens': 50,
      'gen_ai.usage.cache_read.input_tokens': 30,
    },
  });
  // The conventions have renamed cache_creation since that package was published.
  const known = [...Object.values(conventions), 'gen_ai.usage.cache_write.input_tokens'];
  expect(
    recorded()
      .match(/gen_ai\.[\w.]+/g)
      .filter((name) => !known.includes(name)),
  ).toEqual([]);
});

test.each([undefined, true])('records content only when asked (captureContent: %s)', async (captureContent) => {
  const script = [new MullError('server_error', 'SECRET error', { retryAfterMs: 1 }), ...ROUND];
  const { agent, recorded } = setUp(script, { captureContent });
  await agent.run('SECRET task');
  const found = new Set(recorded().match(/(?<=SECRET )\w+/g));
  expect(found).toEqual(new Set(captureContent ? ['task', 'error', 'input', 'result', 'answer'] : []));
});

test('marks failed tools, calls and runs', async () => {
  const tools = [look({ execute: () => Promise.reject(new Error('SECRET')) })];
  const { agent, spans, recorded } = setUp([ROUND[0], new MullError('auth', 'SECRET')], { tools });
  await agent.run('Task');
  const failed = spans().filter(({ status }) => status.code === SpanStatusCode.ERROR);
  expect(failed.map(({ name, attributes }) => `${name}: ${attributes['error.type']}`)).toEqual([
    'execute_tool look: tool_error',
    'chat scripted: auth',
    'invoke_agent bot: auth',
  ]);
  expect(recorded()).not.toContain('SECRET');
});

test('a pause ends its spans, and a resume and a replay count nothing twice', async () => {
  const options = { strategy: nested, tools: [look({ confirm: true })], approve: () => 'pause' };
  const { agent, spans } = setUp(ROUND, options);
  const { runId, pending } = await agent.run('Task');
  expect(spans().map(({ attributes }) => attributes['mull.status'])).toEqual([undefined, 'paused', 'paused']);

  const result = await agent.resume(runId, { approvals: { [pending[0].id]: true } });
  await Promise.all([agent.replay(runId), agent.resume(runId)]);
  const tokens = spans().reduce((sum, { attributes }) => sum + (attributes['gen_ai.usage.input_tokens'] ?? 0), 0);
  expect(tokens).toBe(result.usage.inputTokens);
  expect(['chat', 'execute_tool', 'invoke_agent bot'].map((name) => spans(name).length)).toEqual([2, 1, 2]);
  expect(spans().flatMap(({ events }) => events)).toHaveLength(result.trace.steps.length);
  expect(spans().at(-1).attributes).toMatchObject({ 'mull.resumed': true, 'mull.status': 'completed' });
});

test.each(['chat', 'execute_tool'])('a cancel during %s ends every span', async (during) => {
  const controller = new AbortController();
  const hang = () => new Promise(() => controller.abort());
  const { agent, spans } = setUp(during === 'chat' ? hang : ROUND, {
    strategy: nested,
    tools: [look({ execute: hang })],
  });
  await agent.run('Task', { signal: controller.signal });
  expect(spans(during)).toHaveLength(1);
  expect(spans('invoke_agent').map(({ attributes }) => attributes['mull.status'])).toEqual(['abandoned', 'cancelled']);
});

test('the loser of a race ends with its parent, and is no error', async () => {
  const race = (task, context) => Promise.race(['slow', 'fast'].map((name) => context.run(direct, task, { name })));
  const { agent, spans } = setUp([{ delayMs: Infinity }, 'Won.'], {
    strategy: defineStrategy({ name: 'race', reason: race }),
  });
  await agent.run('Task');
  expect(spans('invoke_agent slow')[0].attributes['mull.status']).toBe('abandoned');
  expect(spans().map(({ status }) => status.code)).toEqual(Array(5).fill(SpanStatusCode.UNSET));
});

test('keeps concurrent runs apart, and a closing call inside its run', async () => {
  const script = ({ toolChoice }) => ({ ...ROUND[toolChoice === 'none' ? 1 : 0], delayMs: 2 });
  const { agent, spans, parentOf } = setUp(script, { limits: { maxModelCalls: 2 } });
  await Promise.all(['a', 'b'].map((runId) => agent.run('Task', { runId })));
  expect(
    spans('chat')
      .map((span) => parentOf(span).attributes['mull.run.id'])
      .sort(),
  ).toEqual(['a', 'a', 'b', 'b']);
  expect(spans('invoke_agent').map(({ attributes }) => attributes['mull.limit'])).toEqual(['calls', 'calls']);
});

test.each([true, false])("a tool's span leaves out the wait for a person who says %s", async (verdict) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const after = (ms, value) => () => {
    vi.setSystemTime(Date.now() + ms);
    return value;
  };
  const tools = [look({ confirm: true, execute: after(3000, 'Seen.') })];
  const { agent, spans } = setUp(ROUND, { tools, approve: after(60_000, verdict) });
  await agent.run('Look.');
  expect(spans('execute_tool').map(({ duration }) => duration)).toEqual([[verdict ? 3 : 0, 0]]);
});

test('a chat span says whether it streamed, what format it asked for, and its session', async () => {
  const { agent, spans } = setUp(['{}', 'Hello.'], { tools: [] });
  await agent.run('Go.', { output: { type: 'object' }, metadata: { session: 'sums' } });
  await agent.run('Go.');
  const names = ['gen_ai.request.stream', 'gen_ai.output.type', 'gen_ai.conversation.id'];
  expect(spans('chat').map(({ attributes }) => names.map((name) => attributes[name]))).toEqual([
    [true, 'json', 'sums'],
    [true, undefined, undefined],
  ]);
});

import { Chat } from '@ai-sdk/react';
import { createAgent, defineStrategy, defineTool, MullError, memoryJournal } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import {
  createAgentUIStreamResponse,
  DefaultChatTransport,
  lastAssistantMessageIsCompleteWithApprovalResponses,
  lastAssistantMessageIsCompleteWithToolCalls,
  Output,
  simulateReadableStream,
  ToolLoopAgent,
  tool,
} from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { aiSdk, aiSdkTools } from '../index.js';
import { toAiSdkAgent } from './index.js';

const SECRET = 'a secret of thirty-two characters';
const refundOf = (euros) => ({ name: 'refund', input: { euros } });

/** An AI SDK model that gives these replies in turn. */
function sdkModel(replies) {
  let turn = 0;
  const usage = { inputTokens: { total: 10 }, outputTokens: { total: 5 } };
  function next() {
    const { thinking, text, calls = [] } = replies[turn++];
    const said = Object.entries({ reasoning: thinking, text }).flatMap(([type, text]) => (text ? { type, text } : []));
    const called = calls.map(({ name, input = {} }, at) => ({
      type: 'tool-call',
      toolCallId: `call${turn}${at}`,
      toolName: name,
      input: JSON.stringify(input),
    }));
    return { said, called, end: { finishReason: { unified: calls.length ? 'tool-calls' : 'stop' }, usage } };
  }
  return new MockLanguageModelV4({
    async doGenerate() {
      const { said, called, end } = next();
      return { content: [...said, ...called], ...end, warnings: [] };
    },
    async doStream() {
      const { said, called, end } = next();
      const deltas = said.flatMap(({ type, text }) => [
        { type: `${type}-start`, id: type },
        { type: `${type}-delta`, id: type, delta: text },
        { type: `${type}-end`, id: type },
      ]);
      return { stream: simulateReadableStream({ chunks: [...deltas, ...called, { type: 'finish', ...end }] }) };
    },
  });
}

/** The app's route and page. `agentFor` is asked for each request, as another instance might take it. */
function page(agentFor) {
  const sent = [];
  const post = (body, abortSignal?) =>
    createAgentUIStreamResponse({ agent: agentFor(), uiMessages: JSON.parse(body).messages, abortSignal });
  const chat = new Chat({
    transport: new DefaultChatTransport({ fetch: (_url, { body, signal }) => sent.push(body) && post(body, signal) }),
    sendAutomaticallyWhen: (state) =>
      lastAssistantMessageIsCompleteWithApprovalResponses(state) || lastAssistantMessageIsCompleteWithToolCalls(state),
  });
  const parts = () => chat.lastMessage?.parts ?? [];
  const waiting = () => parts().filter(({ state }) => state === 'approval-requested');
  const until = async (text) => {
    await vi.waitUntil(() => chat.error || (chat.status === 'ready' && parts().at(-1).text === text), 20_000);
    expect(chat.error).toBeUndefined();
  };
  const decide = async (...verdicts) => {
    for (const [at, { approval }] of waiting().entries())
      await chat.addToolApprovalResponse({ id: approval.id, approved: verdicts[at], reason: 'Because.' });
  };
  const shape = () =>
    parts().map(({ type, state, text, output, errorText }) => [type, text ?? output ?? errorText ?? state]);
  return { chat, sent, parts, waiting, until, decide, shape, post: async (body) => (await post(body)).text() };
}

const kinds = {
  ToolLoopAgent: async (model, tools, schema?) =>
    new ToolLoopAgent({ model, tools, output: schema && Output.object({ schema }) }),
  mull: async (model, tools, output?) =>
    toAiSdkAgent(createAgent({ model: aiSdk(model), tools: await aiSdkTools(tools), output })),
};

describe.each(Object.entries(kinds))('one app, on %s', (_name, make) => {
  async function app(replies, schema?) {
    const refunded = [];
    const signals = [];
    const model = sdkModel(replies);
    const tools = {
      refund: tool({
        inputSchema: z.object({ euros: z.number() }),
        needsApproval: ({ euros }) => euros > 100,
        execute: ({ euros }) => ({ refund: refunded.push(euros) }),
      }),
      locate: tool({ inputSchema: z.object({}) }),
      broken: tool({ inputSchema: z.object({}), execute: () => Promise.reject(new Error('No such order.')) }),
      slow: tool({
        inputSchema: z.object({}),
        async *execute(_input, { abortSignal }) {
          signals.push(abortSignal);
          yield 'Working.';
          await new Promise((resolve) => abortSignal.addEventListener('abort', resolve));
        },
      }),
    };
    const agent = await make(model, tools, schema);
    const lastPrompt = () => JSON.stringify(model.doStreamCalls.at(-1).prompt);
    return { agent, refunded, signals, lastPrompt, ...page(() => agent) };
  }
  const step = ['step-start', undefined];

  test('reasoning, text, tool parts and a second turn', async () => {
    const first = { thinking: 'Hm.', text: 'One moment.', calls: [refundOf(5), { name: 'broken' }] };
    const { chat, shape, lastPrompt } = await app([first, { text: 'Done.' }, { text: 'Welcome.' }]);
    const files = [{ type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AAAA' }];
    await chat.sendMessage({ text: 'Refund me.', files });
    expect(shape()).toEqual([
      step,
      ['reasoning', 'Hm.'],
      ['text', 'One moment.'],
      ['tool-refund', { refund: 1 }],
      ['tool-broken', expect.stringContaining('No such order.')],
      step,
      ['text', 'Done.'],
    ]);
    await chat.sendMessage({ text: 'Thanks.' });
    expect(lastPrompt()).toMatch(/AAAA.*Refund me.*"euros":5.*No such order.*Done\..*Thanks/);
  });

  test('one call approved and one denied', async () => {
    const { chat, decide, until, shape, refunded, sent, lastPrompt } = await app([
      { calls: [refundOf(200), refundOf(300)] },
      { text: 'Done.' },
    ]);
    await chat.sendMessage({ text: 'Refund me.' });
    expect(refunded).toEqual([]);
    await decide(true, false);
    await until('Done.');
    expect([refunded, sent.length]).toEqual([[200], 2]);
    expect(lastPrompt()).toContain('Because.');
    const calls = [
      ['tool-refund', { refund: 1 }],
      ['tool-refund', 'output-denied'],
    ];
    expect(shape()).toEqual([step, ...calls, step, ['text', 'Done.']]);
  });

  test("a client's tool, and then an approval", async () => {
    const replies = [{ calls: [{ name: 'locate' }] }, { calls: [refundOf(200)] }, { text: 'Done.' }];
    const { chat, parts, waiting, decide, until, shape, lastPrompt } = await app(replies);
    await chat.sendMessage({ text: 'Refund me.' });
    await chat.addToolOutput({ tool: 'locate', toolCallId: parts()[1].toolCallId, output: 'Accra' });
    await vi.waitUntil(() => chat.status === 'ready' && waiting().length, 20_000);
    await decide(true);
    await until('Done.');
    expect(lastPrompt()).toContain('Accra');
    expect(shape()).toEqual([
      step,
      ['tool-locate', 'Accra'],
      step,
      ['tool-refund', { refund: 1 }],
      step,
      ['text', 'Done.'],
    ]);
  });

  test('a new message in place of an approval', async () => {
    const { chat, until, refunded } = await app([{ calls: [refundOf(200)] }, { text: 'Fine.' }]);
    await chat.sendMessage({ text: 'Refund me.' });
    await chat.sendMessage({ text: 'Never mind.' });
    await until('Fine.');
    expect(refunded).toEqual([]);
  });

  test('progress shows, and stop reaches the tool', async () => {
    const { chat, parts, signals } = await app([{ calls: [{ name: 'slow' }] }]);
    void chat.sendMessage({ text: 'Go.' });
    await vi.waitUntil(() => parts().some(({ output }) => output === 'Working.'), 20_000);
    await chat.stop();
    await vi.waitUntil(() => signals[0].aborted, 20_000);
  });

  test('generate gives typed output, steps and usage, across an approval', async () => {
    const { agent, refunded } = await app(
      [{ calls: [refundOf(5)] }, { calls: [refundOf(200)] }, { text: '{"total":205}' }],
      z.object({ total: z.number() }),
    );
    const messages = [{ role: 'user', content: 'Refund me.' }];
    const onStepEnd = vi.fn();
    const paused = await agent.generate({ messages, onStepEnd });
    expect(paused).toMatchObject({ finishReason: 'tool-calls', totalUsage: { totalTokens: 30 } });
    expect(onStepEnd.mock.calls.map(([{ usage }]) => usage.totalTokens)).toEqual([15, 15]);
    const { approvalId } = paused.content.find(({ type }) => type === 'tool-approval-request');
    const approval = { role: 'tool', content: [{ type: 'tool-approval-response', approvalId, approved: true }] };
    const { output, totalUsage } = await agent.generate({
      messages: [...messages, ...paused.responseMessages, approval],
    });
    expect([output, totalUsage.totalTokens, refunded]).toEqual([{ total: 205 }, 15, [5, 200]]);
  });

  test('generate rejects when it is aborted', async () => {
    const { agent, signals } = await app([{ calls: [{ name: 'slow' }] }, { text: 'No.' }]);
    const controller = new AbortController();
    const running = agent.generate({ prompt: 'Go.', abortSignal: controller.signal });
    await vi.waitUntil(() => signals.length, 20_000);
    controller.abort();
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('with no store', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});

  function shop(options = {}, calls = [refundOf(200)]) {
    const refunded = [];
    const refund = defineTool({
      name: 'refund',
      input: z.object({ euros: z.number() }),
      readOnly: false,
      destructive: true,
      execute: ({ euros }) => refunded.push(euros),
    });
    const model = scriptedModel(({ messages }) => (messages.at(-1).content[0].type === 'result' ? 'Done.' : { calls }));
    return { refunded, agent: createAgent({ model, tools: [refund], instructions: 'Classified.', ...options }) };
  }
  /** The request that approves the waiting call, after `change` has had its way with the call. */
  function approving({ chat }, change = (_part) => {}) {
    const messages = JSON.parse(JSON.stringify(chat.messages));
    const part = messages.at(-1).parts.at(-1);
    Object.assign(part, { state: 'approval-responded', approval: { id: part.approval.id, approved: true } });
    change(part);
    return JSON.stringify({ messages });
  }

  test.each([
    ['altered arguments', (part) => Object.assign(part.input, { euros: 9000 })],
    ['a made-up approval', (part) => Object.assign(part.approval, { id: 'mine' })],
    [
      'an altered ticket',
      (part) => Object.assign(part.approval, { id: part.approval.id.replace(/~1-..../, '~1-AAAA') }),
    ],
    ['another call', (part) => Object.assign(part, { toolCallId: 'other' })],
  ])('%s runs nothing, and the real approval runs once', async (_what, change) => {
    const { agent, refunded } = shop();
    const app = page(() => toAiSdkAgent(agent));
    await app.chat.sendMessage({ text: 'Refund me.' });
    expect(await app.post(approving(app, change))).toContain('"type":"error"');
    expect(refunded).toEqual([]);
    const replies = await Promise.all([1, 2, 3].map(() => app.post(approving(app))));
    expect([refunded, replies.filter((reply) => reply.includes('Done.')).length]).toEqual([[200], 1]);
  });

  test('another instance needs the secret, and an approval expires', async () => {
    const { agent, refunded } = shop();
    let options = { secret: SECRET, expiresInMs: 3_600_000 };
    const app = page(() => toAiSdkAgent(createAgent(agent.options), options));
    await app.chat.sendMessage({ text: 'Refund me.' });
    expect(Buffer.from(app.waiting()[0].approval.id.split('~1-')[1], 'base64url').includes('Classified')).toBe(false);
    options = { secret: `${SECRET}!` };
    await app.post(approving(app));
    options = { secret: SECRET };
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_001);
    await app.post(approving(app));
    later.mockRestore();
    expect(refunded).toEqual([]);
    await app.post(approving(app));
    expect(refunded).toEqual([200]);
    expect(() => toAiSdkAgent(agent, { secret: 'short' })).toThrow(/fewer than 32/);
  });

  test('with a journal, a repeated request gets the first reply', async () => {
    const { agent, refunded } = shop({ journal: memoryJournal() });
    const app = page(() => toAiSdkAgent(agent));
    await app.chat.sendMessage({ text: 'Refund me.' });
    await app.post(approving(app));
    expect(await app.post(approving(app))).toMatch(/tool-output-available.*Done\./s);
    expect(refunded).toEqual([200]);
  });

  test.each([
    [{}, [200]],
    [{ guardrails: { input: () => undefined } }, []],
  ])('a ticket leaves out the history, which may be trimmed unless it is guarded', async (options, expected) => {
    const { agent, refunded } = shop(options);
    const app = page(() => toAiSdkAgent(agent));
    app.chat.messages = ['user', 'assistant'].map((role) => ({
      id: role,
      role,
      parts: [{ type: 'text', text: 'x'.repeat(20_000) }],
    }));
    await app.chat.sendMessage({ text: 'Refund me.' });
    expect(app.waiting()[0].approval.id.length).toBeLessThan(10_000);
    await app.post(JSON.stringify({ messages: JSON.parse(approving(app)).messages.slice(2) }));
    expect(refunded).toEqual(expected);
    await app.post(approving(app));
    expect(refunded).toEqual([200]);
  });

  test('a review asks about its whole plan at once', async () => {
    const { agent, refunded } = shop({ review: true }, [refundOf(1), refundOf(2), refundOf(3)]);
    const app = page(() => toAiSdkAgent(agent));
    await app.chat.sendMessage({ text: 'Refund me.' });
    const marks = { readOnly: false, destructive: true };
    expect(app.waiting().map((part) => part.toolMetadata)).toEqual([1, 2, 3].map((step) => ({ step, ...marks })));
    expect(app.shape().map(([type]) => type)).not.toContain('text');
    await app.decide(true, false, true);
    await app.until('Done.');
    expect(refunded).toEqual([1, 3]);
    expect(app.parts().flatMap(({ toolCallId, state }) => (toolCallId ? state : []))).toEqual([
      'output-available',
      'output-denied',
      'output-available',
    ]);
  });

  test('the person sees the arguments as they were repaired', async () => {
    const { agent, refunded } = shop({}, [refundOf('200')]);
    const app = page(() => toAiSdkAgent(agent));
    await app.chat.sendMessage({ text: 'Refund me.' });
    expect(app.waiting().map(({ input }) => input)).toEqual([{ euros: 200 }]);
    await app.decide(true);
    await app.until('Done.');
    expect(refunded).toEqual([200]);
  });

  test("a peer's call can be approved", async () => {
    const { agent: peer, refunded } = shop({ name: 'billing' });
    const model = scriptedModel([{ calls: [{ name: 'billing', input: { message: 'Refund.' } }] }, 'All done.']);
    const app = page(() => toAiSdkAgent(createAgent({ model, tools: [peer.asTool()] })));
    await app.chat.sendMessage({ text: 'Refund me.' });
    await app.decide(true);
    await app.until('All done.');
    expect(refunded).toEqual([200]);
  });

  test("the input guardrail checks a client's reason", async () => {
    const { agent } = shop({ guardrails: { input: (text) => text === 'Because.' && 'Refused.' } });
    const app = page(() => toAiSdkAgent(agent));
    await app.chat.sendMessage({ text: 'Refund me.' });
    await app.decide(false);
    await vi.waitUntil(() => app.chat.error, 20_000);
  });

  test("a draft is never shown, and the result has the run's changes and context", async () => {
    const strategy = defineStrategy({
      name: 'redraft',
      version: '1',
      async reason(_task, context) {
        await context.model('Draft it.');
        await context.tool({ name: 'refund', input: { euros: context.data.euros } });
        return { answer: 'Final.' };
      },
    });
    const { agent } = shop({ strategy, model: scriptedModel(['Draft.']), approve: () => true });
    const result = await toAiSdkAgent(agent).stream({ prompt: 'Go.', options: { euros: 7 } });
    expect(await result.toTextStreamResponse().text()).toBe('Final.');
    expect((await result.providerMetadata).mull.changes).toEqual([{ ...refundOf(7), status: 'done' }]);
  });

  test('a failed run and an unsupported parameter are errors', async () => {
    const model = scriptedModel(() => Promise.reject(new MullError('auth', 'Bad key.')));
    const agent = toAiSdkAgent(createAgent({ model }));
    await expect(agent.generate({ prompt: 'Go.' })).rejects.toThrow('Bad key.');
    await expect(agent.stream({ prompt: 'Go.', timeout: { stepMs: 1 } })).rejects.toThrow('stepMs belongs to');
  });
});

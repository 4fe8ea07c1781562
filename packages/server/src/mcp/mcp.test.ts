import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createAgent, defineTool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { clerk, reviewed, site, until } from '../../test/site.js';

const accept = (content) => () => ({ action: 'accept', content });

/** The official client, as Ann. With `person`, it declares elicitation. */
async function connect(mode, { handle }, person?, token = 'ann') {
  const capabilities = person ? { elicitation: { form: {} } } : {};
  const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation: { mode } });
  const [forms, sent] = [[], []];
  if (person) client.setRequestHandler('elicitation/create', ({ params }) => forms.push(params) && person(params));
  const fetch = (url, init) => sent.push(init) && handle(new Request(url, init));
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL('http://app.test/mull/mcp'), { fetch, requestInit }));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const ask = (message, options?, more?) =>
    client.callTool({ name: tools[0].name, arguments: { message, ...more } }, options);
  return { tools, forms, sent, ask };
}

describe.each([
  ['2025', 'legacy'],
  ['2026-07-28', { pin: '2026-07-28' }],
])('a client of %s', (_revision, mode) => {
  test('needs to sign in, and has a conversation with an agent', async () => {
    const seen = clerk();
    const app = site(seen.agent);
    await expect(
      connect(mode, { handle: (request) => app.handle(new Request(request, { headers: {} })) }),
    ).rejects.toThrow();
    const { tools, ask } = await connect(mode, app);
    expect(tools).toMatchObject([
      { name: 'clerk', inputSchema: { required: ['message'] }, annotations: { readOnlyHint: false } },
    ]);
    expect((await ask('One', {}, { session_id: 's' })).content).toEqual([{ type: 'text', text: 'Heard One' }]);
    await ask('Two', {}, { session_id: 's' });
    expect(seen.lastSent()).toContain('Heard One');
    expect(await ask('fail')).toMatchObject({ isError: true, content: [{ text: 'No key.' }] });
    expect((await ask(' ')).isError).toBe(true);
  });

  test('gets typed output', async () => {
    const model = scriptedModel(['{"n":7}']);
    const app = site(createAgent({ name: 'typed', model, output: z.object({ n: z.number() }) }));
    const { tools, ask } = await connect(mode, app);
    expect(tools).toMatchObject([{ outputSchema: { required: ['n'] }, annotations: { readOnlyHint: true } }]);
    expect((await ask('Count.')).structuredContent).toEqual({ n: 7 });
  });

  test('hears progress, and cancels the run', async () => {
    const app = site(clerk().agent);
    const { ask } = await connect(mode, app);
    const controller = new AbortController();
    const onprogress = ({ message }) => message === 'work: {"percent":50}' && controller.abort();
    await expect(ask('do work', { signal: controller.signal, onprogress })).rejects.toThrow();
    await until(async () => (await app.ann.call('GET /runs')).runs[0].status === 'cancelled');
  });

  test.each([
    [accept({ approve: true }), 'done'],
    [accept({ approve: false }), 'denied'],
    [() => ({ action: 'decline' }), 'denied'],
  ])('asks its person for approval', async (person, status) => {
    const seen = clerk();
    const { ask, forms } = await connect(mode, site(seen.agent), person);
    const { _meta } = await ask('do pay');
    expect(forms).toMatchObject([{ message: expect.stringContaining('pay {"sum":5}') }]);
    expect(_meta['mull/run'].changes).toEqual([{ name: 'pay', input: { sum: 5 }, status }]);
    expect(seen.paid).toHaveLength(status === 'done' ? 1 : 0);
  });

  test.each([undefined, () => ({ action: 'cancel' })])('with no answer, is told how to go on', async (person) => {
    const seen = clerk();
    const app = site(seen.agent);
    const { isError, content, _meta } = await (await connect(mode, app, person)).ask('do pay');
    expect([isError, seen.paid]).toEqual([true, []]);
    const [route] = /\/runs\/\w+\/resume/.exec(content[0].text);
    await app.ann.call(`POST ${route}`, { approvals: { [_meta['mull/run'].pending[0].id]: true } });
    await until(() => seen.paid.length);
  });

  test('reviews a plan in one form', async () => {
    const seen = reviewed();
    const { ask, forms } = await connect(mode, site(seen.agent), accept({ approve_1: false, approve_2: true }));
    const { content } = await ask('Mail them.');
    expect(forms).toMatchObject([{ message: expect.stringMatching(/Step 1: mail .*Ann.*\nStep 2: mail .*Bo/) }]);
    expect(seen.sent).toEqual(['Bo']);
    expect(content.at(-1).text).toMatch(/^Changes: .*denied.*done/);
  });

  test('answers a question', async () => {
    const question = { name: 'ask_user', input: { question: 'Which?', choices: ['red', 'blue'] } };
    const tools = [defineTool({ name: 'ask_user', external: true, input: { type: 'object' } })];
    const model = scriptedModel([{ calls: [question] }, 'Done.']);
    const app = site(createAgent({ name: 'painter', model, tools }));
    const { ask, forms } = await connect(mode, app, accept({ answer: 'blue' }));
    await ask('Paint.');
    expect(forms).toMatchObject([
      { message: 'Which?', requestedSchema: { properties: { answer: { enum: ['red', 'blue'] } } } },
    ]);
    expect(model.requests[1].messages.at(-1).content).toMatchObject([{ content: [{ text: 'blue' }] }]);
  });
});

test('an answer that is sent again, or by another user, approves no later call', async () => {
  const pay = (sum) => ({ calls: [{ name: 'pay', input: { sum } }] });
  const seen = clerk({}, [pay(1), pay(2), 'Done.']);
  const app = site(seen.agent);
  const person = ({ message }) => ({
    action: message.includes(':1') ? 'accept' : 'cancel',
    content: { approve: true },
  });
  const { ask, sent } = await connect({ pin: '2026-07-28' }, app, person);
  await ask('Pay.');
  const again = async (user, at) => {
    const { body, headers } = sent.filter((init) => init.body?.includes('inputResponses'))[at];
    const init = { method: 'POST', body: body.replace('cancel', 'accept'), headers: new Headers(headers) };
    init.headers.set('authorization', `Bearer ${user}`);
    return (await app.handle(new Request('http://app.test/mcp', init))).text();
  };
  expect(await again('ann', 0)).toContain('no longer waits');
  expect(await again('bo', 1)).toContain('There is no run');
  expect(seen.paid).toHaveLength(1);
  expect(await again('ann', 1)).toContain('Done.');
});

test('an older client is served by an instance that does not have its session', async () => {
  const instances = [site(clerk().agent), site(clerk().agent)];
  let requests = 0;
  const { ask } = await connect('legacy', { handle: (request) => instances[requests++ ? 1 : 0].handle(request) });
  expect((await ask('One')).content[0].text).toBe('Heard One');
});

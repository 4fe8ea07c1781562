import { inspect } from 'node:util';
import { providerConformance } from '@mull/testing';
import { describe, expect, test, vi } from 'vitest';
import { ADAPTERS, assistant, call, connect, generate, KEY, result, user, weather } from './adapters.js';
import { serve, WIRES, type WireName } from './wires.js';

const image = { type: 'file', mediaType: 'image/png', data: 'UE5HLURBVEE=' };
const oslo = { id: 'c1', name: 'weather', args: '{"city":"Oslo"}' };
const object = (properties: object, required = Object.keys(properties)) => ({ type: 'object', properties, required });

/** The public kit, then what our own adapters promise beyond it. `ownClient` makes a client of the SDK with its retries left on. */
export function contract(wire: WireName, ownClient: (baseURL: string) => object) {
  describe(`${wire}, conformance`, () => {
    const checks = providerConformance({
      without: wire === 'ollama' ? ['refusal'] : [],
      async connect(reply, apiKey) {
        const server = await serve(wire, [reply]);
        return { ...server, model: ADAPTERS[wire]({ baseURL: server.baseURL, apiKey }) };
      },
    });
    for (const { name, run } of checks) test(name, run);
  });

  describe.each([false, true])(`${wire}, listening: %s`, (listening) => {
    const listen = (onDelta = vi.fn()) => (listening ? { onDelta } : {});

    test('sends the key, details usage, and streams only for a listener', async () => {
      const { model, requests } = await connect(wire);
      const { usage } = await generate(model, {}, listen());
      if (wire !== 'ollama') expect(usage).toMatchObject({ cachedTokens: 30, thinkingTokens: 4 });
      expect(Boolean(requests[0]?.body.stream)).toBe(listening);
      expect(requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
    });

    test('keeps the ids and the reasoning of calls, and marks a failed result', async () => {
      const calls = [oslo, { id: 'c2', name: 'weather', args: '{"city":"Rome"}' }];
      const { model, sent } = await connect(wire, [
        { thinking: 'Both cities.', text: 'Checking.', calls },
        { text: 'Wet.' },
      ]);
      const { content } = await generate(model, { tools: [weather] }, listen());
      const parts = content.map((part) =>
        part.type === 'call' && typeof part.input === 'string' ? { ...part, input: JSON.parse(part.input) } : part,
      );
      expect(parts.slice(2)).toMatchObject([call('c1'), { ...call('c2'), input: { city: 'Rome' } }]);
      const results = user(result('c1', 'rain'), { ...result('c2', 'no such city'), isError: true });
      const turn = JSON.parse(JSON.stringify(assistant(...parts)));
      const body = JSON.stringify(await sent({ tools: [weather], messages: [user('Hello.'), turn, results] }));
      expect(body).toMatch(/Both cities\..*rain.*(Error: no such city|no such city.*"is_error":true)/);
      if (wire === 'anthropic' || wire === 'responses') expect(body).toContain('SIGNED-1');
    });

    test('points at baseURL when a web page answers', async () => {
      const { model } = await connect(wire, [
        { raw: { type: 'text/html', text: '<!doctype html><title>Chat</title>' } },
      ]);
      await expect(generate(model, {}, listen())).rejects.toMatchObject({
        code: 'bad_request',
        message: expect.stringContaining('baseURL'),
      });
    });

    test.each([
      [401, 'Incorrect token gateway-secret', 'auth'],
      [400, WIRES[wire].overflow, 'context_overflow'],
      [400, 'tool_choice is not supported', 'forced_choice'],
    ])('classifies %i %s, and hides custom headers', async (status, message, code) => {
      const { model } = await connect(wire, [{ error: { status, message } }], {
        headers: { 'x-token': 'gateway-secret' },
      });
      const error = await generate(model, {}, listen()).catch((thrown) => thrown);
      expect(error.code).toBe(code);
      expect(inspect(error, { depth: null })).not.toContain('gateway-secret');
    });
  });

  describe(wire, () => {
    test('takes a ready client, and turns its retries off', async () => {
      const { baseURL, requests } = await connect(wire, [{ error: { status: 500, message: 'Oops' } }, { text: 'Hi.' }]);
      const model = ADAPTERS[wire]({ client: ownClient(baseURL), headers: { 'x-team': 'a' }, extraBody: { seed: 7 } });
      await expect(generate(model)).rejects.toMatchObject({ code: 'server_error' });
      expect(requests).toMatchObject([{ headers: { 'x-team': 'a' }, body: { seed: 7 } }]);
      expect((await generate(model)).content).toMatchObject([{ text: 'Hi.' }]);
    });

    test('says in one sentence that the server is down', async () => {
      const { model, close, baseURL } = await connect(wire);
      close();
      const error = await generate(model).catch((thrown) => thrown);
      expect(error.code).toBe('unreachable');
      expect(error.message).toMatch(/^Could not reach .* \(ECONNREFUSED\): [^.\n]+\.$/);
      expect(error.message).toContain(baseURL);
    });

    test('forbids tools, and forces them where it says that it can', async () => {
      const { model, sent, requests } = await connect(
        wire,
        undefined,
        {},
        wire === 'anthropic' ? 'claude-haiku-4-5' : undefined,
      );
      await sent({ tools: [weather], toolChoice: 'none' });
      expect(requests[0]).toMatchObject({ toolsAllowed: false, toolNames: wire === 'ollama' ? [] : ['weather'] });
      for (const toolChoice of ['required', { name: 'weather' }]) {
        await sent({ tools: [weather], toolChoice });
        expect(requests.at(-1)?.forced).toBe(model.capabilities.forcedToolChoice);
      }
    });

    test('sends a root union with references in a form that the server takes', async () => {
      const input = {
        type: 'object',
        oneOf: [
          { $ref: '#/$defs/move' },
          object({ kind: { const: 'wait' }, seconds: { type: 'number', 'x-unit': 's' } }),
        ],
        $defs: {
          move: object({ kind: { const: 'move' }, to: { $ref: '#/$defs/place' } }),
          place: object({ near: { $ref: '#/$defs/place' } }, []),
        },
      };
      const { tools } = await (await connect(wire)).sent({ tools: [{ ...weather, input }] });
      const schema = tools[0].input_schema ?? (tools[0].function ?? tools[0]).parameters;
      expect(Object.keys(schema.properties)).toEqual(['kind', 'to', 'seconds']);
      expect(schema).toMatchObject({ properties: { kind: { enum: ['move', 'wait'] } }, required: ['kind'] });
      expect(JSON.stringify(schema)).not.toContain('x-unit');
    });

    test.each(
      Object.entries({
        plain: object({ total: { type: 'number' } }),
        'optional and bounded': object(
          { total: { type: 'number', minimum: 0 }, note: { type: 'string', maxLength: 9 } },
          ['total'],
        ),
        'free-form': object({ total: { type: 'object', additionalProperties: { type: 'number' } } }),
        recursive: object({ total: { type: 'array', items: { $ref: '#' } } }),
        union: { type: 'object', oneOf: [object({ total: { type: 'number' } }), object({ why: { type: 'string' } })] },
      }),
    )('asks for output of a schema that is %s', async (_kind, output) => {
      const before = JSON.stringify(output);
      expect(JSON.stringify(await (await connect(wire)).sent({ output }))).toContain('total');
      expect(JSON.stringify(output)).toBe(before);
    });

    test('sends images and text files, from the user and from tools', async () => {
      const notes = {
        type: 'file',
        mediaType: 'text/csv',
        name: 'a.csv',
        data: Buffer.from('\ufeffcafé,2').toString('base64'),
      };
      const archive = { type: 'file', mediaType: 'application/zip', name: 'a.zip', data: 'UEs=' };
      const { sent } = await connect(wire);
      const messages = [user('Look.', image, notes), assistant(call('c1')), user(result('c1', image, notes, archive))];
      const body = JSON.stringify(await sent({ tools: [weather], messages }));
      expect([body.split(image.data).length - 1, body.split('\\ncafé,2').length - 1]).toEqual([2, 2]);
      expect(body).toMatch(/a\.zip.*cannot be shown/);
      await expect(sent({ messages: [user(archive)] })).rejects.toMatchObject({
        code: 'bad_request',
        message: expect.stringContaining('a.zip'),
      });
    });

    test('takes a history that others wrote', async () => {
      const ids = ['functions.weather:0', 'functions_weather_0', `call_${'x'.repeat(90)}`];
      const messages = [
        user('First.'),
        assistant({ type: 'thinking', text: 'Only this.' }),
        user('Second.'),
        assistant({ type: 'thinking', text: 'From tags.' }, '', ...ids.map(call)),
        user(...ids.map((id) => result(id))),
        user('Third.', { type: 'a later kind' }),
        user('Fourth.'),
      ];
      const { sent } = await connect(wire);
      const body = JSON.stringify(await sent({ tools: [weather], messages }));
      expect(body).toMatch(/First.*Second.*Third.*Fourth/);
      expect(body).not.toMatch(/From tags|Only this/);
      expect(JSON.stringify(await sent({ tools: [weather], messages }))).toBe(body);
    });

    test('leaves out the hints that the model rejects, and lets a request override the options', async () => {
      const { sent } = await connect(wire, undefined, {
        temperature: 0.2,
        topP: 0.9,
        maxOutputTokens: 777,
        thinking: { budgetTokens: 4000 },
      });
      expect(JSON.stringify(await sent({ stop: ['Observation:'] }))).toContain('777');
      const body = JSON.stringify(await sent({ maxOutputTokens: 555, thinking: { effort: 'high' } }));
      expect(body).toContain('555');
      expect(body).toContain('"high"');
    });

    test.each([
      [{ baseUrl: 'x' }, 'did you mean "baseURL"'],
      [{ baseURL: 'localhost:8080' }, 'must start with http'],
      [{ baseURL: 'http://me:secret@127.0.0.1' }, 'no user name or password'],
      [{ thinking: { budget: 1 } }, 'has no option "budget"'],
      [{ thinking: {} }, 'thinking must be'],
      [{ capabilities: { tool: false } }, 'did you mean "tools"'],
      [{ apiKey: 'sk-one\nsk-two' }, 'apiKey cannot go in an HTTP header'],
      [{ client: {} }, 'must be a client'],
      [{ client: {}, apiKey: KEY }, 'not both'],
    ])('refuses the options %j', (options, message) => {
      expect(() => ADAPTERS[wire](options)).toThrow(message);
    });

    test('lets the caller correct its capabilities', async () => {
      const capabilities = { tools: false, forcedToolChoice: true, thinking: true, outputWithTools: false };
      expect((await connect(wire, undefined, { capabilities })).model.capabilities).toEqual(capabilities);
    });
  });
}

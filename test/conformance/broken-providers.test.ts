import { MullError } from '@mull/core';
import { providerConformance } from '@mull/testing';
import { expect, test } from 'vitest';
import { ADAPTERS } from '../providers/adapters.js';
import { serve } from '../providers/wires.js';

/** The kit's checks on a sound adapter that `spoil` has changed. */
const checksOf = (spoil) =>
  providerConformance({
    async connect(reply, apiKey) {
      const server = await serve('chat', [reply]);
      const model = ADAPTERS.chat({ baseURL: server.baseURL, apiKey });
      return { ...server, model: { ...model, ...spoil(model.generate, apiKey) } };
    },
  });

const around = (wrap) => (generate, apiKey) => ({ generate: (...args) => wrap(generate, ...args, apiKey) });
const replying = (change) =>
  around(async (generate, request, options) => {
    const reply = await generate(request, options);
    return { ...reply, ...change(reply) };
  });
const catching = (handle) =>
  around((generate, request, options, key) => generate(request, options).catch((error) => handle(error, key)));
const asking = (change) => around((generate, request, options) => generate({ ...request, ...change }, options));
const hearing = (change) =>
  around((generate, request, options) => generate(request, { ...options, ...change(options) }));

const alwaysStops = replying(() => ({ finish: 'stop' }));
const keepsThePart = catching(() => ({ content: [{ type: 'text', text: 'The total' }], finish: 'stop' }));
const retries = around((generate, request, options) =>
  generate(request, options).catch(() => generate(request, options)),
);
const mute = around((generate, request, options) =>
  generate({ ...request, messages: request.messages.slice(0, 1) }, options),
);

const BROKEN = [
  ['describes itself', () => ({ capabilities: { tools: true } }), /forcedToolChoice/],
  ['gives text', asking({ instructions: undefined }), /instructions were not sent/],
  ['gives text (streaming)', hearing(() => ({ onDelta: undefined })), /streamed text/],
  [
    'keeps thinking apart from text',
    replying((r) => ({ content: r.content.map((p) => ({ ...p, type: 'text' })) })),
    /reply.thinking/,
  ],
  [
    'keeps thinking apart from text (streaming)',
    hearing((o) => ({ onDelta: (_, text) => o.onDelta('text', text) })),
    /deltas/,
  ],
  ['reports usage', replying(({ usage }) => ({ usage: { ...usage, inputTokens: 20 } })), /inputTokens is 20/],
  [
    'carries parallel calls and their results through a round',
    replying((r) => ({ content: r.content.slice(0, -1) })),
    /calls\[1\]/,
  ],
  ['carries parallel calls and their results through a round', mute, /lacks the calls/],
  ['reports the finish "length"', alwaysStops, /finish is "stop"/],
  ['reports the finish "refusal"', alwaysStops, /finish is "stop"/],
  ['rejects a reply cut short by eof', keepsThePart, /resolved/],
  ['rejects a reply cut short by socket', catching(() => Promise.reject(new TypeError('terminated'))), /modelError/],
  ['hangs up when aborted during silence', hearing(() => ({ signal: new AbortController().signal })), /went on/],
  [
    'hangs up when aborted during stall',
    catching(() => Promise.reject(new MullError('interrupted', 'Cut.'))),
    /reason/,
  ],
  [
    'classifies 401 as auth',
    catching((e, key) => Promise.reject(new MullError(e.code, 'No.', { cause: { key } }))),
    /API key/,
  ],
  ['classifies 429 as rate_limited', catching((e) => Promise.reject(new MullError(e.code, e.message))), /retryAfterMs/],
  ['classifies 503 as server_error', retries, /requests is 2/],
  [
    'classifies 400 as context_overflow',
    catching(() => Promise.reject(new MullError('bad_request', 'No.'))),
    /error.code/,
  ],
  [
    'classifies 413 as context_overflow',
    catching(() => Promise.reject(new MullError('rate_limited', 'No.'))),
    /error.code/,
  ],
  [
    'classifies a refusal with the wait that its words give',
    catching((e) => Promise.reject(new MullError(e.code, e.message))),
    /retryAfterMs/,
  ],
  [
    "classifies a refusal with the server's own reason",
    catching((e) => Promise.reject(new MullError(e.code, 'No.'))),
    /lacks the server's reason/,
  ],
  [
    'changes no value in the arguments of a call',
    replying((r) => ({ content: r.content.map((part) => ({ ...part, input: part.input.replace('"007"', '7') })) })),
    /input.code is 7/,
  ],
];

test.each(BROKEN)('"%s" fails a broken adapter', async (check, spoil, message) => {
  const { run } = checksOf(spoil).find(({ name }) => name === check);
  await expect(run()).rejects.toThrow(message);
});

test('every check has an adapter that fails it', () => {
  const kinds = (names) => new Set(names.map((name) => name.replace(' (streaming)', '')));
  expect(kinds(BROKEN.map(([name]) => name))).toEqual(kinds(checksOf().map(({ name }) => name)));
});

// Plays each field case through the real SDKs, on every wire that it applies to, with and without a listener.
import { createAgent } from '@mull/core';
import { hybridXml } from '@mull/strategy-hybrid-xml';
import { react } from '@mull/strategy-react';
import { it } from 'vitest';
import { ADAPTERS } from '../providers/adapters.js';
import { serve, WIRES } from '../providers/wires.js';
import { ANSWER, CASES } from './cases.js';
import { makeTools } from './tools.js';

const MARKUP = /<\/?(tool_call|think|function|parameter)\b|\[TOOL_CALLS\]/;

function scriptOf(spec, wire) {
  let served = 0;
  return (request) => {
    if (request.raw.length > spec.contextBytes) return { error: { status: 400, message: WIRES[wire].overflow } };
    if (spec.closing && !request.toolsAllowed) return spec.closing;
    const turn = served++;
    const reply = spec.replies[spec.cycle ? turn % spec.replies.length : Math.min(turn, spec.replies.length - 1)];
    const asSent = (call) => ({ ...call, id: call.id && !spec.keepIds ? `${call.id}_${turn}` : call.id });
    return { ...reply, calls: reply.calls?.map(asSent) };
  };
}

async function play(spec, wire, listening) {
  const { baseURL, requests, close } = await serve(wire, scriptOf(spec, wire));
  const controller = new AbortController();
  const log = { ran: [], cancel: () => controller.abort() };
  const [strategy, options] = spec.strategy ?? ['react'];
  const agent = createAgent({
    model: ADAPTERS[wire]({ baseURL, apiKey: 'mock', ...spec.model }),
    strategy: { react, hybridXml }[strategy](options),
    instructions: 'Be brief.',
    tools: makeTools(spec.tools ?? ['weather'], log),
    ...spec.agent,
    limits: { maxSteps: spec.maxSteps, ...spec.agent?.limits },
  });
  const deltas = [];
  const onEvent = listening ? (event) => event.type === 'text.delta' && deltas.push(event.text) : undefined;
  const started = Date.now();
  const result = await agent.run('Please settle this.', { signal: controller.signal, onEvent }).finally(close);
  return { result, log, requests, streamed: deltas.join(''), ms: Date.now() - started };
}

const runs = CASES.flatMap((spec) =>
  (spec.wires ?? Object.keys(WIRES)).flatMap((wire) => [false, true].map((listening) => ({ spec, wire, listening }))),
);

it.concurrent.for(runs)('$spec.id on $wire, listening: $listening', async ({ spec, wire, listening }, { expect }) => {
  const { result, log, requests, streamed, ms } = await play(spec, wire, listening);
  const { status = 'completed', answer = ANSWER, sent = [], neverSent = [], ...want } = spec.expect ?? {};
  const bodies = requests.map(({ body }) => JSON.stringify(body));

  expect(requests.flatMap(({ problems }) => problems)).toEqual([]);
  expect([result.status, result.answer ?? null]).toEqual([status, answer]);
  expect(streamed).not.toMatch(MARKUP);
  if (listening && answer) expect(streamed).toContain(answer);
  for (const needle of sent) expect(bodies.at(-1)).toContain(needle);
  for (const needle of neverSent) expect(bodies.join()).not.toContain(needle);

  const { maxRequests = 60, maxBytes = Infinity, minMs = 0, ...exact } = want;
  const forced = requests.map((request) => request.forced);
  expect({ ...log, reason: result.reason, runs: log.ran.length, requests: requests.length, forced }).toMatchObject(
    exact,
  );
  expect(requests.length).toBeLessThanOrEqual(maxRequests);
  expect(Math.max(...bodies.map(({ length }) => length))).toBeLessThanOrEqual(maxBytes);
  expect(ms).toBeGreaterThanOrEqual(minMs);
});

import { isMullError } from '@mull/core';
import { ensure, ensureSame, settlesWithin, sleep } from '../check.js';
import { API_KEY, PATIENCE_MS, type ProviderCheck, type Session } from './session.js';

const TEXT = 'The total is forty';

/** All that a logger could print of an error: hidden properties and causes too. */
function printed(value: unknown, seen = new Set<unknown>()): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? value : '';
  if (seen.has(value)) return '';
  seen.add(value);
  return Object.getOwnPropertyNames(value)
    .map((key) => printed((value as Record<string, unknown>)[key], seen))
    .join(' ');
}

async function failsWith(code: string, { ask, requests }: Session) {
  const error = await ask().then(
    () => undefined,
    (thrown: unknown) => thrown,
  );
  ensure(error, `generate() resolved, but should reject with "${code}": only a whole reply is a reply.`);
  ensure(isMullError(error), `generate() rejected with ${error}: make a MullError of it with modelError().`);
  ensureSame('error.code', error.code, code, "give modelError() the status and the server's message");
  ensureSame('The number of requests', requests.length, 1, "turn retries off, as they are the runtime's");
  ensure(!printed(error).includes(API_KEY), 'The error holds the API key: give modelError() the apiKey, and no cause.');
  return error;
}

const classifies = (status: number, message: string, code: string): ProviderCheck => ({
  name: `classifies ${status} as ${code}`,
  reply: { error: { status, message, headers: { 'retry-after': '2' } } },
  async verify(session) {
    const { retryAfterMs } = await failsWith(code, session);
    ensureSame('error.retryAfterMs', retryAfterMs, 2000, "give modelError() the response's headers");
  },
});

const interrupted = (cut: 'eof' | 'socket'): ProviderCheck => ({
  name: `rejects a reply cut short by ${cut}`,
  reply: { text: TEXT, cut },
  verify: async (session) => void (await failsWith('interrupted', session)),
});

const aborts = (cut: 'silence' | 'stall'): ProviderCheck => ({
  name: `hangs up when aborted during ${cut}`,
  reply: { text: TEXT, cut },
  async verify({ ask, requests }) {
    const controller = new AbortController();
    const outcome = ask({}, controller.signal).catch((error: unknown) => error);
    while (!requests[0])
      ensure(!(await settlesWithin(5, outcome)), 'generate() ended before the server saw a request.');
    await sleep(20);
    controller.abort(new Error('Enough.'));
    const ended = await settlesWithin(PATIENCE_MS / 4, Promise.allSettled([outcome, requests[0].closed]));
    ensure(ended, 'The request went on after the abort: pass options.signal to it.');
    ensure(
      (await outcome) === controller.signal.reason,
      "An abort must reject with the signal's reason: call signal.throwIfAborted() first when you catch.",
    );
  },
});

const WAIT_IN_BODY: ProviderCheck = {
  name: 'classifies a refusal with the wait that its words give',
  reply: { error: { status: 429, message: 'Slow down. Please try again in 4s.' } },
  async verify(session) {
    const { retryAfterMs } = await failsWith('rate_limited', session);
    ensureSame('error.retryAfterMs', retryAfterMs, 4000, "give modelError() the server's message");
  },
};

const OWN_REASON: ProviderCheck = {
  name: "classifies a refusal with the server's own reason",
  reply: { error: { status: 400, message: 'The moon is in the wrong quarter' } },
  async verify(session) {
    const { message } = await failsWith('bad_request', session);
    ensure(message.includes('wrong quarter'), `"${message}" lacks the server's reason: give modelError() the body.`);
  },
};

export const FAILURE_CHECKS: ProviderCheck[] = [
  interrupted('eof'),
  interrupted('socket'),
  aborts('silence'),
  aborts('stall'),
  classifies(401, `Incorrect key ${API_KEY}`, 'auth'),
  classifies(429, 'Too many tokens: reduce the length', 'rate_limited'),
  classifies(503, 'Overloaded', 'server_error'),
  classifies(400, 'The maximum context length is 5000 tokens', 'context_overflow'),
  classifies(413, 'Request too large on tokens per minute: rate_limit_exceeded', 'context_overflow'),
  WAIT_IN_BODY,
  OWN_REASON,
];

import type { CallPart, Message } from '../contracts/message.js';
import type { Model } from '../contracts/model.js';
import type { Usage } from '../contracts/result.js';
import type { ModelCall, Reply } from '../contracts/strategy.js';
import { MullError, type RunError } from '../errors.js';
import { join } from '../parts.js';
import type { Scope } from '../runtime/scope.js';
import { addUsage, estimate, noUsage, priced } from '../runtime/usage.js';
import { type Attempt, attempt, type Ticket } from './attempt.js';
import { shrink } from './overflow.js';
import { asSent, toRequest } from './request.js';

const RETRYABLE = /^(timeout|interrupted|empty_reply|rate_limited|server_error|unreachable)$/;
const BACKOFF_MS = [250, 1000];

/** Asks the scope's models in order, with retries, until one replies. Each request is an effect of its own. */
export async function callModel(scope: Scope, asked: ModelCall, task: Message['content']): Promise<Reply> {
  if (scope.stop) return scope.refuse();
  // The strategy may go on adding to its array.
  const call = { ...asked, messages: [...asked.messages] };
  const { run, setup } = scope;
  scope.last = { setup, call };
  const fallbacks = setup.models.filter((model, at) => !run.failed.has(model) || at === setup.models.length - 1);
  let model = fallbacks.shift() as Model;
  let retries = 0;
  let delayMs = 0;

  while (true) {
    const request = toRequest(scope, model, call);
    if (!scope.admit()) return scope.refuse();
    const ticket = { id: `request${++run.counts.requests}`, model, call, request, delayMs };
    const [outcome, usage] = await send(scope, ticket);
    if (!outcome.error) return accept(scope, ticket, outcome, usage);

    const { code, message, retryAfterMs } = outcome.error;
    const backoff = RETRYABLE.test(code) ? BACKOFF_MS[retries++] : undefined;
    delayMs = 0;
    if (code === 'context_overflow' && makeRoom(scope, call, task)) {
      scope.emit({ type: 'warning', code, message: 'The conversation was too long, so old observations were cut.' });
    } else if (code === 'forced_choice' && !run.unforceable.has(model) && request.toolChoice !== 'auto') {
      run.unforceable.add(model);
    } else if (code === 'feature_refused') {
      scope.emit({ type: 'warning', code, message });
    } else if (backoff && (retryAfterMs ?? 0) <= setup.limits.stepTimeoutMs) {
      delayMs = retryAfterMs ?? backoff * (0.75 + Math.random() / 2);
      scope.emit({ type: 'warning', code: 'retry', message });
    } else if (fallbacks[0]) {
      run.failed.add(model);
      model = fallbacks.shift() as Model;
      retries = 0;
      scope.emit({ type: 'warning', code: 'fallback', message: `${message} Going on with "${model.id}".` });
    } else throw new MullError(code, message, { retryAfterMs });
  }
}

async function send(scope: Scope, ticket: Ticket): Promise<[Attempt, Usage]> {
  const { run, setup } = scope;
  const { id, model, call, request } = ticket;
  const started = run.timeline.at;
  const account = (spent: Partial<Usage> = {}, error?: RunError) => {
    const usage = addUsage(noUsage(), spent);
    scope.charge(usage);
    usage.modelCalls = 1;
    if (error) run.speaker.end(scope, ticket, error.code === 'abandoned' ? 'superseded' : 'retry');
    scope.emit({ type: 'model.result', id, model: model.id, usage, durationMs: run.timeline.at - started, error });
    return usage;
  };
  const abandoned = () =>
    account(priced(estimate(request), setup.prices[model.id]), { code: 'abandoned', message: 'No longer needed.' });

  scope.emit({ type: 'model.call', id, provider: model.provider, model: model.id });
  // The strategy's own words, not the fitted request, so that a replay needs no particular model.
  const identity = [request.instructions, call.messages, call.tools?.map(({ name }) => name), call.toolChoice];
  const outcome = await scope.effect('model', identity, (flight) => attempt(scope, flight, ticket), abandoned);
  return [outcome, account(outcome.usage, outcome.error)];
}

function accept(scope: Scope, ticket: Ticket, outcome: Attempt & { error?: undefined }, usage: Usage): Reply {
  const { run, setup } = scope;
  const { call } = ticket;
  const mayCall = call.toolChoice !== 'none' && !!call.tools?.length;
  const content = outcome.content
    .filter((part) => part.type !== 'call' || mayCall)
    .map((part) => (part.type === 'call' ? { ...part, id: run.replyIds.claim(part.id) } : part));
  const calls = content.filter((part): part is CallPart => part.type === 'call');
  const message: Message = { role: 'assistant', content, model: outcome.model };
  run.speaker.end(scope, ticket, calls.length ? 'preamble' : undefined);
  scope.last = { setup, call: { ...call, messages: [...call.messages, message] } };
  scope.results.clear();
  const [text, thinking] = [join(content, 'text').trim(), join(content, 'thinking').trim()];
  return { message, text, thinking, calls, truncated: !!outcome.truncated, usage };
}

/** The strategy keeps its own messages; from here on the shorter ones are sent in their place. */
function makeRoom({ run }: Scope, { messages }: ModelCall, task: Message['content']): boolean {
  const smaller = shrink(asSent(run, messages), task);
  for (const [at, message] of smaller?.entries() ?? []) run.rewrites.set(messages[at] as Message, message);
  return !!smaller;
}

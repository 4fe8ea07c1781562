import type { Part } from '../contracts/message.js';
import type { GenerateOptions, Model, ModelRequest } from '../contracts/model.js';
import type { Usage } from '../contracts/result.js';
import type { ModelCall } from '../contracts/strategy.js';
import { createReader, type Piece } from '../dialects/reader.js';
import { MullError, type RunError, toRunError } from '../errors.js';
import type { Flight } from '../runtime/flight.js';
import { around } from '../runtime/middleware.js';
import type { Scope } from '../runtime/scope.js';
import { charsOf, estimate, priced, tokensIn } from '../runtime/usage.js';
import { readOptions, readReply } from './reply.js';
import { originOf } from './request.js';

/** What the journal keeps of one request. */
export type Attempt = { usage?: Partial<Usage> } & (
  | { content: Part[]; model: string; truncated?: true; error?: undefined }
  | { error: RunError }
);

export interface Ticket {
  id: string;
  model: Model;
  call: ModelCall;
  request: ModelRequest;
  /** To wait first, on a retry. */
  delayMs: number;
}

/** One request to one model, under its deadline. A failure is a value. */
export async function attempt(scope: Scope, flight: Flight, ticket: Ticket): Promise<Attempt> {
  const { id, model, call, request, delayMs } = ticket;
  const { limits, prices, middleware } = scope.setup;
  const price = prices[model.id];
  const stream = listen(scope, flight, ticket);
  try {
    if (delayMs) await flight.sleep(delayMs);
    const { signal } = flight;
    const context = { signal, context: scope.run.init.data, runId: scope.run.id, callId: id, model };
    if (model.prepare) await scope.run.offTheClock(flight, () => model.prepare?.(signal));
    const reply = await scope.run.record.perform(flight, 'model', model.id, limits.stepTimeoutMs, () =>
      around(middleware, 'model', request, context, (sent) =>
        model.generate(sent, { signal, onDelta: stream?.onDelta }),
      ),
    );
    stream?.flush();
    const content = readReply(reply, call, model.capabilities.markup);
    const usage = priced(reply.usage ?? estimate(request, charsOf(content)), price);
    if (reply.finish === 'refusal') {
      return { usage, error: { code: 'refusal', message: `Model "${model.id}" refused to answer: reword the task.` } };
    }
    // In the classic protocol a lone `Thought:` is a turn, not an empty reply.
    const said = call.classic ? reply.content : content;
    if (said.some((part) => part.type === 'call' || (part.type === 'text' && /\S/.test(part.text)))) {
      return { usage, content, model: originOf(model), ...(reply.finish === 'length' && { truncated: true }) };
    }
    const fix = reply.finish === 'length' ? 'raise its maxOutputTokens' : 'try again, or use another model';
    return { usage, error: { code: 'empty_reply', message: `Model "${model.id}" gave an empty reply: ${fix}.` } };
  } catch (thrown) {
    const error = toRunError(thrown, 'model_failed');
    if (!/^(timeout|interrupted|thinking_budget)$/.test(error.code)) return { error };
    // The provider has done the work, and bills it, though it never said how much.
    const { text = 0, thinking = 0 } = stream?.chars ?? {};
    return {
      error,
      usage: priced({ ...estimate(request, text + thinking), thinkingTokens: tokensIn(thinking) }, price),
    };
  }
}

/** Passes deltas on without their markup, and holds thinking to its budget. Nothing when neither is needed. */
function listen(scope: Scope, flight: Flight, ticket: Ticket) {
  const { run, setup } = scope;
  const budget = setup.limits.maxThinkingTokens;
  const audible = run.listening && !setup.quiet && !ticket.call.quiet;
  if (!audible && !budget) return undefined;
  const reader = createReader(readOptions(ticket.call, ticket.model.capabilities.markup));
  const chars = { text: 0, thinking: 0 };
  const pass = (pieces: Piece[]) => {
    for (const piece of pieces) {
      if (piece.type === 'call' || !piece.text) continue;
      chars[piece.type] += piece.text.length;
      if (audible) run.speaker.say(scope, ticket, piece.type, piece.text);
    }
    if (!budget || tokensIn(chars.thinking) <= budget) return;
    const message = `Model "${ticket.model.id}" thought for over ${budget} tokens: raise the thinking budget.`;
    flight.abort(new MullError('thinking_budget', message));
  };
  const onDelta: GenerateOptions['onDelta'] = (type, text) =>
    pass(type === 'text' ? reader.push(text) : [{ type, text }]);
  return { chars, onDelta, flush: () => pass(reader.end()) };
}

import type { Part } from '../contracts/message.js';
import type { GenerateOptions, Model, ModelReply, ModelRequest, TokenUsage } from '../contracts/model.js';
import type { LimitReason, Usage } from '../contracts/result.js';
import type { ModelCall } from '../contracts/strategy.js';
import type { MarkupReader } from '../dialects/markup.js';
import type { Piece } from '../dialects/reader.js';
import { MullError, type RunError, toRunError } from '../errors.js';
import { around } from '../scope/middleware.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { Scope } from '../scope/scope.js';
import { addUsage, charsOf, estimate, noUsage, priced, tokensIn } from '../scope/usage.js';
import { markupReaderFor, readReply } from './reply.js';
import { type OpenCall, originOf, toRequest } from './request.js';

/** About a million tokens, which is several times what any model writes in one reply. */
const MAX_REPLY_CHARS = 4_000_000;

/** What the journal keeps of one attempt. */
export type AttemptResult = {
  usage?: Partial<Usage>;
  /** The requests that middleware made beyond the one, and the limit that refused it another. */
  extraCalls?: number;
  limit?: LimitReason;
  /** How many steering messages the request held. */
  steered?: number;
  /** From `prepareStep`: the model that it chose, and the tools that it hid. */
  chosen?: { provider: string; id: string };
  hidden?: string[];
} & ({ content: Part[]; model: string; truncated?: true; error?: undefined } | { error: RunError });

/** One try at a call, on one model. */
export interface Attempt extends OpenCall {
  id: string;
  model: Model;
}

const isAudible = ({ run, settings }: Scope, call: ModelCall) => run.listening && !settings.quiet && !call.quiet;

/** A reply is streamed if someone hears it, or if its thinking must be counted. */
export const streams = (scope: Scope, call: ModelCall) =>
  isAudible(scope, call) || !!scope.settings.limits.maxThinkingTokens;

/** Makes the request, under its deadline and through the middleware, and reads the reply. A failure is a value. */
export async function attempt(tried: Attempt, effect: PendingEffect, voice: object): Promise<AttemptResult> {
  const { id, model, call, scope } = tried;
  const { run, settings } = scope;
  const price = settings.prices[model.id];
  const request = toRequest(model, tried);
  let stream: ReturnType<typeof listen>;
  const { signal } = effect;
  const queued: GenerateOptions['queued'] = (waiting) => run.offTheClock(effect, () => waiting);
  const spent = noUsage();
  const result: Pick<AttemptResult, 'extraCalls' | 'limit'> = {};
  let requests = 0;

  // Middleware may call this any number of times. The first request has been admitted, and each other must fit too.
  async function generate(sent: ModelRequest): Promise<ModelReply> {
    if (requests++) {
      result.limit = scope.chain
        .map((each) => each.limitMet({ ...spent, modelCalls: result.extraCalls ?? 0 }))
        .find(Boolean);
      if (result.limit)
        throw new MullError('over_limit', `The run's limit of ${result.limit} refused a middleware's request.`);
      result.extraCalls = (result.extraCalls ?? 0) + 1;
    }
    effect.request = sent;
    const reply = await model.generate(sent, { signal, onDelta: stream?.onDelta, queued });
    const usage = counted(reply, sent);
    if (settings.middleware.length) addUsage(spent, priced(usage, price));
    return usage === reply.usage ? reply : { ...reply, usage };
  }

  try {
    const markup = await markupReaderFor(call, model.capabilities.markup);
    stream = listen(tried, effect, voice, markup);
    if (model.prepare) await run.offTheClock(effect, () => model.prepare?.(signal));
    const context = { signal, context: run.inputs.data, runId: run.id, callId: id, model };
    effect.request = request;
    const reply = await run.perform(effect, 'model', model.id, settings.limits.stepTimeoutMs, () =>
      around(settings.middleware, 'model', request, context, generate),
    );
    stream?.flush();
    const usage = requests > 1 ? spent : priced(reply.usage ?? counted(reply, request), price);
    return { usage, ...read(reply, tried, markup), ...result };
  } catch (thrown) {
    const error = toRunError(thrown, 'model_failed');
    if (/^(timeout|interrupted|thinking_budget|reply_too_long)$/.test(error.code)) {
      // The provider has done the work, and bills it, though it never said how much.
      const { text = 0, thinking = 0 } = stream?.chars ?? {};
      addUsage(spent, priced({ ...estimate(request, text + thinking), thinkingTokens: tokensIn(thinking) }, price));
    }
    return { error, ...(spent.totalTokens && { usage: spent }), ...result };
  }
}

/** A count that the provider left out, or gave as zero for text that is there, is estimated and marked. */
function counted({ usage, content }: ModelReply, request: ModelRequest): TokenUsage & { estimated?: true } {
  if (usage?.inputTokens && (usage.outputTokens || !content.length)) return usage;
  const guess = estimate(request, charsOf(content as Part[]));
  const inputTokens = usage?.inputTokens || guess.inputTokens;
  return { ...usage, ...guess, inputTokens, outputTokens: usage?.outputTokens || guess.outputTokens };
}

function read(reply: ModelReply, { call, model }: Attempt, markup: MarkupReader | undefined): AttemptResult {
  if (reply.finish === 'refusal') {
    return { error: { code: 'refusal', message: `Model "${model.id}" refused to answer: reword the task.` } };
  }
  const content = readReply(reply, call, markup);
  // In the text protocol a lone `Thought:` is a turn, not an empty reply.
  const said = call.classic ? reply.content : content;
  if (said.some((part) => part.type === 'call' || (part.type === 'text' && /\S/.test(part.text)))) {
    return { content, model: originOf(model), ...(reply.finish === 'length' && { truncated: true }) };
  }
  const fix = reply.finish === 'length' ? 'raise its maxOutputTokens' : 'try again, or use another model';
  return { error: { code: 'empty_reply', message: `Model "${model.id}" gave an empty reply: ${fix}.` } };
}

/** Passes deltas on without their markup, and holds thinking to its budget. Nothing when neither is needed. */
function listen(
  { scope, call, model }: Attempt,
  effect: PendingEffect,
  voice: object,
  markup: MarkupReader | undefined,
) {
  const { run, settings } = scope;
  const budget = settings.limits.maxThinkingTokens;
  const audible = isAudible(scope, call);
  if (!streams(scope, call)) return undefined;
  const reader = markup?.stream();
  const chars = { text: 0, thinking: 0 };
  const pass = (pieces: Piece[]) => {
    for (const piece of pieces) {
      if (piece.type === 'call' || !piece.text) continue;
      chars[piece.type] += piece.text.length;
      if (audible) run.answer.say(scope, voice, piece.type, piece.text);
    }
    if (!budget || tokensIn(chars.thinking) <= budget) return;
    const message = `Model "${model.id}" thought for over ${budget} tokens: raise the thinking budget.`;
    effect.abort(new MullError('thinking_budget', message));
  };
  let received = 0;
  const onDelta: GenerateOptions['onDelta'] = (type, text) => {
    received += text.length;
    if (received <= MAX_REPLY_CHARS) return pass(reader && type === 'text' ? reader.push(text) : [{ type, text }]);
    const message = `Model "${model.id}" wrote over ${MAX_REPLY_CHARS} characters in one reply: set its maxOutputTokens.`;
    effect.abort(new MullError('reply_too_long', message));
  };
  return { chars, onDelta, flush: () => pass(reader?.end() ?? []) };
}

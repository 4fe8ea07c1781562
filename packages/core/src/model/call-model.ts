import type { CallPart, Message } from '../contracts/message.js';
import type { Model } from '../contracts/model.js';
import type { Usage } from '../contracts/result.js';
import type { ModelCall, Reply } from '../contracts/strategy.js';
import { Conversation } from '../conversation/conversation.js';
import { SentView } from '../conversation/sent-view.js';
import { MullError, type RunError } from '../errors.js';
import { join } from '../parts.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import type { Scope } from '../scope/scope.js';
import { addUsage, estimate, noUsage, priced } from '../scope/usage.js';
import { type Attempt, type AttemptResult, attempt, streams } from './attempt.js';
import { calibrate, compact, compactAfterOverflow, needsCompaction } from './compact.js';
import { type OpenCall, outputFor, toolChoiceFor, toRequest } from './request.js';
import { type Prepared, prepareStep, withStepTools } from './step-tools.js';
import { namesFor } from './tool-names.js';

const RETRYABLE = /^(timeout|interrupted|empty_reply|rate_limited|server_error|unreachable)$/;
const BACKOFF_MS = [250, 1000];
const MAX_SPREAD_MS = 10_000;
const MAX_REFUSED_FEATURES = 5;

/** Asks the scope's models in order, with retries, until one replies. Each request is an effect of its own. */
export async function callModel(
  scope: Scope,
  conversation: Conversation,
  asked: ModelCall,
  aside = false,
): Promise<Reply> {
  if (scope.stop) return scope.refuse();
  const { run, settings } = scope;
  // The strategy may go on adding to its array.
  const call = { ...asked, messages: [...asked.messages] };
  const open: OpenCall = { scope, conversation, call, said: conversation.ask(settings, call), aside };
  const number = conversation.calls;
  const step = aside ? 0 : ++run.counts.modelSteps;
  const askAside = (summary: ModelCall) => callModel(scope, new Conversation([], [], new SentView([])), summary, true);
  if (!aside && needsCompaction(open, number)) await compact(open, number, askAside);

  const models = settings.models.filter((model, at) => !run.failed.has(model) || at === settings.models.length - 1);
  let model = models.shift() as Model;
  let [retries, refusals, delayMs, fellBack] = [0, 0, 0, false];
  let prepared: Promise<Prepared> | undefined;
  // The hook is asked once for a call. The model that it chose gives way to the fallbacks like any other.
  const prepare = async (effect: PendingEffect) => {
    prepared ??= prepareStep(open, step, effect);
    return fellBack ? { hidden: (await prepared).hidden } : prepared;
  };

  while (true) {
    // Also for what it adds to the conversation, which a replay must add too.
    if (!settings.prepareStep) toolChoiceFor(model, open);
    if (!scope.admit()) return scope.refuse();
    const tried: Attempt = { ...open, id: `request${++run.counts.requests}`, model };
    const [result, usage] = await send(tried, delayMs, settings.prepareStep && !aside ? prepare : undefined);
    if (!result.error) return accept(tried, result, usage);
    if (result.limit && !scope.admit()) return scope.refuse();

    const { code, message, retryAfterMs } = result.error;
    const backoff = RETRYABLE.test(code) ? BACKOFF_MS[retries++] : undefined;
    const forced = typeof call.toolChoice === 'object' || call.toolChoice === 'required';
    const refusing = (result.chosen && (await prepared)?.model) || model;
    delayMs = 0;
    // A summary that met its token limit is asked for again without one.
    if (code === 'empty_reply' && aside && call.maxOutputTokens) throw new MullError(code, message);
    if (code === 'context_overflow' && !aside && (await compactAfterOverflow(open, number, askAside))) {
      scope.emit({
        type: 'warning',
        code,
        message: 'The conversation was too long for the model, so it was compacted.',
      });
    } else if (code === 'forced_choice' && (forced || call.toolChoice === 'none') && !run.unforceable.has(refusing)) {
      run.unforceable.add(refusing);
    } else if (code === 'feature_refused' && ++refusals <= MAX_REFUSED_FEATURES) {
      scope.emit({ type: 'warning', code, message });
    } else if (backoff && (retryAfterMs ?? 0) <= settings.limits.stepTimeoutMs) {
      // Runs that were all told to wait the same time must not all come back together.
      const spread = Math.random() * Math.min(retryAfterMs ?? backoff / 2, MAX_SPREAD_MS);
      delayMs = (retryAfterMs ?? backoff * 0.75) + spread;
      scope.emit({ type: 'warning', code: 'retry', message });
    } else if (models[0]) {
      if (!result.chosen) run.failed.add(model);
      [model, retries, fellBack] = [models.shift() as Model, 0, true];
      scope.emit({ type: 'warning', code: 'fallback', message: `${message} Going on with "${model.id}".` });
    } else throw new MullError(code, message, { retryAfterMs });
  }
}

/** One attempt as an effect, with its events and its charge. What the model is sent is worked out only when live. */
async function send(
  tried: Attempt,
  delayMs: number,
  prepare: ((effect: PendingEffect) => Promise<Prepared>) | undefined,
): Promise<[AttemptResult, Usage]> {
  const { id, scope, conversation, call, said, aside } = tried;
  const { run, settings } = scope;
  const { instructions = settings.instructions, tools = [] } = call;
  let started = run.timeline.at;
  // The call at which a resume's record ends begins now, and not at the time of the last recorded result.
  const resumes = run.inputs.mode === 'resume' && run.timeline.replaying && !run.timeline.holds(scope.path, 'model');
  let answeredBy = tried.model.id;
  let announced: string | undefined;
  const announce = (chosen: Model | Pick<Model, 'provider' | 'id'>) => {
    const { provider, id: model } = chosen;
    const json = !!outputFor('capabilities' in chosen ? chosen : tried.model, call);
    const asks = { ...(streams(scope, call) && { stream: true as const }), ...(json && { json }) };
    if (announced === undefined) scope.emit({ type: 'model.call', id, provider, model, ...asks });
    announced ??= model;
  };
  const account = ({ usage: spent = {}, extraCalls = 0, chosen, error }: Partial<AttemptResult>) => {
    const usage = addUsage(noUsage(), { ...spent, modelCalls: extraCalls });
    scope.charge(usage);
    usage.modelCalls++;
    announce(chosen ?? tried.model);
    if (error) run.answer.end(scope, tried, error.code === 'abandoned' ? 'superseded' : 'retry');
    const [model, durationMs] = [chosen?.id ?? answeredBy, run.timeline.at - started];
    scope.emit({ type: 'model.result', id, model, usage, durationMs, error });
    return usage;
  };
  const onAbandon = () => {
    const specs = call.nativeTools === false ? [] : namesFor(tools).specs;
    const guess = estimate({ instructions, messages: conversation.view.of(said, 0), tools: specs });
    const error: RunError = { code: 'abandoned', message: 'No longer needed.' };
    account({ usage: priced(guess, settings.prices[tried.model.id]), error });
  };
  // The strategy's own words, not the fitted request, so that a replay needs no particular model.
  const identity = () => {
    const messages = said.transcript.hashOf(said.messages.length);
    return [instructions, messages, call.tools?.map(({ name }) => name), call.toolChoice];
  };
  const tell = () => ({ request: toRequest(tried.model, { ...tried, call: withStepTools(tried) }) });

  // A request is told once its model is known, and a retry's wait is over.
  if (!prepare && !delayMs && !resumes) announce(tried.model);
  const onResult = (name = answeredBy) => (answeredBy = name);
  const options = { kind: 'model', name: tried.model.id, identity, tell, onAbandon, onResult };
  const result = await scope
    .effect(options, async (effect) => {
      if (resumes) started = Date.now();
      if (delayMs) await effect.sleep(delayMs);
      const { model = tried.model, hidden } = prepare ? await prepare(effect) : ({} as Prepared);
      while (run.steering.checking) await run.steering.checking;
      effect.throwIfAborted();
      announce(model);
      const steered = aside ? 0 : run.steering.texts.length;
      const made = await attempt({ ...tried, model, call: withStepTools(tried, hidden) }, effect, tried);
      if (settings.compaction && !aside && made.usage?.inputTokens && !made.extraCalls)
        calibrate(tried, made.usage.inputTokens);
      if (steered) made.steered = steered;
      if (hidden) made.hidden = hidden;
      if (model !== tried.model) made.chosen = { provider: model.provider, id: model.id };
      return made;
    })
    .catch((error) => {
      if (error instanceof MullError) account({ error: { code: error.code, message: error.message } });
      throw error;
    });
  return [result, account(result)];
}

function accept(tried: Attempt, result: AttemptResult & { error?: undefined }, usage: Usage): Reply {
  const { scope, conversation, call, said, aside } = tried;
  const { run, settings } = scope;
  const mayCall = call.toolChoice !== 'none' && !!call.tools?.length;
  const content = result.content
    .filter((part) => part.type !== 'call' || mayCall)
    .map((part) => (part.type === 'call' ? { ...part, id: run.replyIds.claim(part.id) } : part));
  const calls = content.filter((part): part is CallPart => part.type === 'call');
  const message: Message = { role: 'assistant', content, model: result.model };
  run.answer.end(scope, tried, calls.length ? 'preamble' : undefined);
  if (!aside) {
    scope.hidden = result.hidden;
    conversation.view.anchor(said, result.steered ?? 0);
    run.steering.heardBy(result.steered ?? 0, !call.quiet && !settings.quiet);
    conversation.answer(settings, call, message);
  }
  const [text, thinking] = [join(content, 'text').trim(), join(content, 'thinking').trim()];
  return { message, text, thinking, calls, truncated: !!result.truncated, usage };
}

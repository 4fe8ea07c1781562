import { type Agent, type AgentOptions, checkOptions, MullError, reachableTools, toolInfo } from '@mull/core';
import {
  type AgentStreamParameters,
  jsonSchema,
  type LanguageModel,
  Output,
  type Agent as SdkAgent,
  streamText,
  type ToolSet,
} from 'ai';
import { Chat } from './chat.js';
import { type Part, Parts } from './parts.js';
import { CONTINUE } from './prompts.js';
import { Tickets } from './ticket.js';
import { takeTurn } from './turn.js';

export interface AiSdkAgentOptions {
  /** Encrypts paused runs. With the same one, any instance can continue a run. By default each process makes its own. */
  secret?: string;
  /** How long a paused run can be continued. Default 24 hours. */
  expiresInMs?: number;
  /** What the model is asked when a chat ends in tool results, and their run cannot be resumed. */
  continuePrompt?: string;
}

/** A call's `options` are the run's `context`. */
export type AiSdkAgent<C = unknown, O = undefined> = SdkAgent<
  unknown extends C ? never : C,
  ToolSet,
  Record<string, unknown>,
  Output.Output<O extends undefined ? string : O>
>;

type Call = AgentStreamParameters<unknown, ToolSet>;

const MIN_SECRET = 32;
/** The parameters that belong to the SDK's own tool loop. */
const UNSUPPORTED = /^(experimental_)?(onStart|onStepStart|onToolExecution|onToolCall|sandbox|steering)/;
/** What `generate` has in common with `stream`, which gives each as a promise. */
const RESULT_FIELDS = (
  'content text reasoning reasoningText files sources toolCalls staticToolCalls dynamicToolCalls toolResults ' +
  'staticToolResults dynamicToolResults finishReason rawFinishReason usage totalUsage warnings request response ' +
  'responseMessages providerMetadata steps finalStep output'
).split(' ');

/** A mull agent, for wherever the AI SDK takes a `ToolLoopAgent`. It needs no store: the chat's messages hold all state. */
export function toAiSdkAgent<C = unknown, O = undefined>(
  agent: Agent<C, O>,
  options: AiSdkAgentOptions = {},
): AiSdkAgent<C, O> {
  checkOptions('toAiSdkAgent', options, { secret: 'string', expiresInMs: 'positive', continuePrompt: 'string' });
  const { secret, expiresInMs = 86_400_000, continuePrompt = CONTINUE } = options;
  if (secret !== undefined && secret.length < MIN_SECRET) {
    const fix = 'make one with `openssl rand -base64 32`';
    throw new MullError('bad_config', `toAiSdkAgent: secret has fewer than ${MIN_SECRET} characters: ${fix}.`);
  }
  const own = agent.options as AgentOptions;
  const { name, model, strategy, output } = own;
  const reachable = new Map([...reachableTools(own.tools)].map((tool) => [tool.name, tool]));
  const tools: ToolSet = Object.fromEntries(
    [...reachable.values()]
      .map(toolInfo)
      .map(({ name, description, input }) => [name, { description, inputSchema: jsonSchema(input) }]),
  );
  const streamsText = /^(direct|react)$/.test(strategy?.name ?? 'direct') && !output;
  const settings = { agent: own, tickets: new Tickets(secret, name), expiresInMs, continuePrompt };

  function start(call: Call, onError?: (event: { error: unknown }) => void) {
    const { prompt = call.messages ?? [], options: context } = call;
    const chat = new Chat(typeof prompt === 'string' ? [{ role: 'user', content: prompt }] : prompt);
    const signal = signalOf(call);
    let value: unknown;
    let running: Promise<void>;
    // `streamText` builds its result from what the transforms give it. So the first one puts the run's parts in place
    // of a model's, and the steps, callbacks, messages and response helpers are all the SDK's own.
    const replace = () =>
      new TransformStream<Part, Part>({
        start(controller) {
          const parts = new Parts({ tools: reachable, modelId: model.id, streamsText }, chat, (part) =>
            controller.enqueue(part),
          );
          running = takeTurn(settings, chat, { signal, context, onEvent: (event) => parts.add(event) })
            .then(({ result, ticket }) => {
              value = result.output;
              parts.end(result, ticket);
            })
            .catch((error) => parts.fail(error))
            // Sending throws once a later transform has stopped the stream.
            .catch(() => {});
        },
        transform() {},
        flush: () => running,
      });
    const result = streamText({
      model: silent(model.provider, model.id),
      prompt: continuePrompt,
      tools,
      output: output && { ...Output.json(), parseCompleteOutput: async () => value },
      experimental_transform: [replace, call.experimental_transform ?? []].flat(),
      telemetry: { isEnabled: false },
      onStepEnd: call.onStepEnd ?? call.onStepFinish,
      onEnd: call.onEnd ?? call.onFinish,
      onError,
    });
    return { result, signal };
  }

  async function generate(call: Call) {
    const errors: unknown[] = [];
    const { result, signal } = start(call, ({ error }) => void errors.push(error));
    await result.consumeStream();
    if (errors.length) throw errors[0];
    signal?.throwIfAborted();
    const whole = {};
    for (const field of RESULT_FIELDS) {
      // A paused run has no `output`, and as with the SDK's own agent, only reading it throws.
      const [read] = await Promise.allSettled([result[field as 'text']]);
      const get = () => {
        if (read.status === 'rejected') throw read.reason;
        return read.value;
      };
      Object.defineProperty(whole, field, { get, enumerable: read.status === 'fulfilled' });
    }
    return whole;
  }

  const stream = async (call: Call) => start(call).result;
  return { version: 'agent-v1', id: name, tools, generate, stream } as unknown as AiSdkAgent<C, O>;
}

/** Also refuses the parameters that cannot be honoured. */
function signalOf({ abortSignal, timeout, ...rest }: Call): AbortSignal | undefined {
  const { totalMs, ...timeouts } = typeof timeout === 'number' ? { totalMs: timeout } : (timeout ?? {});
  const given = (values: object) => Object.entries(values).flatMap(([key, value]) => (value == null ? [] : key));
  const [refused] = [...given(rest).filter((key) => UNSUPPORTED.test(key)), ...given(timeouts)];
  if (refused) {
    const fix = "leave it out, and use the mull agent's onEvent, middleware or limits";
    throw new MullError('bad_config', `toAiSdkAgent: ${refused} belongs to the AI SDK's own tool loop: ${fix}.`);
  }
  if (totalMs === undefined) return abortSignal;
  return AbortSignal.any([AbortSignal.timeout(totalMs), ...(abortSignal ? [abortSignal] : [])]);
}

/** A model that says nothing, and lends the result its name. */
function silent(provider: string, modelId: string): LanguageModel {
  const doStream = async () => ({ stream: new ReadableStream({ start: (controller) => controller.close() }) });
  return { specificationVersion: 'v4', provider, modelId, supportedUrls: {}, doStream } as unknown as LanguageModel;
}

import type { LanguageModelV4, LanguageModelV4CallOptions } from '@ai-sdk/provider';
import {
  checkOptions,
  checkProviderOptions,
  effortOf,
  type Feature,
  flatSchema,
  type JsonObject,
  learnRefusals,
  type Model,
  type ModelRequest,
  MullError,
  type ProviderOptions,
} from '@mull/core';
import { classify } from './errors.js';
import { toPrompt } from './prompt.js';
import { toReply } from './reply.js';
import { readStream } from './stream.js';

/** A language model of AI SDK 5, 6 or 7. The type is structural, so it fits whichever is installed. */
export interface AiSdkModel {
  readonly specificationVersion: 'v2' | 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
  doStream(options: never): PromiseLike<unknown>;
}

export interface AiSdkOptions
  extends Pick<
    ProviderOptions<never>,
    'thinking' | 'temperature' | 'topP' | 'maxOutputTokens' | 'headers' | 'capabilities'
  > {
  /** The AI SDK's own, by provider: `{ openai: { store: false } }`. */
  providerOptions?: Record<string, JsonObject>;
}

const RULES = {
  thinking: 'any',
  temperature: 'any',
  topP: 'any',
  maxOutputTokens: 'any',
  headers: 'any',
  capabilities: 'any',
  providerOptions: 'object',
} as const;

const OPTIONAL_FIELDS: (Feature<LanguageModelV4CallOptions> | string)[] = [
  'temperature',
  { name: 'topP', refusal: /\btop.?p\b/i, body: ({ topP, ...call }) => call },
  { name: 'stop sequences', refusal: /\bstop(.?sequences)?\b/i, body: ({ stopSequences, ...call }) => call },
  { name: 'an effort', refusal: /effort|thinking.?(level|budget)/i, body: ({ reasoning, ...call }) => call },
];

function check(model: AiSdkModel, options: AiSdkOptions): void {
  const refuse = (why: string) => new MullError('bad_config', `aiSdk ${why}.`);
  if (typeof model?.doStream !== 'function') {
    throw refuse("takes a language model, such as google('gemini-2.5-flash'): for a name, use gateway(name) from 'ai'");
  }
  const version = model.specificationVersion;
  if (!/^v[234]$/.test(version)) {
    throw refuse(`speaks specifications v2 to v4, but this model is ${version}: upgrade whichever package is older`);
  }
  checkOptions('aiSdk', options, RULES);
  checkProviderOptions('aiSdk', model.modelId, options, { providerOptions: 'object' });
  if (options.thinking !== undefined && version !== 'v4') {
    throw refuse(`cannot set thinking on a model of specification ${version}: use providerOptions`);
  }
}

const speaksOpenAI = ({ provider }: AiSdkModel) => /\.(chat|responses)$/.test(provider);

/** OpenAI's strict mode, which is the AI SDK's default, rejects most schemas. The runtime validates in its place. */
function lenient(model: AiSdkModel, given: Record<string, JsonObject> = {}): Record<string, JsonObject> {
  const own = speaksOpenAI(model) && model.specificationVersion !== 'v2' ? model.provider.split('.', 1) : [];
  return {
    ...given,
    ...Object.fromEntries(['openai', ...own].map((key) => [key, { strictJsonSchema: false, ...given[key] }])),
  };
}

function toCall(model: AiSdkModel, options: AiSdkOptions, request: ModelRequest): LanguageModelV4CallOptions {
  const { tools, toolChoice, output, stop, thinking = options.thinking } = request;
  return {
    prompt: toPrompt(request, model),
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, input }) => ({
        type: 'function',
        name,
        description,
        inputSchema: flatSchema(input),
        ...(speaksOpenAI(model) && { strict: false }),
      })),
      toolChoice: typeof toolChoice === 'string' ? { type: toolChoice } : { type: 'tool', toolName: toolChoice.name },
    }),
    responseFormat: output && { type: 'json', schema: flatSchema(output) },
    reasoning: thinking === undefined ? undefined : (effortOf(thinking) as LanguageModelV4CallOptions['reasoning']),
    maxOutputTokens: request.maxOutputTokens ?? options.maxOutputTokens,
    temperature: request.temperature ?? options.temperature,
    topP: options.topP,
    stopSequences: stop && [...stop],
    headers: options.headers,
    providerOptions: output ? lenient(model, options.providerOptions) : options.providerOptions,
  };
}

/** Calls the model itself, below `generateText`, so the AI SDK's retries and tool loop take no part. */
export function aiSdk(model: AiSdkModel, options: AiSdkOptions = {}): Model {
  check(model, options);
  // The specifications differ only in files, usage and finish reasons, each of which is handled where it is read.
  const sdk = model as LanguageModelV4;
  const thinking = options.thinking !== undefined && effortOf(options.thinking) !== 'none';
  const send = learnRefusals<LanguageModelV4CallOptions>(model.modelId, OPTIONAL_FIELDS);
  return {
    contract: 1,
    provider: model.provider,
    id: model.modelId,
    capabilities: { tools: true, forcedToolChoice: true, thinking, outputWithTools: false, ...options.capabilities },
    async generate(request, { signal, onDelta }) {
      const post = async (fields: LanguageModelV4CallOptions) => {
        const call = { ...fields, abortSignal: signal };
        try {
          const result = onDelta
            ? await readStream((await sdk.doStream(call)).stream, signal, onDelta)
            : await sdk.doGenerate(call);
          return toReply(result, model.provider);
        } catch (error) {
          signal.throwIfAborted();
          throw classify(error, model.provider, options.headers);
        }
      };
      return send(request, (fitted) => toCall(model, options, fitted), post);
    },
  };
}

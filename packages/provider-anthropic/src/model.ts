import type Anthropic from '@anthropic-ai/sdk';
import {
  checkProviderOptions,
  type GenerateOptions,
  learnRefusals,
  type Model,
  MullError,
  type ProviderOptions,
  untimed,
} from '@mull/core';
import { connect, failureOf, isAnthropic, refuseWebPage, withBetas } from './client.js';
import { BINDING_BETA, type Body, FEATURES } from './features.js';
import { finalMessage, replyOf } from './reply.js';
import { messagesRequest } from './request.js';
import { planThinking, traitsOf } from './thinking.js';

type Events = AsyncIterable<Anthropic.RawMessageStreamEvent>;

export interface AnthropicOptions extends ProviderOptions<Anthropic> {
  /** How long the prompt stays cached. Default: `'5m'`. */
  cache?: '5m' | '1h' | false;
}

/** A longer reply can take more time than an idle connection stays open, so it has to be streamed. */
const MAX_UNSTREAMED_TOKENS = 21_333;

/** A Claude model, on the Messages API. */
export function anthropic(model: string, options: AnthropicOptions = {}): Model {
  checkProviderOptions('anthropic', model, options, { cache: ['5m', '1h', false] });
  let client = options.client;
  if (client && !client.messages) {
    throw new MullError('bad_config', 'anthropic: client must be a client of the "@anthropic-ai/sdk" package.');
  }
  const traits = traitsOf(model);
  const { on, config } = planThinking(traits, options.thinking, options.maxOutputTokens);
  const send = learnRefusals(model, FEATURES);
  // Others serve open models on this API, under any name.
  const markup = options.capabilities?.markup ?? !isAnthropic(options);

  return {
    contract: 1,
    provider: 'anthropic',
    id: model,
    capabilities: {
      tools: options.capabilities?.tools ?? true,
      forcedToolChoice: options.capabilities?.forcedToolChoice ?? (traits.forcedToolChoice && !config?.budget_tokens),
      thinking: options.capabilities?.thinking ?? on,
      outputWithTools: options.capabilities?.outputWithTools ?? true,
      ...(!markup && { markup }),
    },
    generate: async (request, given) =>
      send(
        request,
        (fitted) => messagesRequest(model, options, fitted),
        (body) => post(body, given),
      ),
  };

  async function post({ asked, ...body }: Body, { signal, onDelta }: GenerateOptions) {
    client ??= connect(options);
    const beta = 'block_binding' in (body.thinking ?? {}) ? BINDING_BETA : undefined;
    // A `fetch` of the caller's may bring a dispatcher of its own, which ours would replace.
    const ownFetch = Object(client)._options?.fetch;
    // Retries and deadlines are the runtime's. Set on each request, so that they hold for a ready client too.
    const sending = {
      signal,
      headers: withBetas(client, options.headers, beta),
      fetchOptions: ownFetch ? undefined : untimed(Object(client.fetchOptions).dispatcher),
      maxRetries: 0,
      timeout: 2 ** 31 - 1,
      streamIdleTimeout: null,
    };
    const stream = Boolean(onDelta) || body.max_tokens > MAX_UNSTREAMED_TOKENS;
    const pending = client.messages.create({ ...body, stream }, sending);
    try {
      const answer = await pending;
      const message = stream ? await finalMessage(answer as Events, onDelta) : (answer as Anthropic.Message);
      signal.throwIfAborted();
      return replyOf(message, asked);
    } catch (error) {
      signal.throwIfAborted();
      await refuseWebPage(pending);
      throw failureOf(error, client, options.headers);
    }
  }
}

import {
  checkProviderOptions,
  type Feature,
  learnRefusals,
  type Model,
  MullError,
  type ProviderOptions,
} from '@mull/core';
import type { ChatRequest, Ollama } from 'ollama/browser';
import { connect } from './client.js';
import { replyOf } from './reply.js';
import { chatRequest, thinkOf } from './request.js';

/** By its methods, as the SDK's clients for Node and for browsers are of different types. */
type Client = Pick<Ollama, 'abort'> & { chat(request: never): Promise<unknown> };

export interface OllamaOptions extends ProviderOptions<Client> {
  /** The context window in tokens. A larger one takes more memory. Default: 16,384. */
  contextSize?: number;
  /** How long the model stays loaded after a request: seconds, or a duration such as `'10m'`. */
  keepAlive?: number | string;
}

const FEATURES: Feature<ChatRequest>[] = [
  { name: 'an effort', refusal: /think value/, body: (body) => ({ ...body, think: body.think && true }) },
  { name: 'thinking', refusal: /not support thinking/, body: ({ think, ...body }) => body },
];

/** A model served by Ollama, on its own API. */
export function ollama(model: string, options: OllamaOptions = {}): Model {
  checkProviderOptions('ollama', model, options, { contextSize: 'whole', keepAlive: 'number|string' });
  if (options.client && typeof options.client.chat !== 'function') {
    throw new MullError('bad_config', 'ollama: client must be a client of the "ollama" package.');
  }
  const { clientFor, failureOf } = connect(model, options as ProviderOptions<Ollama>);
  let canThink: boolean | undefined;
  const send = learnRefusals(model, FEATURES);

  return {
    contract: 1,
    provider: 'ollama',
    id: model,
    capabilities: {
      tools: options.capabilities?.tools ?? true,
      forcedToolChoice: options.capabilities?.forcedToolChoice ?? false,
      thinking: options.capabilities?.thinking ?? Boolean(thinkOf(model, options.thinking)),
      outputWithTools: options.capabilities?.outputWithTools ?? false,
      ...(options.capabilities?.markup === false && { markup: false }),
    },
    async generate(request, { signal, onDelta }) {
      const client = clientFor(signal);
      try {
        let think = thinkOf(model, request.thinking ?? options.thinking);
        if (think) {
          // A model that cannot think rejects the request to, and only the server knows which can.
          canThink ??= (await client.show({ model })).capabilities?.includes('thinking') ?? true;
          if (!canThink) think = undefined;
        }
        const post = async (body: ChatRequest) => {
          const lines = onDelta
            ? await client.chat({ ...body, stream: true })
            : [await client.chat({ ...body, stream: false })];
          return replyOf(lines, onDelta);
        };
        return await send(request, (fitted) => chatRequest(model, options, fitted, think), post);
      } catch (error) {
        signal.throwIfAborted();
        throw failureOf(error);
      }
    },
  };
}

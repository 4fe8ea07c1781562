import { checkProviderOptions, learnRefusals, type Model, type ProviderOptions } from '@mull/core';
import type OpenAI from 'openai';
import { checkClient } from '../client.js';
import { type Connection, exchange } from '../exchange.js';
import { addressOf, connect, OPENAI_URL } from './connect.js';
import { reasoningOf } from './reasoning.js';
import { ResponseReply } from './reply.js';
import { responsesBody } from './request.js';

export type OpenAIOptions = ProviderOptions<OpenAI>;

const OPTIONAL_FIELDS = ['reasoning.summary', 'reasoning.effort', 'reasoning', 'temperature', 'top_p', 'include'];

/** An OpenAI model, on the Responses API. */
export function openai(model: string, options: OpenAIOptions = {}): Model {
  checkProviderOptions('openai', model, options, {});
  checkClient('openai', options.client);
  let connection: Connection | undefined;
  const send = learnRefusals<object>(model, OPTIONAL_FIELDS);
  // Others serve open models on this API, under any name.
  const markup = options.capabilities?.markup ?? addressOf(options) !== OPENAI_URL;

  return {
    contract: 1,
    provider: 'openai',
    id: model,
    capabilities: {
      tools: options.capabilities?.tools ?? true,
      forcedToolChoice: options.capabilities?.forcedToolChoice ?? true,
      thinking: options.capabilities?.thinking ?? reasoningOf(model, options.thinking).on,
      outputWithTools: options.capabilities?.outputWithTools ?? true,
      ...(!markup && { markup }),
    },
    generate: async (request, { signal, onDelta }) =>
      send(
        request,
        (fitted) => responsesBody(model, options, fitted),
        (body) => {
          connection ??= connect(model, options);
          return exchange(connection, { ...body, stream: Boolean(onDelta) }, signal, new ResponseReply(onDelta));
        },
      ),
  };
}

import {
  checkProviderOptions,
  type GenerateOptions,
  learnRefusals,
  type Model,
  MullError,
  type ProviderOptions,
} from '@mull/core';
import OpenAI from 'openai';
import {
  checkClient,
  failureOf,
  isolatedClient,
  OPENAI_URL,
  readEnv,
  refuseWebPage,
  requestOptions,
} from '../client.js';
import { reasoningOf } from './reasoning.js';
import { finalResponse, replyOf } from './reply.js';
import { responsesBody } from './request.js';

type Events = AsyncIterable<OpenAI.Responses.ResponseStreamEvent>;

export type OpenAIOptions = ProviderOptions<OpenAI>;

const OPTIONAL_FIELDS = ['reasoning.summary', 'reasoning.effort', 'reasoning', 'temperature', 'top_p', 'include'];

/** The environment's key goes only to OpenAI, or to the address that the environment gives with it. */
function connect({ baseURL: given, apiKey: givenKey }: OpenAIOptions): OpenAI {
  const usual = readEnv('OPENAI_BASE_URL') ?? OPENAI_URL;
  const baseURL = given?.trim() ?? usual;
  const trusted = baseURL === usual || /^https:\/\/(\w+\.)?api\.openai\.com(\/|$)/.test(baseURL);
  const apiKey = givenKey?.trim() || (trusted ? readEnv('OPENAI_API_KEY') : undefined);
  if (!apiKey) {
    const wayOut = trusted
      ? 'set OPENAI_API_KEY, or pass apiKey'
      : 'pass apiKey, as OPENAI_API_KEY is not sent to a baseURL';
    throw new MullError('auth', `There is no API key for OpenAI: ${wayOut}.`);
  }
  return trusted ? new OpenAI({ baseURL, apiKey, dangerouslyAllowBrowser: true }) : isolatedClient(baseURL, apiKey);
}

/** An OpenAI model, on the Responses API. */
export function openai(model: string, options: OpenAIOptions = {}): Model {
  checkProviderOptions('openai', model, options, {});
  checkClient('openai', options.client);
  let client = options.client;
  const send = learnRefusals<object>(model, OPTIONAL_FIELDS);
  // Others serve open models on this API, under any name.
  const address = client?.baseURL ?? options.baseURL ?? readEnv('OPENAI_BASE_URL') ?? OPENAI_URL;
  const markup = options.capabilities?.markup ?? address !== OPENAI_URL;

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
    generate: async (request, given) =>
      send(
        request,
        (fitted) => responsesBody(model, options, fitted),
        (body) => post(body, given),
      ),
  };

  async function post(fields: object, { signal, onDelta }: GenerateOptions) {
    client ??= connect(options);
    const source =
      client.baseURL === OPENAI_URL ? 'OpenAI' : `OpenAI at ${client.baseURL.replace(/\?.*|(?<=\/\/)[^/]*@/g, '')}`;
    const body = { ...fields, stream: Boolean(onDelta) };
    const pending = client.responses.create(body, requestOptions(client, signal, options.headers));
    try {
      const answer = await pending;
      const response = onDelta ? await finalResponse(answer as Events, onDelta) : (answer as OpenAI.Responses.Response);
      signal.throwIfAborted();
      return replyOf(response);
    } catch (error) {
      signal.throwIfAborted();
      await refuseWebPage(pending, source);
      throw failureOf(error, client, source, options);
    }
  }
}

import { checkProviderOptions, effortOf, learnRefusals, type Model, MullError, type ProviderOptions } from '@mull/core';
import type OpenAI from 'openai';
import { checkClient, throughClient } from '../client.js';
import { exchange } from '../exchange.js';
import { overHttp } from '../http.js';
import { FEATURES } from './features.js';
import { ChatReply } from './reply.js';
import { chatRequests } from './request.js';
import { SERVERS, type ServerName, serverAt } from './servers.js';

export interface OpenAICompatibleOptions extends ProviderOptions<OpenAI> {
  /** The kind of server, where its address does not tell, as behind a gateway. */
  server?: ServerName;
}

/** A model on any server that speaks Chat Completions. It is sent no key but `apiKey`. */
export function openaiCompatible(model: string, options: OpenAICompatibleOptions = {}): Model {
  checkProviderOptions('openaiCompatible', model, options, { server: Object.keys(SERVERS) });
  checkClient('openaiCompatible', options.client);
  const baseURL = options.client?.baseURL ?? options.baseURL?.trim().replace(/\/chat\/completions\/?$/, '');
  if (!baseURL) {
    throw new MullError('bad_config', 'openaiCompatible needs a baseURL, such as "http://127.0.0.1:8080/v1".');
  }
  const url = new URL(baseURL);
  const source = `${url.origin}${url.pathname.replace(/\/$/, '')}`;
  const server = options.server ? SERVERS[options.server] : serverAt(url);
  const { client, headers } = options;
  const connection = client
    ? throughClient({
        source,
        client,
        headers,
        create: (body, sending) => client.chat.completions.create(body, sending),
      })
    : overHttp({ source, baseURL, path: '/chat/completions', apiKey: options.apiKey?.trim(), headers });
  const bodyOf = chatRequests(model, server, options);
  const thinking = effortOf(options.thinking ?? server.thinksByDefault ?? false) !== 'none';
  const send = learnRefusals(model, FEATURES);
  // Behind a gateway, the address does not say whose model this is.
  const vendor = server.host?.test(url.hostname) === false ? `+${options.server}` : '';

  return {
    contract: 1,
    provider: `openai-compatible${vendor}@${url.host}`,
    id: model,
    capabilities: {
      tools: options.capabilities?.tools ?? true,
      forcedToolChoice: options.capabilities?.forcedToolChoice ?? !(thinking && server.thinksByDefault),
      thinking: options.capabilities?.thinking ?? thinking,
      outputWithTools: options.capabilities?.outputWithTools ?? false,
      ...(options.capabilities?.markup === false && { markup: false }),
    },
    generate: async (request, given) =>
      send(
        request,
        (fitted) => bodyOf(fitted, Boolean(given.onDelta)),
        (body) => exchange(connection, body, given.signal, new ChatReply(given.onDelta)),
      ),
  };
}

import { checkProviderOptions, MullError, type ProviderOptions } from '@mull/core';
import type OpenAI from 'openai';
import { throughClient } from '../client.js';
import type { Connection } from '../exchange.js';
import { overHttp } from '../http.js';

export const OPENAI_URL = 'https://api.openai.com/v1';

type Environment = { process?: { env?: Record<string, string | undefined> } };
const readEnv = (name: string) => (globalThis as Environment).process?.env?.[name]?.trim() || undefined;

export const addressOf = ({ client, baseURL }: ProviderOptions<OpenAI>) =>
  client?.baseURL ?? baseURL?.trim() ?? readEnv('OPENAI_BASE_URL') ?? OPENAI_URL;

/** The headers that OpenAI's own SDK takes from the environment. */
function environmentHeaders(): Record<string, string> {
  const custom = readEnv('OPENAI_CUSTOM_HEADERS')?.matchAll(/^([^:\n]+):(.*)/gm) ?? [];
  const headers = [
    ['openai-organization', readEnv('OPENAI_ORG_ID')],
    ['openai-project', readEnv('OPENAI_PROJECT_ID')],
    ...Array.from(custom, ([, name, value]) => [name?.trim(), value?.trim()]),
  ];
  return Object.fromEntries(headers.filter(([, value]) => value));
}

/** The environment's key and headers go only to OpenAI, or to the address that the environment gives with them. */
export function connect(model: string, options: ProviderOptions<OpenAI>): Connection {
  const { client, headers } = options;
  const baseURL = addressOf(options);
  const source = baseURL === OPENAI_URL ? 'OpenAI' : `OpenAI at ${baseURL.replace(/\?.*|(?<=\/\/)[^/]*@/g, '')}`;
  if (client) {
    return throughClient({
      source,
      client,
      headers,
      create: (body, sending) => client.responses.create(body, sending),
    });
  }
  const trusted = baseURL === addressOf({}) || /^https:\/\/(\w+\.)?api\.openai\.com(\/|$)/.test(baseURL);
  const apiKey = options.apiKey?.trim() || (trusted ? readEnv('OPENAI_API_KEY') : undefined);
  if (!apiKey) {
    const wayOut = trusted
      ? 'set OPENAI_API_KEY, or pass apiKey'
      : 'pass apiKey, as OPENAI_API_KEY is not sent to a baseURL';
    throw new MullError('auth', `There is no API key for OpenAI: ${wayOut}.`);
  }
  const settled = { baseURL, apiKey, headers: { ...(trusted && environmentHeaders()), ...headers } };
  checkProviderOptions('openai, with the OPENAI_* variables', model, settled, {});
  return overHttp({ source, path: '/responses', ...settled });
}

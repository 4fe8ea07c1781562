import { createRequire } from 'node:module';
import { KEY } from './adapters.js';
import { contract } from './contract.js';

// The CommonJS builds, so that each ready client comes from another copy of its SDK than the adapter's.
const sdk = (provider, name) => createRequire(new URL(`../../packages/provider-${provider}/`, import.meta.url))(name);
const { OpenAI } = sdk('openai', 'openai');
const { Anthropic } = sdk('anthropic', '@anthropic-ai/sdk');
const { Ollama } = sdk('ollama', 'ollama');

contract('chat', (baseURL) => new OpenAI({ baseURL, apiKey: KEY }));
contract('responses', (baseURL) => new OpenAI({ baseURL, apiKey: KEY }));
contract('anthropic', (baseURL) => new Anthropic({ baseURL, apiKey: KEY }));
contract('ollama', (host) => new Ollama({ host }));

import type { Llm } from './schema/llm.js';

interface Vendor {
  variable: string;
  /** The vendor's own hosts. */
  host?: RegExp;
  required?: true;
}

const VENDORS: Record<string, Vendor> = {
  anthropic: { variable: 'ANTHROPIC_API_KEY', host: /(^|\.)anthropic\.com$/, required: true },
  openai: { variable: 'OPENAI_API_KEY', host: /(^|\.)openai\.com$/, required: true },
  groq: { variable: 'GROQ_API_KEY', host: /(^|\.)groq\.com$/, required: true },
  together: { variable: 'TOGETHER_API_KEY', host: /(^|\.)together\.(ai|xyz)$/, required: true },
  ollama: { variable: 'OLLAMA_API_KEY', host: /(^|\.)ollama\.com$/ },
  vllm: { variable: 'VLLM_API_KEY' },
  'openai-compatible': { variable: 'OPENAI_COMPATIBLE_API_KEY' },
};

export const isKeyVariable = (name: string) =>
  name === 'ANTHROPIC_AUTH_TOKEN' || Object.values(VENDORS).some(({ variable }) => variable === name);

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const readEnv = (name: string) => process.env[name]?.trim() || undefined;

/** The key to send, or what is lacking. Throws where the file would send a vendor's key to another provider. */
export function keyFor({ provider = 'ollama', base_url, api_key_env }: Llm): { apiKey?: string; lack?: string } {
  const vendor = VENDORS[provider];
  if (!vendor) return {};
  const address = base_url ?? (provider === 'ollama' ? readEnv('OLLAMA_HOST') : undefined);
  const host = address && URL.parse(address.includes('://') ? address : `http://${address}`)?.hostname;
  const variable = api_key_env ?? vendor.variable;
  const [owner, { host: home } = vendor] = Object.entries(VENDORS).find(([, v]) => v.variable === variable) ?? [];
  const atHome = host ? home?.test(host) : owner === provider;
  const atRival = host && Object.values(VENDORS).some((other) => other.host?.test(host));
  if (api_key_env && owner && home && !atHome && (owner !== provider || atRival)) {
    throw new Error(`${variable} is the key for ${owner}, and goes to no other provider: name another variable.`);
  }

  if (!api_key_env && host && home && !atHome && !LOOPBACK.test(host)) {
    const lack = `${variable} is not sent to ${host} unasked: name the variable that holds its key in api_key_env.`;
    return vendor.required ? { lack } : {};
  }
  const apiKey = readEnv(variable);
  const hasToken = provider === 'anthropic' && !base_url && !api_key_env && readEnv('ANTHROPIC_AUTH_TOKEN');
  if (apiKey || hasToken || !(vendor.required || api_key_env)) return { apiKey };
  return { lack: `There is no API key for ${provider}: set ${variable}.` };
}

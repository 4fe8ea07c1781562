import { createRequire } from 'node:module';
import { join } from 'node:path';

const KEYED = [
  { provider: 'anthropic', model: 'claude-sonnet-4-6', variable: 'ANTHROPIC_API_KEY' },
  { provider: 'openai', model: 'gpt-6-luna', variable: 'OPENAI_API_KEY' },
];

function hasEmbeddedModel(dir: string): boolean {
  return [join(dir, '/'), import.meta.url].some((from) => {
    try {
      return createRequire(from).resolve('@mull/provider-local');
    } catch {
      return false;
    }
  });
}

/** The embedded model where it is installed, else a provider whose key is set, else Ollama. */
export function starterModel(dir: string): { provider: string; model?: string; hint: string } {
  if (hasEmbeddedModel(dir)) {
    return { provider: 'local', hint: 'It needs no key: the first run downloads a small model.' };
  }
  const keyed = KEYED.find(({ variable }) => process.env[variable]);
  const instead = 'To run with no key and no server, install @mull/provider-local and set the provider to local.';
  if (keyed) return { ...keyed, hint: `It uses ${keyed.variable}. ${instead}` };
  return { provider: 'ollama', model: 'qwen3', hint: `It needs Ollama, and \`ollama pull qwen3\`. ${instead}` };
}

export const starterAgent = (id: string, { provider, model }: { provider: string; model?: string }) => `id: "${id}"
description: Answers questions, and uses a calculator for arithmetic.
channels: [http] # offered by \`mull serve\`

llm:
  provider: ${provider} # local, ollama, anthropic, openai, groq, together, vllm or openai-compatible
  ${model ? `model: ${model}` : '# model: a GGUF file, or a Hugging Face name'}

system_prompt: |
  Answer briefly. Use the calculator for arithmetic.

builtins: [calculator] # also web_search and fetch_url

reasoning:
  strategy: react # \`mull strategies\` lists the others
  max_steps: 6
  step_timeout: 2m
  total_timeout: 5m
`;

import { z } from 'zod';
import { address, count, name } from './values.js';

const price = z.number().min(0);

export const llmSchema = z.strictObject({
  provider: z
    .enum(['ollama', 'anthropic', 'openai', 'openai-compatible', 'groq', 'together', 'vllm', 'local'])
    .optional()
    .describe('Default: ollama.'),
  model: name.optional(),
  base_url: address.optional(),
  api_key_env: name
    .regex(/^[A-Z_][A-Z\d_]*$/, 'This must be the name of a variable, such as MY_API_KEY, and never the key itself.')
    .optional()
    .describe('The environment variable that holds the key.'),
  temperature: z.number().min(0).max(2).optional(),
  top_p: z.number().min(0).max(1).optional(),
  max_tokens: count.optional().describe('The longest reply.'),
  reasoning_effort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']).optional(),
  prices: z
    .strictObject({ input: price, output: price, cached_input: price.optional(), cache_write: price.optional() })
    .optional()
    .describe('For a million tokens.'),
});

export type Llm = z.output<typeof llmSchema>;

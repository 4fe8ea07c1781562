import type { ContentPart } from '@mull/core';
import { z } from 'zod';
import { FILE_URL, fileAt, imageAt } from '../file-part.js';
import { list } from '../read-request.js';

const MAX_SCHEMA_CHARS = 200_000;

const fileUrl = z.string().regex(FILE_URL, 'must be an http(s) link, or a data URL in base64');
const schema = z
  .record(z.string(), z.unknown())
  .refine((given) => JSON.stringify(given).length <= MAX_SCHEMA_CHARS, `must be under ${MAX_SCHEMA_CHARS} characters`);

const part = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string() }),
    z.object({ type: z.literal('image_url'), image_url: z.object({ url: fileUrl }) }),
    z.object({ type: z.literal('file'), file: z.object({ file_data: fileUrl, filename: z.string().optional() }) }),
  ])
  .transform((given): ContentPart => {
    if (given.type === 'image_url') return imageAt(given.image_url.url);
    return given.type === 'file' ? fileAt(given.file.file_data, 'application/pdf', given.file.filename) : given;
  });

const content = z.preprocess(
  (given) => (typeof given === 'string' ? [{ type: 'text', text: given }] : (given ?? [])),
  list(part, 10_000),
);
const toolCall = z.object({
  id: z.string(),
  type: z.literal('function').default('function'),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const message = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['system', 'developer', 'user']), content }),
  z.object({ role: z.literal('assistant'), content, tool_calls: list(toolCall, 10_000).nullish() }),
  z.object({ role: z.literal('tool'), content, tool_call_id: z.string() }),
]);
const tool = z.object({
  type: z.literal('function'),
  function: z.object({ name: z.string().min(1), description: z.string().nullish(), parameters: schema.nullish() }),
});

/** For a parameter that no agent can honour. Clients often send the value that changes nothing. */
const only = (...neutral: unknown[]) =>
  z
    .unknown()
    .refine(
      (given) => [null, ...neutral].some((value) => JSON.stringify(value) === JSON.stringify(given)),
      'is not supported by this endpoint: leave it out',
    )
    .optional();
/** For a parameter that does not bear on the reply. */
const label = z.unknown().optional();

/** Each parameter is honoured, or refused by name. */
export const completionRequest = z.strictObject({
  model: z.string(),
  messages: list(message, 100_000),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  tools: list(tool, 512).nullish(),
  tool_choice: z
    .union([z.enum(['auto', 'none', 'required']), z.object({ function: z.object({ name: z.string() }) })])
    .nullish(),
  parallel_tool_calls: z.boolean().nullish(),
  response_format: z
    .object({ type: z.enum(['text', 'json_object', 'json_schema']), json_schema: z.object({ schema }).optional() })
    .nullish(),
  stop: z.union([z.string().max(1000), list(z.string().max(1000), 16)]).nullish(),
  max_completion_tokens: z.int().min(1).nullish(),
  max_tokens: z.int().min(1).nullish(),
  temperature: z.number().min(0).max(2).nullish(),
  reasoning_effort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']).nullish(),
  ...{ n: only(1), top_p: only(1), frequency_penalty: only(0), presence_penalty: only(0), seed: only() },
  ...{ logprobs: only(false), top_logprobs: only(0), logit_bias: only({}), modalities: only(['text']) },
  ...{ verbosity: only('medium'), audio: only(), prediction: only(), web_search_options: only() },
  ...{ functions: only([]), function_call: only('none') },
  ...{ user: label, metadata: label, store: label, service_tier: label, safety_identifier: label },
  ...{ prompt_cache_key: label, prompt_cache_retention: label },
});

export type CompletionRequest = z.output<typeof completionRequest>;

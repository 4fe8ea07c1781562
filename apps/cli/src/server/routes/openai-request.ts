import { type ContentPart, createAgent, type JsonSchema, type Message, textOf } from '@mull/core';
import { z } from 'zod';
import type { AnyAgent } from '../catalog.js';
import { refuse } from '../http-error.js';

const NO_TOOLS = "the agent runs its own tools and takes none of the client's: declare them in its agent file";

function fileAt(url: string, mediaType: string, name?: string): ContentPart {
  const inline = /^data:([^;,]+)[^,]*;base64,/.exec(url);
  if (inline) return { type: 'file', mediaType: inline[1] ?? mediaType, data: url.slice(inline[0].length), name };
  return { type: 'file', mediaType, url, name };
}

const part = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string() }),
    z.object({ type: z.literal('image_url'), image_url: z.object({ url: z.string().regex(/^(data|https?):/) }) }),
    z.object({
      type: z.literal('file'),
      file: z.object({ file_data: z.string().startsWith('data:'), filename: z.string().optional() }),
    }),
  ])
  .transform((given): ContentPart => {
    if (given.type === 'image_url') return fileAt(given.image_url.url, 'image/*');
    return given.type === 'file' ? fileAt(given.file.file_data, 'application/pdf', given.file.filename) : given;
  });

const content = z.preprocess(
  (given) => (typeof given === 'string' ? [{ type: 'text', text: given }] : (given ?? [])),
  z.array(part),
);

/** Sampling parameters are passed over: they are the agent file's to set. */
export const completionRequest = z.object({
  model: z.string(),
  messages: z.array(z.object({ role: z.enum(['system', 'developer', 'user', 'assistant']), content })),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.literal(1, 'only 1 is supported').nullish(),
  tools: z.array(z.unknown()).max(0, NO_TOOLS).nullish(),
  functions: z.array(z.unknown()).max(0, NO_TOOLS).nullish(),
  response_format: z
    .object({
      type: z.enum(['text', 'json_object', 'json_schema']),
      json_schema: z.object({ schema: z.record(z.string(), z.unknown()) }).optional(),
    })
    .nullish(),
});

/** The client's system messages follow the agent's instructions, and its last message is the task. */
export function toRun(served: AnyAgent, { messages, response_format: format }: z.output<typeof completionRequest>) {
  const system = messages.filter(({ role }) => role === 'system' || role === 'developer');
  const turns = messages.filter(({ role }) => role === 'user' || role === 'assistant') as Message[];
  const last = turns.at(-1);
  if (last?.role !== 'user' || !last.content.some((part) => part.type !== 'text' || /\S/.test(part.text))) {
    throw refuse('bad_request', 'messages: the last one must be from the user, and not empty.');
  }
  const { instructions: own } = served.options;
  const instructions = async (context: unknown) =>
    [typeof own === 'function' ? await own(context) : own, ...system.map(({ content }) => textOf(content))]
      .filter(Boolean)
      .join('\n\n');
  const output: JsonSchema | undefined =
    format && format.type !== 'text' ? (format.json_schema?.schema ?? { type: 'object' }) : undefined;
  return {
    agent:
      system.length || output ? createAgent({ ...served.options, instructions, ...(output && { output }) }) : served,
    task: last.content as ContentPart[],
    history: turns.slice(0, -1),
  };
}

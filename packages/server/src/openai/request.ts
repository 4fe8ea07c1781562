import {
  type AgentOptions,
  type ContentPart,
  type JsonSchema,
  type MessageInput,
  type Middleware,
  textOf,
} from '@mull/core';
import { z } from 'zod';
import { FILE_URL, fileAt, imageAt } from '../file-part.js';
import { refuse } from '../http-error.js';
import { withTools } from './client-tools.js';

const fileUrl = z.string().regex(FILE_URL, 'must be an http(s) link, or a data URL in base64');
const schema = z.record(z.string(), z.unknown());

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
  z.array(part),
);
const toolCall = z.object({
  id: z.string(),
  type: z.literal('function').default('function'),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const message = z.discriminatedUnion('role', [
  z.object({ role: z.enum(['system', 'developer', 'user']), content }),
  z.object({ role: z.literal('assistant'), content, tool_calls: z.array(toolCall).nullish() }),
  z.object({ role: z.literal('tool'), content, tool_call_id: z.string() }),
]);
const tool = z.object({
  type: z.literal('function'),
  function: z.object({ name: z.string().min(1), description: z.string().nullish(), parameters: schema.nullish() }),
});

/** Sampling parameters are passed over: they are the agent's to set. */
export const completionRequest = z.object({
  model: z.string(),
  messages: z.array(message),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.literal(1, 'only 1 is supported').nullish(),
  tools: z.array(tool).max(512).nullish(),
  tool_choice: z
    .union([z.enum(['auto', 'none', 'required']), z.object({ function: z.object({ name: z.string() }) })])
    .nullish(),
  functions: z.array(z.unknown()).max(0, 'this form is not supported: send them as tools').nullish(),
  response_format: z
    .object({ type: z.enum(['text', 'json_object', 'json_schema']), json_schema: z.object({ schema }).optional() })
    .nullish(),
});

export type CompletionRequest = z.output<typeof completionRequest>;

/** The results that end the conversation, by call id. */
export function trailingResults({ messages }: CompletionRequest): Map<string, string> {
  const trailing = messages.slice(messages.findLastIndex(({ role }) => role !== 'tool') + 1);
  return new Map(trailing.flatMap((each) => (each.role === 'tool' ? [[each.tool_call_id, textOf(each.content)]] : [])));
}

/** The client's system messages follow the agent's instructions, and its last message is the task. */
export function toRun(served: AgentOptions, request: CompletionRequest) {
  const { messages, response_format: format, tool_choice: choice } = request;
  const isSystem = ({ role }: { role: string }) => role === 'system' || role === 'developer';
  const turns = messages.filter((each) => !isSystem(each));
  // Results that no paused run waits for are only history.
  if (turns.at(-1)?.role === 'tool') turns.push({ role: 'user', content: [{ type: 'text', text: 'Go on.' }] });
  const last = turns.pop();
  if (last?.role !== 'user' || !last.content.some((part) => part.type !== 'text' || /\S/.test(part.text))) {
    throw refuse('bad_request', "messages: the last one must be a tool's result, or from the user and not empty.");
  }
  const { instructions: own, tools = [], middleware = [] } = served;
  const system = messages.filter(isSystem).map(({ content }) => textOf(content));
  const instructions = async (context: unknown) =>
    [typeof own === 'function' ? await own(context) : own, ...system].filter(Boolean).join('\n\n');
  const output: JsonSchema | undefined =
    format && format.type !== 'text' ? (format.json_schema?.schema ?? { type: 'object' }) : undefined;

  // A client may not stand in for one of the agent's own tools.
  const taken = new Set(tools.flatMap((each) => [each, ...(each.catalog ?? [])]).map(({ name }) => name));
  const specs = (choice === 'none' ? [] : (request.tools ?? []))
    .map(({ function: { name, description, parameters } }) => ({
      name,
      description: description ?? '',
      input: parameters ?? { type: 'object' },
    }))
    .filter(({ name }) => !taken.has(name));
  const clientTools = specs.map(({ name }) => name);
  const agent = {
    ...withTools(served, specs),
    ...(system.length && { instructions }),
    ...(output && { output }),
    middleware: [...forcing(choice, clientTools), ...middleware],
  };
  // Core reads a history in this protocol's own shape.
  return { agent, task: last.content, history: turns as MessageInput[], clientTools };
}

/** Passes `tool_choice` on to the first model call that is offered the tools that it asks for. */
function forcing(choice: CompletionRequest['tool_choice'], clientTools: string[]): Middleware[] {
  if (!choice || choice === 'auto' || choice === 'none') return [];
  const names = clientTools.filter((name) => choice === 'required' || name === choice.function.name);
  if (!names.length) throw refuse('bad_request', 'tool_choice: it asks for a tool that is not in tools.');
  let left = 1;
  const model: Middleware['model'] = (request, next, { model }) => {
    const tools = request.tools.filter(({ name }) => names.includes(name));
    if (!tools.length || request.toolChoice !== 'auto' || left-- <= 0) return next(request);
    return next({ ...request, tools, toolChoice: model.capabilities.forcedToolChoice ? 'required' : 'auto' });
  };
  return [{ model }];
}

import {
  type ContentPart,
  checkOptions,
  defineTool,
  type JsonSchema,
  MullError,
  suggest,
  type Tool,
  type ToolContext,
} from '@mull/core';

/** What the AI SDK's `tool()` returns. */
export interface AiSdkTool {
  inputSchema?: unknown;
  execute?: unknown;
}

interface SdkSchema {
  jsonSchema: JsonSchema | PromiseLike<JsonSchema>;
  validate?(value: unknown): Promise<{ success: true; value: unknown } | { success: false; error: Error }>;
}

interface SdkTool {
  type?: string;
  description?: unknown;
  inputSchema?: SdkSchema | (() => SdkSchema);
  needsApproval?: boolean | ((input: unknown, options: object) => boolean | PromiseLike<boolean>);
  /** These two are not the SDK's own, but its `tool()` keeps them. */
  readOnly?: boolean;
  destructive?: boolean;
  execute?(input: unknown, options: object): unknown;
  toModelOutput?(options: object): Output | PromiseLike<Output>;
}

interface Output {
  type: string;
  value?: unknown;
  reason?: string;
}

interface OutputPart {
  type: string;
  text?: string;
  mediaType?: string;
  data?: string | { data?: unknown; url?: URL; text?: string };
  url?: string;
}

async function schemasOf({ inputSchema }: SdkTool): Promise<Pick<Tool, 'input' | 'jsonSchema'>> {
  if (!inputSchema || '~standard' in inputSchema) return { input: inputSchema as Tool['input'] };
  const schema = typeof inputSchema === 'function' ? inputSchema() : inputSchema;
  const { $schema, ...jsonSchema } = await schema.jsonSchema;
  const validate = async (value: unknown) => {
    const verdict = await schema.validate?.(value);
    return verdict?.success ? { value: verdict.value } : { issues: [{ message: `${verdict?.error.message}` }] };
  };
  return { jsonSchema, input: schema.validate ? { '~standard': { validate } } : jsonSchema };
}

/** A generator yields previews, and then its result. */
async function lastOf(returned: unknown, { progress }: ToolContext): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(returned))) return returned;
  let last: unknown;
  for await (last of returned as AsyncIterable<unknown>) progress?.(last);
  return last;
}

function toPart(part: OutputPart): ContentPart {
  const { data, url, text } = { ...part, ...(typeof part.data === 'object' && part.data) };
  const { mediaType } = part;
  if (mediaType && typeof data === 'string') return { type: 'file', mediaType, data };
  if (mediaType && url) return { type: 'file', mediaType, url: String(url) };
  return { type: 'text', text: text ?? `[A part of type ${part.type} was left out.]` };
}

function fromOutput({ type, value, reason }: Output): unknown {
  if (type === 'content') return (value as OutputPart[]).map(toPart);
  if (type === 'text' || type === 'json') return value;
  throw value ?? reason ?? type;
}

const optionsOf = ({ callId, signal, context }: ToolContext) => ({
  toolCallId: callId,
  abortSignal: signal,
  messages: [],
  context,
  experimental_context: context,
});

async function toTool(name: string, tool: SdkTool, reads: readonly string[] | undefined): Promise<Tool> {
  const { type, description, needsApproval } = tool;
  const refuse = (why: string) => new MullError('bad_config', `AI SDK tool "${name}" ${why}.`);
  if (type?.startsWith('provider'))
    throw refuse('is defined by its provider, and only function tools can be sent: remove it');
  if (typeof description === 'function') throw refuse('has a function as its description: give it a string');
  return defineTool({
    name,
    description: description as string | undefined,
    ...(await schemasOf(tool)),
    readOnly: tool.readOnly ?? reads?.includes(name),
    destructive: tool.destructive,
    external: !tool.execute || undefined,
    confirm:
      typeof needsApproval === 'function'
        ? async (input, call) => needsApproval(input, optionsOf(call))
        : Boolean(needsApproval),
    async execute(input, call) {
      const output = await lastOf(await tool.execute?.(input, optionsOf(call)), call);
      if (!tool.toModelOutput) return output;
      return fromOutput(await tool.toModelOutput({ toolCallId: call.callId, input, output }));
    },
  });
}

export interface AiSdkToolsOptions {
  /** The names of the tools that only read. With this, the others are writes. */
  readOnly?: readonly string[];
}

/** An AI SDK tool set as mull tools, for any model. It is async as their schemas may be. */
export async function aiSdkTools(tools: Record<string, AiSdkTool>, options: AiSdkToolsOptions = {}): Promise<Tool[]> {
  checkOptions('aiSdkTools', options, { readOnly: 'array' });
  const names = Object.keys(tools);
  const unknown = options.readOnly?.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new MullError(
      'bad_config',
      `aiSdkTools: readOnly names "${unknown}", which is no tool: ${suggest(unknown, names)}`,
    );
  return Promise.all(names.map((name) => toTool(name, tools[name] as SdkTool, options.readOnly)));
}

import {
  type ContentPart,
  type JsonObject,
  type JsonSchema,
  MullError,
  readJson,
  type StrategyContext,
  suggest,
  type ToolInfo,
  textOf,
} from '@mull/core';
import { callForValue } from '@mull/core/strategy';
import type { Node } from './compile.js';
import { askForShape } from './prompts.js';
import { decode, Encoded, toText, type Variables } from './template/values.js';

export interface Product {
  text: string;
  value: unknown;
  /** For a tool's long result, what a model is shown of `text`. */
  observation?: string;
  /** A limit or an error got in its way. */
  doubtful?: boolean;
}

export interface Visit {
  context: StrategyContext;
  variables: Variables;
  /** The latest result, or else the task: what a peer or strategy with no `input` is given. */
  latest: string;
  /** Those of the task and of tools so far. They go to each prompt and strategy. */
  files: ContentPart[];
  /** Long results so far, each with what a model is shown of it. */
  clipped: Map<string, string>;
  /** The result will be the answer, so it is streamed and asked for in the caller's shape. */
  final: boolean;
}

/** How the runtime words an empty tool result. */
const NO_OUTPUT = '(no output)';

export function toolOf({ id, tool, agent }: Node, tools: readonly ToolInfo[]): ToolInfo {
  const wanted = tool ?? `agent__${agent}`;
  const found = tools.find(({ name }) => name === wanted) ?? tools.find(({ name }) => name === agent);
  if (found) return found;
  const names = tools.map(({ name }) => name);
  throw new MullError('bad_config', `flow: node "${id}" needs the tool "${wanted}": ${suggest(wanted, names)}`);
}

/** Does a node's work. Throws if it fails. */
export async function perform(node: Node, visit: Visit): Promise<Product> {
  const { context, variables } = visit;
  if (node.run) {
    const value = await node.run(variables, context);
    return { text: toText(value), value };
  }
  const input = await node.input?.(variables, context);
  if (node.kind === 'prompt' || node.kind === 'strategy') return ask(node, input, visit);

  const tool = toolOf(node, context.tools);
  const {
    content,
    isError,
    whole,
    held,
    value: placeholder,
  } = await callForValue(context, {
    name: tool.name,
    input: node.kind === 'agent' ? { message: forModel(input ?? visit.latest, visit) } : toArguments(input, tool),
  });
  // A write that a reviewer dropped takes those that use its result along, and the flow goes on with the others.
  if (isError && held) return { text: whole, value: placeholder, doubtful: true };
  if (isError) throw new Error(textOf(content).replace(/^Error: /, ''));
  visit.files.push(...content.filter(({ type }) => type === 'file'));
  const text = whole === NO_OUTPUT ? '' : whole;
  const value = decode(text);
  if (whole === textOf(content)) return { text, value };
  for (const spelling of [text, toText(value)]) visit.clipped.set(spelling, textOf(content));
  return { text, value, observation: textOf(content) };
}

/** Tools get each other's results whole. A model gets them clipped, as it would in any other strategy. */
function forModel(value: unknown, { clipped }: Visit): string {
  return [...clipped].reduce((text, [whole, observation]) => text.replaceAll(whole, () => observation), toText(value));
}

/** Plain text goes to a tool's one argument, even if it reads as JSON: only the author may write arguments. */
function toArguments(input: unknown, { name, input: schema }: ToolInfo): JsonObject {
  const value = input instanceof Encoded ? JSON.parse(input.json) : (input ?? {});
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value;
  const all = Object.keys(schema.properties ?? {});
  const [only, ...others] = Array.isArray(schema.required) && schema.required.length ? schema.required : all;
  if (only && !others.length) return { [only]: value };
  if (!only && !value) return {};
  throw new Error(`its input is text, but "${name}" takes {${all.join(', ')}}: write an object, or use toJson.`);
}

async function ask(node: Node, input: unknown, visit: Visit): Promise<Product> {
  const { context, variables, final } = visit;
  const { history } = context;
  const output: JsonSchema | undefined = node.schema ?? (final ? context.output : undefined);
  const parts = (...texts: unknown[]): ContentPart[] => [
    {
      type: 'text',
      text: texts
        .map((text) => forModel(text, visit))
        .filter(Boolean)
        .join('\n\n'),
    },
    ...visit.files,
  ];

  if (node.strategy) {
    const options = { name: node.id, history, output, quiet: !final, close: true, earlier: 'unrelated' } as const;
    const { answer, confident, trace } = await context.run(node.strategy, parts(input ?? visit.latest), options);
    if (answer === undefined) throw new Error(trace.conclusion);
    return read(node, answer, !confident);
  }
  const content = parts(await node.prompt?.(variables, context), input, output && askForShape(output));
  const reply = await context.model({ messages: [...history, { role: 'user', content }], output, quiet: !final });
  return read(node, reply.text, reply.truncated);
}

function read({ schema }: Node, text: string, doubtful: boolean): Product {
  if (!schema) return { text, value: decode(text), doubtful };
  const value = readJson(text);
  if (value === undefined) throw new Error('the reply holds no complete JSON.');
  const missing = [schema.required ?? []].flat().find((key) => !Object.hasOwn(Object(value), String(key)));
  if (missing) throw new Error(`the reply has no "${missing}".`);
  return { text, value, doubtful };
}

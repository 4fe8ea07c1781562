import type { JsonObject } from '../contracts/message.js';
import type { JsonSchema } from '../contracts/model.js';
import type { Infer, Schema, Tool, ToolInfo } from '../contracts/tool.js';
import { badConfig } from '../errors.js';
import { checkOptions } from '../options.js';
import { toJsonSchema } from './schema.js';

const infos = new WeakMap<object, ToolInfo>();

/** Types `execute` from `input`, and refuses a malformed tool at once. */
export function defineTool<S extends Schema = JsonSchema, C = unknown>(
  tool: Omit<Tool<C, Infer<S, JsonObject>>, 'input'> & { input?: S },
): Tool<C, Infer<S, JsonObject>> {
  infoOf(tool);
  return tool;
}

/** A tool as strategies and models are shown it. Throws for a malformed one. */
export function infoOf(tool: Tool): ToolInfo {
  const known = infos.get(tool);
  if (known) return known;
  if (!tool?.name || !tool.execute) throw badConfig('A tool needs a name and an execute function: see defineTool.');
  const owner = `Tool "${tool.name}"`;
  checkOptions(owner, tool, {
    name: 'string',
    description: 'string',
    input: 'object|function',
    jsonSchema: 'object',
    execute: 'function',
    confirm: 'boolean',
    pollable: 'boolean',
    idempotent: 'boolean',
    timeoutMs: 'positive',
    peer: 'object',
  });
  const schema = tool.jsonSchema ?? (tool.input ? toJsonSchema(tool.input) : { properties: {} });
  if (schema?.type && schema.type !== 'object') {
    throw badConfig(`${owner}: input is of type ${schema.type}, but must be an object of named arguments.`);
  }
  const input = { ...schema, type: 'object' };
  const info = { name: tool.name, description: tool.description ?? '', input, pollable: tool.pollable };
  infos.set(tool, info);
  return info;
}

export interface Toolbox {
  /** What strategies and models are shown, which is also the allowlist. */
  infos: readonly ToolInfo[];
  byName: ReadonlyMap<string, Tool>;
}

export function toolbox(tools: readonly Tool[] = []): Toolbox {
  const listed = tools.map(infoOf);
  const byName = new Map<string, Tool>();
  for (const tool of tools) {
    if (byName.has(tool.name)) throw badConfig(`Two tools are named "${tool.name}": rename or remove one.`);
    byName.set(tool.name, tool);
  }
  return { infos: listed, byName };
}

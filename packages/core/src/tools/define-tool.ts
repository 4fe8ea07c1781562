import type { JsonObject } from '../contracts/message.js';
import type { JsonSchema } from '../contracts/model.js';
import type { ConfirmIf, Infer, Schema, Tool, ToolInfo } from '../contracts/tool.js';
import { badConfig } from '../errors.js';
import { checkOptions } from '../options.js';
import type { Toolbox } from '../scope/settings.js';
import { toJsonSchema } from './schema.js';

const infos = new WeakMap<object, ToolInfo>();

/** What `defineTool` takes. An external tool needs no `execute`. */
export type ToolDefinition<S extends Schema, C> = Omit<
  Tool<C, Infer<S, JsonObject>>,
  'input' | 'execute' | 'confirm'
> & {
  input?: S;
  confirm?: boolean | ConfirmIf<C, Infer<S, JsonObject>>;
} & (Pick<Tool<C, Infer<S, JsonObject>>, 'execute'> | { external: true; execute?: undefined });

/** Types `execute` from `input`, and refuses a malformed tool at once. */
export function defineTool<S extends Schema = JsonSchema, C = unknown>(
  definition: ToolDefinition<S, C>,
): Tool<C, Infer<S, JsonObject>> {
  const elsewhere = () => {
    throw badConfig(`Tool "${definition.name}" is external: give its result to agent.resume.`);
  };
  const tool = (definition?.external ? { execute: elsewhere, ...definition } : definition) as Tool;
  infoOf(tool);
  return tool;
}

/** A tool as strategies and models are shown it. Throws for a malformed one. */
export function infoOf(tool: Tool): ToolInfo {
  const known = infos.get(tool);
  if (known) return known;
  if (!tool?.name || !(tool.execute || tool.external))
    throw badConfig('A tool needs a name and an execute function: see defineTool.');
  const owner = `Tool "${tool.name}"`;
  checkOptions(owner, tool, {
    name: 'string',
    description: 'string',
    input: 'object|function',
    jsonSchema: 'object',
    execute: 'function',
    confirm: 'boolean|function',
    external: 'boolean',
    asks: 'boolean',
    catalog: 'array',
    pollable: 'boolean',
    readOnly: 'boolean',
    destructive: 'boolean',
    idempotent: 'boolean',
    timeoutMs: 'positive',
    peer: 'object',
    handoff: 'boolean',
  });
  const schema = tool.jsonSchema ?? (tool.input ? toJsonSchema(tool.input) : { properties: {} });
  if (schema?.type && schema.type !== 'object') {
    throw badConfig(`${owner}: input is of type ${schema.type}, but must be an object of named arguments.`);
  }
  const input = { ...schema, type: 'object' };
  const info: ToolInfo = { name: tool.name, description: tool.description ?? '', input, pollable: tool.pollable };
  if (tool.readOnly !== undefined) info.readOnly = tool.readOnly;
  if (tool.idempotent) info.idempotent = true;
  infos.set(tool, info);
  return info;
}

export function toolbox(tools: readonly Tool[] = []): Toolbox {
  const listed = tools.map(infoOf);
  const byName = new Map<string, Tool>();
  for (const tool of tools.flatMap((each) => [each, ...(each.catalog ?? [])])) {
    if (byName.has(infoOf(tool).name)) throw badConfig(`Two tools are named "${tool.name}": rename or remove one.`);
    byName.set(tool.name, tool);
  }
  return { infos: listed, byName };
}

/** Shows a strategy the tools in `infos`, and allows those of them that are in the box. */
export function narrow({ byName }: Toolbox, infos: readonly ToolInfo[]): Toolbox {
  return { infos, byName: toolbox(infos.flatMap(({ name }) => byName.get(name) ?? [])).byName };
}

/** Stands in for a tool that a record names and the agent no longer has. */
export const missingTool = (name: string): Tool => ({
  name,
  execute: () => Promise.reject(new Error('The agent no longer has this tool.')),
});

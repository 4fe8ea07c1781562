import { checkOptions, defineTool, suggest, type Tool, textOf } from '@mull/core';
import { badConfig, type McpConfig, readServer } from './config.js';
import { inputOf, type ListedTool, partsOf } from './convert.js';
import { questionOf } from './elicitation.js';
import type { Link } from './link.js';

export interface McpOptions {
  /** The servers to start. All by default. */
  servers?: readonly string[];
  /** The tools to offer, as `mcp__server__tool` or the server's own name. A final `*` matches any ending. */
  tools?: readonly string[];
  /** The tools that only read, named as in `tools`. With this, any other that its server does not mark is a write. */
  readOnly?: readonly string[];
  /** The tools whose calls need approval, named as in `tools`. */
  confirm?: readonly string[];
  /** Where commands start. */
  cwd?: string;
  /** For a server to start and list its tools. 60,000 by default. */
  connectTimeoutMs?: number;
  /** For each call, in place of the agent's `stepTimeoutMs`. */
  timeoutMs?: number;
  /** Gets each line that a server writes to stderr. */
  onLog?(line: string, server: string): void;
  /** Sends the person to `url`, when a server needs an OAuth sign-in. Without it, only saved tokens are used. */
  signIn?(url: URL, server: string): unknown;
  /** Where OAuth tokens are saved. Default `~/.mull/mcp-tokens`. */
  tokenDir?: string;
}

export interface McpConnection {
  tools: Tool[];
  /** Ends the sessions, and the servers that were started. */
  close(): Promise<void>;
}

/** Connects to the servers of an `mcpServers` file. If one fails, the rest are closed and the promise rejects. */
export async function connectMcp(config: McpConfig, options: McpOptions = {}): Promise<McpConnection> {
  checkOptions('connectMcp', options, {
    servers: 'array',
    tools: 'array',
    readOnly: 'array',
    confirm: 'array',
    cwd: 'string',
    connectTimeoutMs: 'positive',
    timeoutMs: 'positive',
    onLog: 'function',
    signIn: 'function',
    tokenDir: 'string',
  });
  const { cwd = '.' } = options;
  const servers = chooseServers(config, options).map(([name, written]) => readServer(name, written, cwd));
  if (!servers.length) return { tools: [], close: async () => {} };

  const { Link } = await import('./link.js');
  const links = servers.map((server) => new Link(server, options));
  const close = async () => void (await Promise.all(links.map((link) => link.close())));
  try {
    const lists = await Promise.all(links.map(async (link) => (await link.start()).map((tool) => ({ link, tool }))));
    return { tools: chooseTools(lists.flat(), options), close };
  } catch (error) {
    await close();
    throw error;
  }
}

const matches = (pattern: string, name: string) =>
  pattern === name || pattern === 'all' || (pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1)));

function chooseServers(config: McpConfig, { servers = ['*'], tools, readOnly = [], confirm = [] }: McpOptions) {
  const all = config?.mcpServers;
  if (Object(all) !== all || Array.isArray(all)) {
    throw badConfig('An MCP config needs "mcpServers": an object that holds each server under its name.');
  }
  if ([...servers, ...(tools ?? []), ...readOnly, ...confirm].some((name) => typeof name !== 'string')) {
    throw badConfig('connectMcp: servers, tools, readOnly and confirm must be lists of names.');
  }
  for (const name of servers.filter((name) => !matches(name, ''))) {
    const known = Object.keys(all);
    if (known.some((one) => matches(name, one))) continue;
    throw badConfig(`There is no MCP server "${name}": ${suggest(name, known)}`);
  }
  if (tools?.length === 0) return [];
  return Object.entries(all).filter(
    ([name, server]) => server?.disabled !== true && servers.some((pattern) => matches(pattern, name)),
  );
}

function chooseTools(listed: { link: Link; tool: ListedTool }[], options: McpOptions): Tool[] {
  const { tools = ['*'], readOnly, confirm = [], timeoutMs } = options;
  const offered = listed
    // A tool that runs only as a background task cannot be called in the plain way.
    .filter(({ tool }) => tool.execution?.taskSupport !== 'required')
    .filter(({ link, tool }) => !link.server.disabledTools.includes(tool.name))
    .map(({ link, tool }) => ({ link, tool, name: `mcp__${link.server.name}__${tool.name}` }));
  // A server must not be able to pass the allowlist by naming a tool as if it were another server's.
  const picks = (pattern: string) =>
    offered.filter(({ name, tool }) => matches(pattern, pattern.startsWith('mcp__') ? name : tool.name));
  // A slip in `confirm` would let a tool run unasked.
  const unknown = [...tools, ...(readOnly ?? []), ...confirm].find(
    (pattern) => !matches(pattern, '') && !picks(pattern).length,
  );
  if (unknown !== undefined) {
    const known = offered.map(({ name, tool }) => (unknown.startsWith('mcp__') ? name : tool.name));
    throw badConfig(`There is no MCP tool "${unknown}": ${suggest(unknown, known)}`);
  }
  const [picked, reads, confirmed] = [tools, readOnly ?? [], confirm].map(
    (patterns) => new Set(patterns.flatMap(picks)),
  );
  const names = new Set<string>();
  return offered
    .filter((one) => picked?.has(one))
    .map((one) => {
      const { link, tool, name } = one;
      if (names.has(name)) throw badConfig(`Two MCP tools come out as "${name}": rename "${link.server.name}".`);
      names.add(name);
      return toTool(name, link, tool, {
        ...marksOf(tool, readOnly && reads?.has(one)),
        confirm: confirmed?.has(one) || undefined,
        timeoutMs,
      });
    });
}

/** `listed` says whether the user has named the tool as a read, if they have named any. */
function marksOf({ annotations }: ListedTool, listed: boolean | undefined): Partial<Tool> {
  const { readOnlyHint, idempotentHint, destructiveHint } = annotations ?? {};
  if (listed || readOnlyHint === true) return { readOnly: true };
  // The protocol gives the other two hints a meaning only for a tool that writes.
  const writes = listed === false || readOnlyHint === false || idempotentHint === true || destructiveHint === true;
  return writes ? { readOnly: false, idempotent: idempotentHint === true, destructive: destructiveHint === true } : {};
}

function redacted(notice: unknown, { server }: Link) {
  const { progress, total, message } = notice as { progress: number; total?: number; message?: string };
  return { progress, total, message: message && server.redact(message) };
}

function toTool(name: string, link: Link, tool: ListedTool, traits: Partial<Tool>): Tool {
  return defineTool({
    ...traits,
    name,
    description: String(tool.description ?? tool.title ?? ''),
    input: inputOf(tool),
    asks: true,
    async execute(input, context) {
      const progress = context.progress && ((value: unknown) => context.progress?.(redacted(value, link)));
      const outcome = await link.call(tool, input, { ...context, signal: context.signal, progress });
      if ('form' in outcome) {
        const { form, state } = JSON.parse(link.server.redact(JSON.stringify(outcome)));
        return context.ask?.(questionOf(link.server.name, form), state);
      }
      const { result } = outcome;
      const parts = partsOf(result).map((part) =>
        part.type === 'text' ? { ...part, text: link.server.redact(part.text) } : part,
      );
      if (result.isError) throw new Error(textOf(parts) || 'The tool failed, and gave no reason.');
      return parts;
    },
  });
}

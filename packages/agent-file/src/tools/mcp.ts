import { suggest, type Tool } from '@mull/core';
import type { McpConnection } from '@mull/mcp';
import { importPackage } from '../packages.js';
import { messageOf } from '../problem.js';
import { isAll } from '../schema/values.js';
import { spelled } from '../spelling.js';
import { means } from './names.js';
import type { Site } from './site.js';

/** Starts each server once, however many agents of a team use it. */
export class McpServers {
  private readonly connections = new Map<string, Promise<McpConnection>>();

  async toolsFor(site: Site): Promise<Tool[]> {
    const { source, project, checking } = site;
    const { mcp_servers, mcp_tools } = source.value;
    const chosen = chooseServers(site);
    const at = [mcp_servers ? 'mcp_servers' : 'mcp_tools'];
    const module = chosen.size && (await source.attempt(at, () => importPackage('@mull/mcp', project.dir)));
    if (!module || checking) return [];

    const lists = [...chosen].map(async ([server, items]) => {
      const key = JSON.stringify([project.dir, server]);
      const config = { mcpServers: { [server]: project.config.mcpServers?.[server] ?? {} } };
      const onLog = (line: string) => site.onLog?.(line, server);
      const connection = this.connections.get(key) ?? module.connectMcp(config, { cwd: project.dir, onLog });
      this.connections.set(key, connection);
      const { tools } = await connection;
      return tools.filter(({ name }) => items.some((item) => means(item, name)));
    });
    // One broken server need not stop an agent that never asked for it.
    const severity = mcp_servers || mcp_tools ? 'error' : 'warning';
    const settled = await Promise.allSettled(lists);
    const tools = settled.flatMap((list) => (list.status === 'fulfilled' ? list.value : []));
    const failures = settled.filter((list) => list.status === 'rejected');
    for (const { reason } of failures) source.report(severity, at, messageOf(reason));
    for (const [index, item] of failures.length ? [] : (mcp_tools?.entries() ?? [])) {
      if (isAll([item]) || tools.some(({ name }) => means(item, name))) continue;
      const known = (await Promise.allSettled(this.connections.values())).flatMap((connection) =>
        connection.status === 'fulfilled' ? connection.value.tools.map(({ name }) => name) : [],
      );
      source.report('error', ['mcp_tools', index], `There is no MCP tool "${item}": ${suggest(item, known)}`);
    }
    return tools;
  }

  async close(): Promise<void> {
    const open = [...this.connections.values()];
    this.connections.clear();
    await Promise.allSettled(open.map(async (connection) => (await connection).close()));
  }
}

/** The servers to start, each with its allowed tools. Naming some of a server's tools shuts out its others. */
function chooseServers({ source, project }: Site): Map<string, string[]> {
  const { mcp_tools: tools, mcp_servers: servers = tools && !isAll(tools) ? [] : ['all'] } = source.value;
  const configured = project.config.mcpServers ?? {};
  const known = Object.keys(configured);
  const unknown = (name: string) =>
    `mull.config.json has no MCP server "${name}": ${known.length ? suggest(name, known) : 'add it to mcpServers.'}`;
  const chosen = new Map<string, string[]>();
  for (const [at, item] of servers.entries()) {
    const name = spelled(item, known);
    if (!name && !isAll([item])) source.report('error', ['mcp_servers', at], unknown(item));
    for (const server of name ? [name] : isAll([item]) ? known : []) chosen.set(server, []);
  }
  for (const [at, item] of tools?.entries() ?? []) {
    if (isAll([item])) continue;
    const written = /^mcp__(.+?)__./i.exec(item)?.[1];
    const server = known.find((name) => item.startsWith(`mcp__${name}__`)) ?? (written && spelled(written, known));
    if (server) chosen.set(server, [...(chosen.get(server) ?? []), item]);
    else
      source.report('error', ['mcp_tools', at], written ? unknown(written) : `Write "${item}" as mcp__SERVER__TOOL.`);
  }
  const live = [...chosen].filter(([server]) => !configured[server]?.disabled && tools?.length !== 0);
  return new Map(live.map(([server, items]) => [server, items.length ? items : ['all']]));
}

import { suggest } from '@mull/core';
import type { Member } from './assemble.js';
import type { Source } from './document/source.js';
import type { Definition } from './schema/agent.js';
import { isAll } from './schema/values.js';
import { near, spelled } from './spelling.js';
import { unpinned } from './strategies.js';
import { BUILT_IN_NAMES, handoffToolName, means, peerToolName } from './tools/names.js';

/** Keys that are well formed, but that nothing will read. */
export function reportIdleKeys({ value, report }: Source<Definition>): void {
  const { reasoning = {}, workflow, trigger, channels = [], brain_memory, llm } = value;
  const runs = (...names: string[]) => spelled(unpinned(reasoning.strategy ?? ''), names);
  const idle = (path: PropertyKey[], why: string) => report('warning', path, `This has no effect ${why}.`);
  if (!reasoning.strategy && Object.keys(reasoning).length) {
    report('warning', ['reasoning'], 'There is no strategy here, so the agent makes a plain call: add one.');
  }
  if (workflow && !runs('flow')) idle(['workflow'], 'without "strategy: flow" under reasoning');
  if (reasoning.router && !runs('router', 'route')) idle(['reasoning', 'router'], 'without "strategy: router"');
  if (trigger && !spelled(trigger, ['channel', 'manual', 'internal'])) idle(['trigger'], 'in mull');
  for (const [at, channel] of channels.entries()) {
    if (!spelled(channel, ['http'])) idle(['channels', at], 'in mull, whose one channel is http');
  }
  const { enabled, auto_update } = brain_memory?.procedural ?? {};
  if (auto_update && !enabled) idle(['brain_memory', 'procedural', 'auto_update'], 'without "enabled: true"');
  for (const key of llm?.provider === 'local' ? (['base_url', 'api_key_env', 'top_p'] as const) : []) {
    if (llm?.[key] !== undefined) idle(['llm', key], 'on the local provider');
  }
}

/** Checks the keys that name tools, and gives the workflow each name as its tool spells it. */
export function linkTools({ report }: Source<Definition>, member: Member, mcpUnknown: boolean): Definition {
  const { definition, tools, peers, project } = member;
  const ids = peers.map((peer) => peer.definition.id);
  const names = [...tools.map(({ name }) => name), ...ids.map(peerToolName)];
  names.push(...member.handoffs.map((other) => handoffToolName(other.definition.id)));
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) report('error', ['tools'], `Two tools are named "${twice}": rename one, or leave it out of its list.`);

  for (const [at, item] of definition.confirm_tools?.entries() ?? []) {
    if (isAll([item]) || names.some((name) => means(item, name)) || (mcpUnknown && /^mcp__/i.test(item))) continue;
    // A slip here would let the tool run unasked, so a name passes only if it is known to be that of an absent tool.
    const servers = Object.keys(project.config.mcpServers ?? {});
    const idle = servers.filter((server) => !names.some((name) => name.startsWith(`mcp__${server}__`)));
    const absent =
      !names.length ||
      [...BUILT_IN_NAMES, ...(definition.agents ?? []).map(peerToolName)].some((name) => means(item, name)) ||
      idle.some((server) => item.startsWith(`mcp__${server}__`) || (mcpUnknown && !near(item, names)));
    report(
      absent ? 'warning' : 'error',
      ['confirm_tools', at],
      `The agent has no tool "${item}": ${suggest(item, names)}`,
    );
  }

  for (const key of ['tool_search', 'read_only_tools'] as const) {
    for (const [at, item] of definition[key]?.entries() ?? []) {
      if (mcpUnknown || tools.some(({ name }) => means(item, name))) continue;
      report('warning', [key, at], `The agent has no tool "${item}": ${suggest(item, names)}`);
    }
  }

  const nodes = definition.workflow?.nodes?.map((node, at) => {
    const tool = node.tool && spelled(node.tool, names);
    if (node.tool && !tool && !(mcpUnknown && /^mcp__/i.test(node.tool))) {
      const message = `The agent has no tool "${node.tool}": ${suggest(node.tool, names)}`;
      report('error', ['workflow', 'nodes', at, 'tool'], message);
    }
    return { ...node, tool: tool ?? node.tool, agent: (node.agent && spelled(node.agent, ids)) ?? node.agent };
  });
  return nodes ? { ...definition, workflow: { ...definition.workflow, nodes } } : definition;
}

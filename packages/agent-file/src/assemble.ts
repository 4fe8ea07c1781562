import { type Agent, type AgentOptions, createAgent, type Price, type Strategy, type Tool } from '@mull/core';
import type { Makings } from './built-in-strategies.js';
import { instructionsOf } from './instructions.js';
import { limitsOf } from './limits.js';
import { priceOf } from './models.js';
import { means, peerToolName } from './tools/names.js';

export const MAX_PEER_DEPTH = 5;

/** One agent file, with the live things that it names. A replay has stand-ins for them. */
export interface Member extends Makings {
  strategy: Strategy;
  tools: Tool[];
  peers: Member[];
  /** Has the last word on the agent's options. */
  finish?(options: AgentOptions): AgentOptions;
}

export type Hooks = Pick<AgentOptions, 'journal' | 'approve' | 'onEvent' | 'middleware'>;

/** Peers may name each other, so each is made once for each depth at which it can be called. */
export function assemble(root: Member, hooks: Hooks, chosen = root.strategy): Agent<unknown, unknown> {
  const made = Array.from({ length: MAX_PEER_DEPTH + 1 }, () => new Map<Member, Agent<unknown, unknown>>());

  function agentOf(member: Member, depth: number): Agent<unknown, unknown> {
    const known = made[depth]?.get(member);
    if (known) return known;
    const { definition, model, strategy, finish = (options) => options } = member;
    const peers = (depth < MAX_PEER_DEPTH ? member.peers : []).map((peer) => {
      const { id, description } = peer.definition;
      return agentOf(peer, depth + 1).asTool({ name: peerToolName(id), description });
    });
    const gated = definition.confirm_tools ?? [];
    const gate = (tool: Tool) => (gated.some((item) => means(item, tool.name)) ? { ...tool, confirm: true } : tool);
    const agent = createAgent(
      finish({
        name: definition.id,
        model,
        strategy: member === root ? chosen : strategy,
        instructions: instructionsOf(definition),
        tools: [...member.tools, ...peers].map(gate),
        output: definition.llm?.output_schema,
        limits: limitsOf(definition),
        prices: pricesOf(member),
        ...(depth === 0 && hooks),
      }),
    );
    made[depth]?.set(member, agent);
    return agent;
  }
  return agentOf(root, 0);
}

function pricesOf({ definition, model, fast }: Member): Record<string, Price> {
  const priced = [
    [fast?.id, priceOf(definition.reasoning?.router?.fast ?? {})],
    [model.id, priceOf(definition.llm ?? {})],
  ];
  return Object.fromEntries(priced.filter(([id, price]) => id && price));
}

/** The member and every peer that it can reach, once each. */
export function teamOf(root: Member): Member[] {
  const team = new Set([root]);
  for (const member of team) for (const peer of member.peers) team.add(peer);
  return [...team];
}

import {
  type Agent,
  type AgentOptions,
  createAgent,
  type Example,
  MullError,
  type Price,
  type Strategy,
  type Tool,
} from '@mull/core';
import type { Makings } from './built-in-strategies.js';
import { instructionsOf } from './instructions.js';
import { limitsOf } from './limits.js';
import { priceOf } from './models.js';
import { handoffToolName, means, peerToolName } from './tools/names.js';

export const MAX_PEER_DEPTH = 5;

/** One agent file, with the live things that it names. A replay has stand-ins for them. */
export interface Member extends Makings {
  strategy: Strategy;
  tools: Tool[];
  peers: Member[];
  handoffs: Member[];
  hooks?: Pick<AgentOptions, 'guardrails' | 'prepareStep'>;
  /** Puts tools behind a search. */
  search?(tools: Tool[]): Tool;
  /** Has the last word on the agent's options. */
  finish?(options: AgentOptions): AgentOptions;
}

export type Hooks = Pick<AgentOptions, 'journal' | 'approve' | 'review' | 'dryRun' | 'onEvent' | 'middleware'>;

/** Peers may name each other, so each is made once for each depth at which it can be called. */
export function assemble(root: Member, hooks: Hooks, chosen = root.strategy): Agent<unknown, unknown> {
  if (root.definition.review || hooks.review || hooks.dryRun) checkMarked(root);
  const made = Array.from({ length: MAX_PEER_DEPTH + 1 }, () => new Map<Member, Agent<unknown, unknown>>());

  function agentOf(member: Member, depth: number): Agent<unknown, unknown> {
    const known = made[depth]?.get(member);
    if (known) return known;
    const { definition, model, strategy, finish = (options) => options } = member;
    const asTools = (others: Member[], nameOf: (id: string) => string, handoff?: true) =>
      (depth < MAX_PEER_DEPTH ? others : []).map((other) => {
        const { id, description } = other.definition;
        return agentOf(other, depth + 1).asTool({ name: nameOf(id), description, handoff });
      });
    const listedIn =
      (list: string[] = []) =>
      (tool: Tool) =>
        list.some((item) => means(item, tool.name));
    const gate = (tool: Tool) => (listedIn(definition.confirm_tools)(tool) ? { ...tool, confirm: true } : tool);
    const own = markedTools(member).map(gate);
    const searched = own.filter(listedIn(definition.tool_search));
    const shown =
      member.search && searched.length
        ? [...own.filter((tool) => !searched.includes(tool)), member.search(searched)]
        : own;
    const others = [...asTools(member.peers, peerToolName), ...asTools(member.handoffs, handoffToolName, true)];
    const agent = createAgent(
      finish({
        name: definition.id,
        model,
        strategy: member === root ? chosen : strategy,
        instructions: instructionsOf(definition),
        examples: definition.examples && { items: definition.examples as Example[], count: definition.example_count },
        tools: [...shown, ...others.map(gate)],
        output: definition.llm?.output_schema,
        limits: limitsOf(definition, model),
        compaction: definition.compaction && { maxTokens: definition.compaction.max_tokens },
        optionNames: { stepTimeoutMs: 'reasoning.step_timeout', compaction: 'compaction.max_tokens' },
        ...member.hooks,
        prices: pricesOf(member),
        ...(depth === 0 && hooks),
        review: (depth === 0 && hooks.review) || definition.review,
      }),
    );
    made[depth]?.set(member, agent);
    return agent;
  }
  return agentOf(root, 0);
}

export function markedTools({ definition, tools }: Member): Tool[] {
  const reads = definition.read_only_tools;
  if (!reads) return tools;
  return tools.map((tool) => ({ ...tool, readOnly: !!tool.readOnly || reads.some((item) => means(item, tool.name)) }));
}

/** Core would refuse these too, but in the terms of code. */
function checkMarked(root: Member): void {
  const unmarked = teamOf(root)
    .flatMap(markedTools)
    .flatMap(({ name, readOnly }) => (readOnly === undefined ? `"${name}"` : []));
  if (!unmarked.length) return;
  const fix = 'List those that only read in read_only_tools, or write "read_only_tools: []" if none does';
  throw new MullError(
    'bad_config',
    `A review or a dry run must know which tools write, but these do not say: ${unmarked.join(', ')}. ${fix}.`,
  );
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
  for (const member of team) for (const peer of [...member.peers, ...member.handoffs]) team.add(peer);
  return [...team];
}

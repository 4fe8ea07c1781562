import { type Agent, type Journal, MullError, suggest } from '@mull/core';
import type { AgentInfo } from './api.js';
import { refuse } from './http-error.js';

export type AnyAgent = Agent<unknown, unknown>;

/** An agent with more said of it. What `loadAgent` gives is one: load it with the store's `journal` and `rulebooks`. */
export interface ServedAgent<C = unknown> {
  id: string;
  agent: Agent<C, unknown>;
  name?: string;
  description?: string;
  file?: string;
  strategy?: string;
  warnings?: readonly (string | { message: string })[];
  /** Lets a message choose its strategy. */
  withStrategy?(name: string): Promise<Agent<C, unknown>>;
  /** For an agent that uses a learned file: a copy without it, for learning to start from. */
  withoutLearned?(): Promise<ServedAgent<C> & { close(): Promise<void> }>;
}

/** The agents that are served, by id. */
export class Catalog {
  private readonly agents = new Map<string, ServedAgent>();

  constructor(
    given: readonly (AnyAgent | ServedAgent)[],
    private readonly journal: Journal,
  ) {
    for (const [at, each] of given.entries()) {
      const served = 'agent' in each ? each : { id: each.options?.name ?? '', agent: each };
      if (!served.id)
        throw new MullError('bad_config', `createHandler: agents[${at}] has no name: give createAgent one.`);
      if (this.agents.has(served.id)) {
        throw new MullError('bad_config', `createHandler: two agents are named "${served.id}": rename one.`);
      }
      this.agents.set(served.id, served);
    }
  }

  get infos(): AgentInfo[] {
    return [...this.agents.values()].map(infoOf);
  }

  get(id: string): ServedAgent {
    const served = this.agents.get(id);
    if (!served) throw refuse('unknown_agent', `No agent "${id}" is served: ${suggest(id, [...this.agents.keys()])}`);
    return served;
  }

  isOwn(id: string, strategy: string): boolean {
    return strategy === strategyOf(this.get(id));
  }

  /** The options of an agent, set to write to the store. */
  async options(id: string, strategy?: string): Promise<AnyAgent['options']> {
    const served = this.get(id);
    const own = !strategy || this.isOwn(id, strategy);
    const agent = own ? served.agent : await served.withStrategy?.(strategy);
    if (!agent)
      throw refuse('bad_request', `strategy: agent "${id}" has only "${strategyOf(served)}": leave this out.`);
    const { options } = agent;
    // An agent file's journal is the store's, wrapped to add what `mull resume` and `mull replay` need.
    return { ...options, name: id, journal: (served.file && options.journal) || this.journal };
  }
}

const strategyOf = ({ strategy, agent }: ServedAgent) => strategy ?? agent.options.strategy?.name ?? 'direct';

function infoOf(served: ServedAgent): AgentInfo {
  const { id, name = id, description, file = '', agent, warnings = [] } = served;
  const { model, tools = [], instructions } = agent.options;
  return {
    id,
    name,
    description,
    file,
    model: `${model.provider}/${model.id}`,
    strategy: strategyOf(served),
    tools: tools.map(({ name, description, confirm, external }) => ({
      name,
      description,
      confirm: !!confirm,
      external,
    })),
    // An agent file's instructions are fixed text, unless a rulebook adds to them.
    rulebook: !!file && typeof instructions === 'function',
    warnings: warnings.map((warning) => (typeof warning === 'string' ? warning : warning.message)),
  };
}

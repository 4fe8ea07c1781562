import { relative } from 'node:path';
import {
  findAgentFiles,
  formatProblem,
  type LoadedAgent,
  type LoadOptions,
  listStrategies,
  loadAgent,
} from '@mull/agent-file';
import { type Agent, suggest } from '@mull/core';
import type { AgentInfo, AgentsResponse } from './api.js';
import { refuse } from './http-error.js';

export type AnyAgent = Agent<unknown, unknown>;

/** The agents under a folder that are enabled and have the `http` channel. */
export class Catalog {
  readonly listing: AgentsResponse = { agents: [], errors: [], strategies: [] };
  /** Files that loaded and are not served, each with the reason. */
  readonly skipped: string[] = [];
  private readonly agents = new Map<string, LoadedAgent>();

  static async open(dir: string, options: LoadOptions): Promise<Catalog> {
    const catalog = new Catalog();
    const { listing } = catalog;
    const report = (file: string) => (error: Error) => void listing.errors.push({ file, message: error.message });
    for (const path of await findAgentFiles(dir)) {
      const file = relative(dir, path);
      await loadAgent(path, options)
        .then((loaded) => catalog.add(loaded, file))
        .catch(report(file));
    }
    const strategies = await listStrategies(dir).catch(report('mull.config.json'));
    listing.strategies = strategies?.map(({ name }) => name) ?? [];
    return catalog;
  }

  get(id: string): LoadedAgent {
    const loaded = this.agents.get(id);
    if (!loaded) throw refuse('unknown_agent', `No agent "${id}" is served: ${suggest(id, [...this.agents.keys()])}`);
    return loaded;
  }

  async agent(id: string, strategy?: string): Promise<AnyAgent> {
    const loaded = this.get(id);
    return !strategy || strategy === loaded.strategy ? loaded.agent : loaded.withStrategy(strategy);
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.agents.values()].map((loaded) => loaded.close()));
  }

  private async add(loaded: LoadedAgent, file: string): Promise<void> {
    const twin = this.listing.agents.find(({ id }) => id === loaded.id);
    const why = loaded.enabled
      ? !loaded.channels.includes('http') && 'it lacks `channels: [http]`'
      : 'it is not enabled';
    if (why || twin) await loaded.close();
    if (why) this.skipped.push(`${file} is not served: ${why}.`);
    else if (twin) throw new Error(`${file} and ${twin.file} both have the id "${loaded.id}": rename one.`);
    else {
      this.agents.set(loaded.id, loaded);
      this.listing.agents.push(infoOf(loaded, file));
    }
  }
}

function infoOf({ id, name, description, strategy, agent, warnings }: LoadedAgent, file: string): AgentInfo {
  const { model, tools = [], instructions } = agent.options;
  return {
    id,
    name,
    description,
    file,
    model: `${model.provider}/${model.id}`,
    strategy,
    tools: tools.map(({ name, description, confirm = false }) => ({ name, description, confirm })),
    // An agent file's instructions are fixed text, unless a rulebook adds to them.
    rulebook: typeof instructions === 'function',
    warnings: warnings.map(formatProblem),
  };
}

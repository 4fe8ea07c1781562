import { relative } from 'node:path';
import {
  findAgentFiles,
  formatProblem,
  type LoadedAgent,
  type LoadOptions,
  listStrategies,
  loadAgent,
} from '@mull/agent-file';
import type { AgentsResponse } from '@mull/server';

/** The agents under a folder that are enabled and have the `http` channel. */
export class AgentFolder {
  readonly agents: (Omit<LoadedAgent, 'warnings'> & { warnings: string[] })[] = [];
  readonly listing: Omit<AgentsResponse, 'agents'> = { errors: [], strategies: [] };
  /** Files that loaded and are not served, each with the reason. */
  readonly skipped: string[] = [];

  static async open(dir: string, options: LoadOptions): Promise<AgentFolder> {
    const folder = new AgentFolder();
    const { listing } = folder;
    const report = (file: string) => (error: Error) => void listing.errors.push({ file, message: error.message });
    for (const path of await findAgentFiles(dir)) {
      const file = relative(dir, path);
      await loadAgent(path, options)
        .then((loaded) => folder.add(loaded, file))
        .catch(report(file));
    }
    const strategies = await listStrategies(dir).catch(report('mull.config.json'));
    listing.strategies = strategies?.map(({ name }) => name) ?? [];
    return folder;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.agents.map((loaded) => loaded.close()));
  }

  private async add(loaded: LoadedAgent, file: string): Promise<void> {
    const twin = this.agents.find(({ id }) => id === loaded.id);
    const why = loaded.enabled
      ? !loaded.channels.includes('http') && 'it lacks `channels: [http]`'
      : 'it is not enabled';
    if (why || twin) await loaded.close();
    if (why) this.skipped.push(`${file} is not served: ${why}.`);
    else if (twin) throw new Error(`${file} and ${twin.file} both have the id "${loaded.id}": rename one.`);
    else this.agents.push({ ...loaded, file, warnings: loaded.warnings.map(formatProblem) });
  }
}

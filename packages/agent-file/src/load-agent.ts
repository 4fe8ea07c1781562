import { type Agent, type AgentOptions, checkOptions, isMullError, type Model, MullError } from '@mull/core';
import { assemble } from './assemble.js';
import { agentFileAt } from './find-agents.js';
import { Team } from './open-team.js';
import { isError, messageOf, type Problem, refusal } from './problem.js';
import { withRecipe } from './recipe.js';
import type { Rulebooks } from './rulebook.js';
import { createStrategy, unpinned } from './strategies.js';

export interface LoadOptions
  extends Pick<AgentOptions, 'journal' | 'approve' | 'onEvent' | 'middleware' | 'review' | 'dryRun'> {
  /** A name from `listStrategies`, in place of the file's. An unknown one throws. */
  strategy?: string;
  /** For the agent and its peers: a model, a name at the file's provider, `provider:name`, or `local`. */
  model?: Model | string;
  /** Where rulebooks are kept, such as `openStore(path).rulebooks`. Without it they last until the process ends. */
  rulebooks?: Rulebooks;
  /** `false` leaves out the file that the agent's `learned` key names. */
  learned?: false;
  /** Gets what Python tools print and MCP servers log, with the name of the tool or server. */
  onLog?(line: string, from: string): void;
}

export interface LoadedAgent {
  id: string;
  /** Defaults to the id. */
  name: string;
  description?: string;
  /** An absolute path. */
  file: string;
  enabled: boolean;
  /** In lower case. */
  channels: string[];
  /** The name of the strategy in use, as a file writes it. */
  strategy: string;
  agent: Agent<unknown, unknown>;
  warnings: Problem[];
  /** The same agent, on the same model and servers, with another strategy. An unknown name throws. */
  withStrategy(name: string): Promise<Agent<unknown, unknown>>;
  /** If its file has a `learned` key: loads the agent again, without what it learned. Close that one too. */
  withoutLearned?(): Promise<LoadedAgent>;
  /** Stops the MCP servers that loading started. */
  close(): Promise<void>;
}

/** Takes an agent file, or a folder with a SOUL.yaml. Throws a `bad_agent_file` error that lists every problem. */
export async function loadAgent(path: string, options: LoadOptions = {}): Promise<LoadedAgent> {
  checkOptions('loadAgent', options, {
    strategy: 'string',
    model: 'string|object',
    journal: 'object',
    rulebooks: 'object',
    review: 'boolean',
    dryRun: 'boolean',
    approve: 'function',
    onEvent: 'function',
    learned: [false],
    onLog: 'function',
    middleware: 'array',
  });
  const { strategy: chosen, model, journal, rulebooks, learned, onLog, ...hooks } = options;
  const file = await agentFileAt(path);
  const team = new Team({ model, rulebooks, learned, onLog });
  try {
    const root = await team.open(file);
    if (!root || team.problems.some(isError)) throw refusal(team.problems);
    const withStrategy = async (name: string) => {
      const made = await createStrategy(name, root).catch((error) => {
        throw isMullError(error) ? error : new MullError('bad_config', messageOf(error), { cause: error });
      });
      const origin = { file, strategy: unpinned(name), model: typeof model === 'string' ? model : undefined };
      const recorder = journal && withRecipe(journal, root, origin);
      return assemble(root, { ...hooks, journal: recorder }, made);
    };
    const { id, name = id, description, enabled = true, channels = [], reasoning } = root.definition;
    const strategy = chosen ?? reasoning?.strategy ?? 'direct';
    return {
      id,
      name,
      description,
      file,
      enabled,
      channels: channels.map((channel) => channel.toLowerCase()),
      strategy: unpinned(strategy),
      agent: await withStrategy(strategy),
      warnings: team.problems,
      withStrategy,
      ...(root.definition.learned && { withoutLearned: () => loadAgent(file, { ...options, learned: false }) }),
      close: () => team.servers.close(),
    };
  } catch (error) {
    await team.servers.close();
    throw error;
  }
}

/** Every problem of a file, its peers and its project. Needs no key, makes no request and starts no process. */
export async function validateAgent(path: string): Promise<Problem[]> {
  const file = await agentFileAt(path);
  const team = new Team({ checking: true });
  const root = await team.open(file);
  const { problems } = team;
  try {
    if (root && !problems.some(isError)) assemble(root, {});
  } catch (error) {
    problems.push({ severity: 'error', file, message: messageOf(error) });
  }
  return problems;
}

import type { Command } from '../command.js';

/** Nothing here imports a command until it is run, which keeps start-up short. */
export const COMMANDS: Record<string, { summary: string; load(): Promise<{ command: Command }> }> = {
  validate: { summary: 'Check agent files, offline', load: () => import('./validate.js') },
  strategies: { summary: 'List the strategies that a file can name', load: () => import('./strategies.js') },
};

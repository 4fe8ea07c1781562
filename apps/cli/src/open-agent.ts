import { formatProblem, type LoadedAgent, type LoadOptions, loadAgent } from '@mull/agent-file';
import type { RunStore } from '@mull/store';
import { note } from './terminal.js';

export const STRATEGY_FLAG = {
  strategy: { short: 's', value: 'NAME', help: "In place of the file's strategy" },
} as const;

export const MODEL_FLAG = {
  model: { short: 'm', value: 'NAME', help: "In place of the file's model: NAME, PROVIDER:NAME or local" },
} as const;

/** Loads an agent whose runs and rules go to the store, and prints its warnings. The caller closes it. */
export async function openAgent(file: string, store: RunStore, options: LoadOptions = {}): Promise<LoadedAgent> {
  const loaded = await loadAgent(file, {
    journal: store.journal,
    rulebooks: store.rulebooks,
    ...options,
    onEvent(event) {
      store.onEvent(event);
      options.onEvent?.(event);
    },
  });
  for (const warning of loaded.warnings) note(formatProblem(warning), 'yellow');
  return loaded;
}

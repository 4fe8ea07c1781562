import type { LoadedAgent, LoadOptions } from '@mull/agent-file';
import type { RunStore } from '@mull/store';
import { brief, liveView } from './live-view.js';
import { openAgent } from './open-agent.js';
import { Prompter } from './prompter.js';
import { note } from './terminal.js';

interface SessionOptions extends Pick<LoadOptions, 'strategy' | 'model'> {
  review?: boolean;
  'dry-run'?: boolean;
  quiet?: boolean;
  /** Approve every call. */
  yes?: boolean;
}

export const YES_FLAG = { yes: { short: 'y', help: 'Approve every tool call without asking' } } as const;

export const REVIEW_FLAG = { review: { help: 'Ask once about all the writes, before any is made' } } as const;

/** Opens an agent for the length of `work`, with its steps on stderr and its approvals at the terminal. */
export async function withSession<T>(
  file: string,
  store: RunStore,
  { strategy, model, review, 'dry-run': dryRun, quiet, yes }: SessionOptions,
  work: (loaded: LoadedAgent, prompter: Prompter) => Promise<T>,
): Promise<T> {
  const prompter = new Prompter();
  const loaded = await openAgent(file, store, {
    strategy,
    model,
    review,
    dryRun,
    approve: yes ? () => true : prompter.approve,
    onEvent: liveView({ quiet }),
    onLog: quiet ? undefined : (line, from) => note(`[${from}] ${brief(line, 400)}`, 'dim'),
  });
  if (!loaded.enabled) note(`warning: ${loaded.id} is not enabled. It runs here, but is not served.`, 'yellow');
  try {
    return await work(loaded, prompter);
  } finally {
    prompter.close();
    await loaded.close();
  }
}

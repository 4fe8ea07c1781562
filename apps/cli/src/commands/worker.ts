import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { findAgentFiles, formatProblem, type LoadedAgent, loadAgent } from '@mull/agent-file';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { brief, summaryOf } from '../live-view.js';
import { MODEL_FLAG, STRATEGY_FLAG } from '../open-agent.js';
import { STORE_FLAG, withStore } from '../open-store.js';
import { importTemporal, TEMPORAL_FLAGS, temporalOptions } from '../temporal-flags.js';
import { note } from '../terminal.js';

export const command = defineCommand({
  usage: ['worker [FILE or FOLDER]... [--temporal ADDRESS]'],
  flags: { ...TEMPORAL_FLAGS, ...STRATEGY_FLAG, ...MODEL_FLAG, ...STORE_FLAG },
  async run(args, flags) {
    const { startWorker } = await importTemporal();
    const files = await filesIn(args.length ? args : ['.']);
    // Runs are kept by Temporal, so the store is only for rulebooks.
    return withStore(flags, async ({ rulebooks }) => {
      const loaded: LoadedAgent[] = [];
      try {
        for (const file of files) {
          const each = await loadAgent(file, {
            strategy: flags.strategy,
            model: flags.model,
            rulebooks,
            onEvent: (event) =>
              event.type === 'reasoning.result' && note(`${event.runId} · ${summaryOf(event.result)}`, 'dim'),
            onLog: (line, from) => note(`[${from}] ${brief(line, 400)}`, 'dim'),
          });
          loaded.push(each);
          for (const warning of each.warnings) note(formatProblem(warning), 'yellow');
          if (!each.enabled) note(`warning: ${each.id} is not enabled, so it is left out.`, 'yellow');
        }
        const served = loaded.filter(({ enabled }) => enabled);
        if (!served.length) throw usageError('No agent is enabled: set `enabled: true` in one.');
        const worker = await startWorker({ ...temporalOptions(flags), agents: served.map(({ agent }) => agent) });
        await interruptible((signal) => {
          note(`Taking runs of ${served.map(({ id }) => id).join(', ')}. Ctrl-C hands them to other workers.`);
          signal.addEventListener('abort', () => void worker.close());
          return worker.closed;
        });
        return EXIT.completed;
      } finally {
        await Promise.all(loaded.map((each) => each.close()));
      }
    });
  },
});

async function filesIn(paths: string[]): Promise<Set<string>> {
  const files = new Set<string>();
  for (const path of paths) {
    const found = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? await findAgentFiles(path) : [path];
    if (!found.length) throw usageError(`There is no agent file under ${path}: make one with \`mull init\`.`);
    for (const file of found) files.add(resolve(file));
  }
  return files;
}

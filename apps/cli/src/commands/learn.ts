import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { formatLearned, learn, learnedReport } from '@mull/learn';
import { defineCommand } from '../command.js';
import {
  checkpointOf,
  checkWritable,
  countOf,
  EVALUATION_FLAGS,
  evaluationOf,
  noteInterrupted,
  strategiesOf,
  withAgents,
} from '../evaluation-flags.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { learnProgress } from '../learn-progress.js';
import { readInput } from '../read-input.js';
import { note, print, printJson } from '../terminal.js';

const MOST_LEARNED_MB = 200;

export const command = defineCommand({
  usage: ['learn FILE --tasks train.jsonl [--out learned.json] [--strategies code] [--max-calls 300]'],
  flags: {
    out: { short: 'o', value: 'FILE', help: 'Where to save the result. Default: learned.json' },
    strategies: { short: 's', value: 'A,B', multiple: true, help: "To try besides the file's own" },
    'max-calls': { value: 'N', help: 'The most model calls to make in all. Default: 300' },
    teacher: { value: 'MODEL', help: 'A stronger model that helps, named as for --model' },
    json: { help: 'Print the report as JSON' },
    ...EVALUATION_FLAGS,
  },
  async run([file, stray], flags) {
    if (!file) throw usageError('Name an agent file. `mull init` makes one.');
    if (stray) throw usageError(`"${stray}" was not expected: list strategies with commas and no spaces.`);
    const { out = 'learned.json' } = flags;
    const maxModelCalls = countOf('max-calls', flags['max-calls']);
    const evaluation = await evaluationOf(flags);

    return withAgents(flags, async (load) => {
      // Learning starts from the file as written, so that the result replaces an earlier one.
      const loaded = await load(file, { learned: false });
      checkWritable('out', out, [loaded.file, flags.tasks, flags.score, flags.setup, flags.checkpoint]);
      const earlier = existsSync(out) ? await readInput(out, MOST_LEARNED_MB) : '';
      if (earlier.trim() && !earlier.includes('"mull-learned"')) {
        throw usageError(`--out ${out} holds something other than a learned file: name another.`);
      }
      const strategies = await strategiesOf(loaded, flags.strategies);
      const taught = flags.teacher ? await load(file, { learned: false, model: flags.teacher }) : undefined;
      const kept = checkpointOf('learn', [loaded.file], flags);
      const progress = flags.quiet ? undefined : learnProgress();

      const learned = await interruptible((signal) =>
        learn({
          ...{ ...evaluation, ...kept, agent: loaded.agent.options, strategies, maxModelCalls, signal },
          teacher: taught?.agent.options.model,
          onProgress: progress?.tell,
        }).catch((error) => (signal.aborted ? undefined : Promise.reject(error))),
      ).finally(() => progress?.clear());
      if (!learned) {
        noteInterrupted(flags);
        return EXIT.cancelled;
      }

      const { improved } = learned.report;
      // A start that found nothing must not wipe out what an earlier one found.
      const saves = improved || !earlier.trim();
      if (saves) writeFileSync(out, formatLearned(learned));
      if (flags.json) printJson(learned.report);
      else print(learnedReport(learned));
      const use = ` To use it, add "learned: ${relative(dirname(loaded.file), out)}" to ${relative('.', loaded.file)}.`;
      note(saves ? `Wrote ${out}.${improved ? use : ''}` : `Left ${out} as it was.`, 'dim');
      if (!flags.checkpoint) rmSync(kept.checkpoint, { force: true });
      return EXIT.completed;
    });
  },
});

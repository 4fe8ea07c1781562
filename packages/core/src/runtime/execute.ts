import type { EndEntry } from '../contracts/journal.js';
import type { Ending, Result } from '../contracts/result.js';
import type { Outcome, Strategy } from '../contracts/strategy.js';
import type { Schema } from '../contracts/tool.js';
import { type RunError, toRunError } from '../errors.js';
import { textOf } from '../parts.js';
import { reason } from './context.js';
import { conversation, type Finished, finish } from './finish.js';
import { open } from './job.js';
import { toResult } from './result.js';
import { divergence, Run, type RunInit } from './run.js';
import type { Setup } from './setup.js';

export interface Launch extends RunInit {
  strategy: Strategy;
  setup: Setup;
  output: Schema | undefined;
  signal: AbortSignal | undefined;
  /** Why the run cannot start. */
  refusal?: RunError;
  warnings: string[];
}

/** One pass over a run, from the top: new, resumed or replayed. */
export async function execute(launch: Launch): Promise<Result> {
  const { header, record, mode, strategy, output, signal, refusal } = launch;
  const { task, history, instructions, limits, capabilities, tools } = header;
  const run = new Run(launch);
  // The header, not today's agent, says what the strategy is given.
  const listed = new Set(tools.map(({ name }) => name));
  const byName = new Map([...launch.setup.tools.byName].filter(([name]) => listed.has(name)));
  const setup = { ...launch.setup, instructions, limits, capabilities, tools: { infos: tools, byName } };
  const job = open(run, undefined, '', setup, {
    strategy,
    task,
    history,
    limits,
    close: true,
    shape: header.output,
    output,
  });
  const [agent, query] = [header.agent, textOf(task)];
  run.emit('', {
    type: 'reasoning.start',
    agent,
    strategy: strategy.name,
    query,
    maxSteps: limits.maxSteps,
    tools: tools.length,
  });
  for (const message of launch.warnings) run.emit('', { type: 'warning', code: 'config', message });

  let outcome: Outcome = {};
  let over = false;
  const cut = (ending: Ending): Finished => ({ ending, messages: conversation(job) });
  const failed = (error: unknown) => cut({ status: 'failed', error: toRunError(error, 'strategy_failed') });
  const cancel = () => run.interrupt({ status: 'cancelled' });
  const work = async () => {
    if (mode === 'run') await record.write(header);
    if (refusal) return cut({ status: 'failed', error: refusal });
    if (over || signal?.aborted) return cut({ status: 'cancelled' });
    const returned = await reason(job);
    if (over) return cut({ status: 'cancelled' });
    outcome = returned;
    const finished = await finish(job, outcome);
    const early = run.timeline.unread && mode === 'replay';
    return early ? failed(divergence(run.id, 'the strategy ended before its results did')) : finished;
  };
  signal?.addEventListener('abort', cancel);
  let finished = await Promise.race([work().catch(failed), run.interrupted.then(cut)]);
  over = true;
  signal?.removeEventListener('abort', cancel);

  const pending = run.pending.size ? Object.fromEntries(run.pending) : undefined;
  run.paused = finished.ending.status === 'paused';
  job.scope.close();
  job.finale?.close();
  run.timeline.close();
  const { status, reason: limit, answer, error } = finished.ending;
  const live = mode !== 'replay' && !run.timeline.unread;
  const elapsed = run.timeline.replaying ? (record.end?.elapsed ?? run.timeline.elapsed) : run.stopwatch.elapsed;
  // A resume with the wrong code must leave the journal fit for one with the right code.
  if (live && error?.code !== 'replay_diverged') {
    const end: EndEntry = { type: 'end', at: Date.now(), elapsed, status, reason: limit, answer, error, pending };
    await record.write(end)?.catch((cause) => {
      finished = failed(cause);
    });
  }

  if (mode === 'resume') run.timeline.replaying = false;
  const result = toResult(job, finished, outcome, elapsed);
  if (mode === 'replay') result.replayed = true;
  if (run.listening) run.speaker.conclude({ emit: (body) => run.emit('', body) }, result.answer);
  const { steps, durationMs } = result.trace;
  run.emit('', { type: 'reasoning.result', steps: steps.length, confident: result.confident, durationMs, result });
  return result;
}

import { readAgentId } from '@mull/agent-file';
import type { ToolCall } from '@mull/core';
import type { TemporalRun } from '@mull/temporal';
import type { Values } from './command.js';
import { EXIT, usageError } from './exit-codes.js';
import { interruptible } from './interrupt.js';
import { liveView } from './live-view.js';
import { Prompter } from './prompter.js';
import { notePending, reportResult } from './report-result.js';
import { importTemporal, type TEMPORAL_FLAGS, temporalOptions } from './temporal-flags.js';
import { note, printJson, visibleJson } from './terminal.js';

type RunFlags = Values<typeof TEMPORAL_FLAGS> &
  Partial<
    Record<'strategy' | 'model' | 'store', string> & Record<'json' | 'quiet' | 'yes' | 'review' | 'dry-run', boolean>
  >;

const PATIENCE_MS = 5000;

/** Whether the flags ask for a run on Temporal. */
export function wantsTemporal(flags: RunFlags): boolean {
  const stray = (['namespace', 'task-queue'] as const).find((name) => flags[name] !== undefined);
  if (stray && flags.temporal === undefined) throw usageError(`--${stray} is for Temporal: add --temporal ADDRESS.`);
  return flags.temporal !== undefined;
}

/** Only the file's id is read here. The model, the tools and the keys are the worker's. */
export async function runOnTemporal(file: string, question: string, flags: RunFlags): Promise<number> {
  const misplaced = (['strategy', 'model', 'store'] as const).find((name) => flags[name] !== undefined);
  if (misplaced)
    throw usageError(`With --temporal the worker loads the agent: give --${misplaced} to \`mull worker\`.`);
  if (flags.review || flags['dry-run'])
    throw usageError('With --temporal the worker loads the agent: write "review: true" in its file.');
  const agent = await readAgentId(file);
  const temporal = await (await importTemporal()).connectTemporal(temporalOptions(flags));
  try {
    return await interruptible(async (signal) => watch(await temporal.start(agent, question), flags, signal));
  } finally {
    await temporal.close();
  }
}

async function watch(run: TemporalRun, flags: RunFlags, interrupt: AbortSignal): Promise<number> {
  const cancel = () =>
    run.cancel().catch((error) => note(`warning: Could not cancel the run: ${error.message}`, 'yellow'));
  if (interrupt.aborted) void cancel();
  interrupt.addEventListener('abort', cancel);
  const idle = setTimeout(
    () => note(`Run ${run.runId} is waiting for a worker: start one with \`mull worker\`.`, 'yellow'),
    PATIENCE_MS,
  );
  const [view, prompter, later] = [liveView(flags), new Prompter(), new AbortController()];
  async function answer(call: ToolCall) {
    const reply = await prompter.answer(call, interrupt);
    if (reply !== undefined) await run.provide({ [call.id]: reply });
    else if (!interrupt.aborted) later.abort();
  }
  try {
    const result = await run.result({
      signal: later.signal,
      onEvent(event) {
        clearTimeout(idle);
        view(event);
        if (event.type === 'tool.external') answer(event).catch((error) => later.abort(error));
      },
      async approve(call, context) {
        const decision = flags.yes || (await prompter.approve(call, context));
        if (decision === 'pause' && !context.signal.aborted) later.abort();
        return decision;
      },
    });
    return reportResult(result, { ...flags, resumable: false });
  } catch (error) {
    if (!later.signal.aborted) throw error;
    return await reportPause(run, flags);
  } finally {
    clearTimeout(idle);
    prompter.close();
  }
}

async function reportPause(run: TemporalRun, flags: RunFlags): Promise<number> {
  const { runId } = run;
  const pending = await run.pending();
  if (flags.json) printJson({ runId, status: 'paused', pending });
  notePending(pending);
  const where = `--address ${flags.temporal}${flags.namespace ? ` --namespace ${flags.namespace}` : ''} -w ${runId}`;
  for (const [name, value, hint] of [
    ['approve', true, '  (or false)'],
    ['provide', 'VALUE', ''],
  ]) {
    const calls = pending.filter(({ external }) => !!external === (name === 'provide'));
    // A call's id is the model's text, and this line is pasted into a shell.
    const input = visibleJson(Object.fromEntries(calls.map(({ id }) => [id, value]))).replaceAll("'", '\\u0027');
    if (calls.length)
      note(`Go on with: temporal workflow update execute ${where} --name ${name} --input '${input}'${hint}`);
  }
  return EXIT.paused;
}

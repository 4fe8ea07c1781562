import { type Json, type JsonObject, type StrategyContext, textOf } from '@mull/core';
import type { CallLedger } from '@mull/core/strategy';
import type { Settings } from './options.js';
import { PRELUDE } from './sandbox/prelude.js';
import type { Binding, Call, Job, Pass } from './sandbox/protocol.js';
import { runOnThread } from './sandbox/threads.js';

/** A call that a program made, and what came of it. */
export interface Made {
  name: string;
  input: JsonObject;
  /** What a person changed the arguments to. */
  edited?: JsonObject;
  value?: Json;
  error?: string;
  errorCode?: string;
}

export interface Ran extends Pass {
  source: string;
  made: Made[];
}

export interface Runner {
  context: StrategyContext;
  task: string;
  settings: Settings;
  bindings: Binding[];
  ledger: CallLedger;
}

/** Runs a program to its end. Each pass is an effect and each call is the runtime's, so it replays and resumes. */
export async function runProgram(source: string, node: string, runner: Runner): Promise<Ran> {
  const { context, task, settings, bindings, ledger } = runner;
  const tool = ledger.attempt();
  const made: Made[] = [];
  const job: Job = {
    source,
    prelude: PRELUDE,
    task,
    bindings,
    known: {},
    now: context.now(),
    seed: context.random(),
    timeoutMs: settings.timeoutMs,
    memoryBytes: settings.memoryMb * 2 ** 20,
    maxCalls: settings.maxCalls,
    maxPrintedChars: context.limits.maxObservationChars,
  };

  async function make({ key, name, input, awaited }: Call): Promise<void> {
    const {
      id,
      content,
      value,
      edited,
      isError = false,
      errorCode,
    } = await tool({ name, input, withValue: true }, context);
    const observation = textOf(content);
    const error = isError ? observation.replace(/^Error: /, '') : undefined;
    job.known[key] = { awaited, json: JSON.stringify(value), error };
    made.push({ name, input, edited, value, error, errorCode });
    context.step({
      type: 'action',
      description: `Call ${name}`,
      content: '',
      tool: name,
      observation,
      node: { id: `${node}.${made.length}`, parents: [node], state: isError ? 'failed' : 'done' },
      metadata: { callId: id, input, isError },
    });
  }

  while (true) {
    const pass = await context.effect('program', (signal) => runOnThread(job, signal));
    if (!pass.calls) return { ...pass, source, made };
    // The program could have tampered with the count that is kept beside it.
    if (made.length + pass.calls.length > settings.maxCalls) return { limit: 'calls', source, made };
    await Promise.all(pass.calls.map(make));
  }
}

import { type Json, type JsonObject, type StrategyContext, textOf } from '@mull/core';
import { mayWrite } from '@mull/core/strategy';
import type { Call, Pass, Program, Settled } from './sandbox/protocol.js';
import { sandboxed } from './sandbox/threads.js';

/** A call that a program made, and what came of it. */
export interface Made extends Call {
  callId: string;
  observation: string;
  /** What a person changed the arguments to. */
  edited?: JsonObject;
  value?: Json;
  error?: string;
  errorCode?: string;
  /** It is a write, and a dry run held it. */
  held?: boolean;
  /** `maybe` is for a tool that does not say whether it writes. */
  writes?: 'yes' | 'maybe';
}

export interface Ran extends Pass {
  made: Made[];
}

/** Whether nobody knows if the call took effect. */
const isUnknown = ({ writes, errorCode }: Made) => writes && /^(unknown_outcome|timeout)$/.test(errorCode ?? '');

/** Runs a program to its end. Each pass is an effect and each call is the runtime's, so it replays and resumes. */
export async function runProgram(program: Program, context: StrategyContext): Promise<Ran> {
  const advance = sandboxed(program);
  const made: Made[] = [];
  const rounds: Settled[][] = [];

  async function make({ name, input }: Call): Promise<[Made, Settled]> {
    const {
      id: callId,
      content,
      value,
      edited,
      isError,
      errorCode,
      held,
    } = await context.tool({ name, input, withValue: true });
    const tool = context.tools.find((each) => each.name === name);
    const writes = tool?.readOnly === false ? 'yes' : mayWrite(tool) ? 'maybe' : undefined;
    const observation = textOf(content);
    const error = isError ? observation.replace(/^Error: /, '') : undefined;
    // A write that a reviewer dropped throws nothing, as the rest of the plan goes on without it.
    const settled = held ? { placeholder: `[the result of step ${held}]` } : { json: JSON.stringify(value), error };
    return [
      { name, input, callId, observation, edited, value, error, errorCode, held: !!held && !isError, writes },
      settled,
    ];
  }

  while (true) {
    const pass = await context.effect('program', (signal) => advance(rounds, signal));
    if (!pass.calls) return { ...pass, made };
    // The program could have tampered with the count that is kept beside it.
    if (made.length + pass.calls.length > program.maxCalls) return { limit: 'calls', made };
    const round = await Promise.all(pass.calls.map(make));
    made.push(...round.map(([call]) => call));
    // The program is not told, as it could catch the error and try again.
    if (round.some(([call]) => isUnknown(call))) return { made };
    rounds.push(round.map(([, settled]) => settled));
  }
}

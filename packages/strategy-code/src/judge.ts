import type { Json, JsonSchema } from '@mull/core';
import { doubtsOf, errorsOf, isMiswritten, type Setting } from './diagnose.js';
import { omissions } from './plan/omissions.js';
import { planOf } from './plan/plan.js';
import { wrongTimes } from './plan/times.js';
import { toAnswer } from './result.js';
import type { Made, Ran } from './run-program.js';
import { leavesOf } from './values.js';

/** With neither an answer nor notes, a program has printed or done something that the model must see. */
export interface Verdict {
  answer?: string;
  /** Why the program is rejected. */
  notes: string[];
  /** Why one that is not rejected may still be wrong. */
  doubts?: string[];
}

/** Many tools refuse in a sentence, and throw nothing. */
const REFUSAL =
  /^(?=.{1,200}$).*\b(no|not|cannot|can't|couldn't|must|invalid|unknown|unable|failed|error|denied|refused)\b/i;

export const isRefusal = (value: Json | undefined) => typeof value === 'string' && REFUSAL.test(value);

/** A write that did not go as the program asked. Whatever the program then says of it may be untrue. */
export const wentAmiss = (call: Made): boolean =>
  !!call.edited ||
  call.errorCode === 'not_approved' ||
  (!!call.writes && !isMiswritten(call) && (call.error !== undefined || isRefusal(call.value)));

/** Whether the last call read something that a held write would have changed. */
function readTooEarly(made: readonly Made[]): boolean {
  const last = made.at(-1);
  const held = made.filter((call) => call.held);
  if (!last || last.held || !held.length) return false;
  const written = held.flatMap(({ input, value }) => [...leavesOf(input), `${value}`.slice(0, -1)]);
  const asked = leavesOf(last.input);
  const overlaps = (a: Json, b: Json) =>
    a === b || (typeof a === 'string' && typeof b === 'string' && (a.includes(b) || b.includes(a)));
  return !asked.length || asked.some((one) => written.some((other) => overlaps(one, other)));
}

/** `insists` tells whether a program goes ahead in spite of these doubts, or is sent back. */
export async function judge(
  ran: Ran,
  setting: Setting,
  output: JsonSchema | undefined,
  insists: (doubts: string[], plans: boolean) => boolean,
): Promise<Verdict> {
  const { made, json, printed, error } = ran;
  const plans = made.some(({ held }) => held);
  // An unmarked tool whose error ended the program is more likely a read that was given a wrong argument.
  const lookUp = made.find(
    (call, at) => at === ran.failedCall && call.writes === 'maybe' && call.errorCode !== 'not_approved',
  );
  if (!plans && made.some((call) => call !== lookUp && wentAmiss(call))) return { notes: [] };
  const errors = errorsOf(ran, setting);
  // The plan ends where the program needs its writes to have happened. The rest is judged when it runs for real.
  const early = ran.blocked || (error && !error.startsWith('ReferenceError') && readTooEarly(made));
  if (early && !made.some(isMiswritten))
    return { answer: plans ? 'The rest depends on the results of these changes.' : undefined, notes: [] };
  if (errors.length) return { notes: errors };
  const plan = plans && planOf(made, setting);
  const doubts = [...doubtsOf(ran, setting), ...(plan ? [...omissions(plan), ...wrongTimes(plan)] : [])];
  if (doubts.length && !insists(doubts, plans)) return { notes: doubts };
  if (json === undefined) {
    if (printed || made.some(({ writes }) => writes)) return { notes: [], doubts };
    return {
      notes: [
        /^return \S/m.test(setting.source)
          ? 'An earlier program returned undefined.'
          : 'End the program with a return statement at its top level.',
      ],
    };
  }
  const { answer, note } = await toAnswer(json, output);
  // A placeholder does not have the type of the value that it stands for.
  if (note && plans && json.includes('[the result of step')) return { answer: json, notes: [], doubts };
  return { answer, notes: note ? [note] : [], doubts };
}

import type { Change } from '../contracts/tool.js';

const OUTCOMES: Record<Change['status'], string> = {
  done: 'It was done, and gave',
  failed: 'It failed with',
  denied: 'It was not run',
  skipped: 'It was not run',
  unknown: 'It may have taken effect',
};

/** What the runtime tells a model, or a person, about writes. Model middleware can rewrite what a model is sent. */
export const WRITE_PROMPTS = {
  /** The parts are JSON, so that nothing in them can pass for another line. */
  change: ({ name, status }: Change, input: string, result: string) =>
    `- ${name} with ${input}. ${OUTCOMES[status]}: ${result}`,
  more: (count: number) => `- ${count} calls before these, not listed.`,
  earlier: (lines: string[]) =>
    `An earlier attempt at this task made these calls. Do not do again what is done:\n${lines.join('\n')}`,
  partial: (lines: string[]) => `Before that, it made these calls:\n${lines.join('\n')}`,
  held: 'A result such as "[the result of step 1]" means that the call is accepted, and will be made later. Go on as if it had succeeded, and write that text wherever you need its value.',
  unknownId: (field: string, value: string, reads: string[]) =>
    `The call was not run: ${field} ${JSON.stringify(value)} is in neither the conversation nor any tool's result. ` +
    (reads.length
      ? `Call ${reads.join(' or ')} to find the real one, and then try again.`
      : 'Ask the user for the real one.'),
  skipped: 'The call was not run, as an earlier write of the same plan failed.',
  refused: 'The call was not run: it has already failed, or been declined.',
  dependent: 'The call was not run, as it needs the result of a write that was left out.',
  unreached: 'The call was not run, as the work ended before it.',
  tooLong: 'This call was made before and succeeded, but its result was too long to keep.',
};

/** Why a person is asked about a call. */
export const REASONS = {
  madeUp: (field: string, value: string) =>
    `The model insists on ${field} ${JSON.stringify(value)}, which nobody gave it.`,
  inPlaceOf: (name: string, input: string, done: boolean) =>
    `An earlier call of ${name} with ${input} ${done ? 'was done' : 'may have taken effect'}, and this could do its work twice.`,
  differs: 'This was not in the plan.',
  unconfirmed: 'The strategy wants a person to confirm its plan.',
};

import type { Example } from '../contracts/example.js';

const HEADING =
  'Here are examples of how other tasks were answered. They are not part of this conversation, and the user has not seen them.';
/** Without this after the examples, a small model explains its answer. */
const CLOSING = "That is the end of the examples. Answer the user's task in the same form, with nothing added.";

/** Model middleware can rewrite this. Values are JSON, so that no example can pose as an instruction. */
function shown({ input, calls, answer }: Example): string {
  const lines = [`Task: ${JSON.stringify(input)}`];
  if (calls) lines.push(`Tool calls: ${JSON.stringify(calls)}`);
  // A model copies the quotes around a plain answer, so only one of several lines gets them.
  const bare = typeof answer === 'string' && !/[\n\r]/.test(answer);
  if (answer !== undefined) lines.push(`Answer: ${bare ? answer : JSON.stringify(answer)}`);
  return lines.join('\n');
}

/** The examples go in the instructions, as the user did not say them, and last, so that the start stays cached. */
export function withExamples(instructions: string | undefined, examples: readonly Example[] = []): string | undefined {
  const pairs = examples.filter(({ answer, calls }) => answer !== undefined || calls).map(shown);
  return pairs.length
    ? [...(instructions ? [instructions] : []), HEADING, ...pairs, CLOSING].join('\n\n')
    : instructions;
}

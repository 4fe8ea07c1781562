import { section } from '@mull/core/strategy';

// None of these asks for the model's own reasoning, which some models refuse to write out.
export const PROMPTS = {
  lookUp: 'Use the tools to get anything that this task needs from them, and then say briefly what you found.',
  propose:
    'Suggest several different options for the next move towards the answer. Each is a full sentence that says what to do and what that gives. "final" is true only if it answers the whole task.',
  evaluate: 'Rate each option from 0 (wrong, or a dead end) to 10 (correct, and sure to lead to the answer).',
  answer: 'Now give the final answer to the task.',
};

/** In place of the stock `answer`, for a path that only the model has judged. It would follow a bad one to a wrong answer. */
export const ANSWER_AFRESH =
  'Any moves above are only hints, and may be wrong. Solve the task from the start, and give the final answer.';

export type Prompts = typeof PROMPTS;

export const progress = (path: readonly string[]) => (path.length ? [section('Moves so far', path)] : []);

// These ask for a short explanation, never for the model's own reasoning, which some models refuse to write out.
export const PROMPTS = {
  /** Asked for short lines, a small model skips steps. */
  solve:
    'Explain the solution in full sentences, and write out any calculation as an equation of plain numbers. Give the answer only after that.',
  /** Follows a step whose arithmetic has been put right. */
  goOn: 'Go on from that last step to the answer.',
  /** Setting any of the next three has the model give one rated point a request, in place of `solve`. */
  first:
    'Explain the solution to a reader, one point at a time. A point is a full sentence that shows any calculation. Give only the first point.',
  next: 'Give the next point.',
  alternative: 'That point may be wrong. Give a different one in its place.',
  answer: 'Now give the final answer to the task.',
  lookUp: 'Use the tools for anything that this task needs from them, then say briefly what you found.',
  sample: 'Give a short explanation, in full sentences that show any calculation. Then give the bare answer.',
  answerOnly: 'Give the answer alone, in as few words as possible.',
};

export type Prompts = typeof PROMPTS;

export const PROMPTS = {
  /** Follows a worked solution, for an attempt that writes programs. */
  recompute:
    'That draft for the task below may have slips in it. Follow its method in code, from the values in the task. Copy none of its results.',
  /** Comes before what `verify` said of the last answer. */
  complaint: 'An earlier answer to the task below failed a check. Solve it afresh. The check said',
  /** For a model given as `verify`. It follows the task and the answer. */
  judge:
    'Check that answer against the task. End with "Answer: pass" if it is right and complete, or else "Answer: fail".',
  /** Tells a person why they are asked to approve a plan. */
  unagreed: 'No two attempts at the task planned the same changes. This is the leading plan.',
  /** The answer when attempts planned changes and none was made. */
  unchanged: 'Nothing was changed, as I could not confirm which changes were right.',
};

export type BestOfPrompts = typeof PROMPTS;

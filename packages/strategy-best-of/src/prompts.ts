export const PROMPTS = {
  /** Follows a worked solution, for an attempt that writes programs. */
  recompute:
    'That draft for the task below may have slips in it. Follow its method in code, from the values in the task. Copy none of its results.',
  /** Comes before what `verify` said of the last answer. */
  complaint: 'An earlier answer to the task below failed a check. Solve it afresh. The check said',
  /** For a model given as `verify`. It follows the task and the answer. */
  judge:
    'Check that answer against the task. End with "Answer: pass" if it is right and complete, or else "Answer: fail".',
  /** The result of a call that would be a second side effect. */
  refused: 'An earlier attempt at this task has used this tool, so it was not run again. Answer from those calls',
};

export type BestOfPrompts = typeof PROMPTS;

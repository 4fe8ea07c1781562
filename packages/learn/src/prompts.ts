export const PROMPTS = {
  /** Follows a task that the agent failed. The calls come after it. */
  hint: 'Hint: done right, this task makes exactly the calls below. Work out their arguments from the task and from what the tools return, so that the same steps would also work on other data.',
  /** Stands in the hint for an id or an address, which a worked example must look up and not copy. */
  hidden: '<look it up>',
  /** The agent's instructions and its mistakes come after it. */
  mistakes: 'An assistant made the mistakes below.',
  propose:
    'Write at most three short rules for the assistant that would prevent such mistakes on new tasks. Make them general, and do not quote these tasks. Start each with "- ", and write nothing else.',
};

export type LearnPrompts = typeof PROMPTS;

export const askForShape = (shape: object) => `Reply with JSON alone, matching this schema:\n${JSON.stringify(shape)}`;

/** For the closing call at a limit. Results are JSON, so that none can pass for another or for the prompt. */
export const resultsSoFar = (results: Record<string, unknown>) =>
  `\nThe work on this task was cut short. These are the results of its steps so far:\n${JSON.stringify(results)}`;

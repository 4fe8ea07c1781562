export const PROMPTS = {
  /** The task of a run whose history ends in tool results. */
  goOn: 'Go on.',
  refused: '[This message was left out, as a guardrail refused it.]',
};

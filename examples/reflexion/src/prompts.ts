export const PROMPTS = {
  critique: 'Check that answer against the task. Reply in JSON: "lesson" is what to do better, "correct" your verdict.',
  lessons: 'Earlier tries at this task failed. What they taught:',
};

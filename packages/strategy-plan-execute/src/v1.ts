import { CLOSING } from './prompts.js';

/** What a run in journal format 1 was prompted with, and must be again on a replay or a resume. */
export const PROMPTS_IN_FORMAT_1 = {
  plan: `Plan the work that the task needs, in 1 to {maxSteps} steps. Reply with JSON alone:
{"steps": [{"id": "s1", "description": "...", "tool": "its name", "arguments": {}, "depends_on": []}]}
A step that needs no tool has no "tool" and no "arguments". To use the result of step s1 in an argument, write "{{s1.output}}". Leave "depends_on" empty unless a step must wait for another.
Keep the plan short, and never repeat a call. The answer is written afterwards, so add no step to compare, sum up or answer.`,
  step: 'Do only this step of the task, and reply with its result:',
  reflect: CLOSING,
};

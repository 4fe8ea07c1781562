import type { ToolInfo } from '@mull/core';

export const PROMPTS = {
  /** Follows the task and the tools. `{maxSteps}` is the room left in the plan. */
  plan: `Plan the work that the task needs, in 1 to {maxSteps} steps. Reply with JSON alone:
{"steps": [{"id": "s1", "description": "...", "tool": "its name", "arguments": {"parameter": "value"}, "depends_on": []}]}
The steps must cover the whole task. Give a tool all its arguments. A step that needs no tool has no "tool" and no "arguments". To use the result of step s1 in an argument, write "{{s1.output}}". Leave "depends_on" empty unless a step must wait for another.
Keep the plan short, and never repeat a call. The answer is written afterwards, so add no step to compare, sum up or answer.`,
  /** Comes before `plan` when a step has failed. */
  replan: 'A step failed. Plan only what is left to do, in another way. If there is no other way, give no steps.',
  /** Follows the error of a step that had changed something, and comes before those calls. */
  acted: 'Before it failed, it made these calls, which must not be made again',
  /** Comes before the description of a step that the executor runs. */
  step: 'Do only this step of the task. Work it out briefly, then give its result:',
  /** Follows what came of each step, and comes before the task. */
  reflect:
    'Answer the request below. Use these results where they help, and work out for yourself whatever they leave open or get wrong. If a step that the answer needs was not done, say so.',
};

/** Takes the place of `reflect` at a limit, unless the user has set that. */
export const CLOSING =
  'Use these results to answer the request below. If a step that the answer needs was not done, say so.';

export type PlanExecutePrompts = typeof PROMPTS;

/** What a model is told of a step. */
export type Report = { id: string; step: string; result?: string; error?: string };

export function listTools(tools: readonly ToolInfo[]): string {
  const lines = tools.map(({ name, description, input: { $schema, ...input } }) =>
    JSON.stringify({ name, description, arguments: input }),
  );
  return lines.length ? `Tools:\n${lines.join('\n')}` : 'There are no tools.';
}

/** One line of JSON a step, so that no result can pass for another step or for the prompt. */
export const listReports = (reports: readonly Report[]): string =>
  reports.length ? `Results so far:\n${reports.map((report) => JSON.stringify(report)).join('\n')}` : '';

export const askForShape = (shape: object) => `Reply with JSON alone, matching this schema:\n${JSON.stringify(shape)}`;

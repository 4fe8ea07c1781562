import { isMullError, readJson, textOf } from '@mull/core';
import { briefing } from './briefing.js';
import type { Job } from './execute.js';
import { link, type Step } from './plan.js';
import { planShape, readDrafts } from './plan-format.js';
import { mark, reportOf } from './progress.js';
import { listReports, listTools } from './prompts.js';
import { respell } from './respell.js';

export type Planned = { steps: Step[]; problem?: undefined } | { steps?: undefined; problem: string };

/** Asks for a plan, or after `earlier` steps for the rest of one, and shows it. Steps past the cap come back skipped. */
export async function makePlan<C>({ task, context, settings }: Job<C>, earlier: readonly Step[]): Promise<Planned> {
  const { prompts, maxPlanSteps } = settings;
  const room = maxPlanSteps - earlier.filter(({ state }) => state === 'done').length;
  const replan = earlier.length > 0;
  const content = briefing(
    task,
    listTools(context.tools),
    listReports(earlier.map(reportOf)),
    replan ? prompts.replan : undefined,
    prompts.plan.replaceAll('{maxSteps}', String(room)),
  );
  const messages = [...context.history, { role: 'user' as const, content }];

  let reply: string;
  try {
    const output = planShape(context.tools, room);
    reply = (await context.model({ messages, output, quiet: true })).text;
  } catch (error) {
    // Work already done still deserves an answer, and a model with nothing to say here may yet manage the task.
    if (isMullError(error) && (replan || error.code === 'empty_reply')) return { problem: error.message };
    throw error;
  }

  let steps: Step[];
  try {
    const known = { tools: context.tools, task: textOf(task), earlier: earlier.map(({ id }) => id) };
    const json = respell(readJson(reply), known);
    steps = link(readDrafts(json, context), earlier);
  } catch (error) {
    return { problem: (error as Error).message };
  }
  if (!steps.length) return { problem: 'it has no new steps.' };

  // Steps come after those that they need, so the first few are a plan in themselves.
  const [kept, cut] = [steps.slice(0, room), steps.slice(room)];
  context.step({
    type: 'plan',
    description: `${replan ? 'New plan' : 'Plan'} of ${kept.length} step${kept.length === 1 ? '' : 's'}`,
    content: kept.map(({ id, description }) => `${id}: ${description}`).join('\n'),
  });
  for (const step of kept) mark(context, step, 'pending');
  for (const step of cut) mark(context, step, 'skipped', `It is past the limit of ${maxPlanSteps} steps.`);
  if (cut.length) {
    const message = `The plan had ${steps.length} steps, and only ${room} will run: raise maxPlanSteps to run more.`;
    context.emit({ type: 'warning', code: 'plan_cut', message });
  }
  return { steps };
}

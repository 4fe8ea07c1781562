import { type ContentPart, isStop, type StrategyContext, textOf } from '@mull/core';
import { callForValue } from '@mull/core/strategy';
import { briefing } from './briefing.js';
import type { Settings } from './options.js';
import type { Step } from './plan.js';
import { isComplete } from './plan-format.js';
import { mark, reportOf } from './progress.js';
import { listReports } from './prompts.js';
import { fill, pick } from './references.js';

export interface Job<C> {
  task: ContentPart[];
  context: StrategyContext<C>;
  settings: Settings<C>;
}

const ROUNDS_PER_STEP = 4;

/** Starts each step as its own dependencies finish. At a limit, what is in flight lands before the stop is thrown. */
export async function execute<C>(steps: readonly Step[], job: Job<C>): Promise<void> {
  const { context } = job;
  const runs = new Map<Step, Promise<void>>();
  let stop: unknown;

  async function run(step: Step): Promise<void> {
    const needs = [...step.needs.values()];
    await Promise.all(needs.map((need) => runs.get(need)));
    if (stop) return mark(context, step, 'skipped', 'The run stopped before this step.');
    const unmet = needs.find(({ state }) => state !== 'done');
    if (unmet) return mark(context, step, 'skipped', `It needs "${unmet.id}", which was not done.`);
    mark(context, step, 'running');
    try {
      mark(context, step, 'done', await perform(step, job));
    } catch (error) {
      if (isStop(error)) stop = error;
      mark(context, step, 'failed', (error as Error).message);
    }
  }

  for (const step of steps) if (step.state === 'pending') runs.set(step, run(step));
  await Promise.all(runs.values());
  if (stop) throw stop;
}

async function perform<C>(step: Step, { task, context, settings }: Job<C>): Promise<string> {
  function wholeOf(name: string, fields: string[]): string {
    const { output = '', whole = output } = step.needs.get(name) ?? {};
    return pick(name, whole, fields);
  }
  /** What a model is shown: a field if it is short, and else the step's clipped output. */
  function outputOf(name: string, fields: string[]): string {
    const [whole, output = ''] = [wholeOf(name, fields), step.needs.get(name)?.output];
    return whole.length > Math.max(output.length, context.limits.maxObservationChars) ? output : whole;
  }
  const input = fill(step.arguments, wholeOf);
  const tool = context.tools.find(({ name }) => name === step.tool);

  if (tool && isComplete(input, tool)) {
    const { content, isError, whole } = await callForValue(context, { name: tool.name, input });
    if (isError) throw new Error(textOf(content));
    step.whole = whole;
    step.files = content.filter((part) => part.type === 'file');
    return textOf(content);
  }

  const needs = [...new Set(step.needs.values())];
  const description = fill(step.description, (name, fields) => JSON.stringify(outputOf(name, fields)));
  const subtask = briefing(
    [...task, ...needs.flatMap(({ files }) => files)],
    listReports(needs.map(reportOf)),
    `${settings.prompts.step} ${description}`,
    Object.keys(input).length ? JSON.stringify(fill(step.arguments, outputOf)) : undefined,
  );
  const { answer, confident, trace } = await context.run(settings.executor, subtask, {
    name: step.id,
    tools: tool && [tool.name],
    history: context.history,
    limits: { maxSteps: Math.min(ROUNDS_PER_STEP, context.limits.maxSteps), ...settings.stepLimits },
    quiet: true,
    close: true,
  });
  if (answer === undefined) throw new Error(trace.conclusion);
  step.doubtful = !confident;
  return answer;
}

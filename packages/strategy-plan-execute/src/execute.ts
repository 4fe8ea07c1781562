import { type ContentPart, isStop, type StrategyContext, type ToolRequest, textOf } from '@mull/core';
import { type CallLedger, callForValue, intercept, section } from '@mull/core/strategy';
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
  /** Each plan is an attempt, so that a new one does not make an old one's writes again. */
  ledger: CallLedger;
}

type Call = ReturnType<CallLedger['attempt']>;

const ROUNDS_PER_STEP = 4;

/** Starts each step as its own dependencies finish. At a limit, what is in flight lands before the stop is thrown. */
export async function execute<C>(steps: readonly Step[], job: Job<C>): Promise<void> {
  const { context } = job;
  const runs = new Map<Step, Promise<void>>();
  const call = job.ledger.attempt();
  let stop: unknown;

  async function run(step: Step): Promise<void> {
    const needs = [...step.needs.values()];
    await Promise.all(needs.map((need) => runs.get(need)));
    if (stop) return mark(context, step, 'skipped', 'The run stopped before this step.');
    const unmet = needs.find(({ state }) => state !== 'done');
    if (unmet) return mark(context, step, 'skipped', `It needs "${unmet.id}", which was not done.`);
    mark(context, step, 'running');
    try {
      mark(context, step, 'done', await perform(step, job, call));
    } catch (error) {
      if (isStop(error)) stop = error;
      mark(context, step, 'failed', (error as Error).message);
    }
  }

  for (const step of steps) if (step.state === 'pending') runs.set(step, run(step));
  await Promise.all(runs.values());
  if (stop) throw stop;
}

async function perform<C>(step: Step, { task, context, settings }: Job<C>, call: Call): Promise<string> {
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
    const through = { limits: context.limits, tool: (asked: ToolRequest) => call(asked, context) };
    const { content, isError, whole } = await callForValue(through, { name: tool.name, input });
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
  const executor = intercept(settings.executor, (inner) => ({ tool: (asked) => call(asked, inner) }));
  const { answer, confident, trace, changes } = await context.run(executor, subtask, {
    name: step.id,
    tools: tool && [tool.name],
    history: context.history,
    limits: { maxSteps: Math.min(ROUNDS_PER_STEP, context.limits.maxSteps), ...settings.stepLimits },
    quiet: true,
    close: true,
    earlier: 'unrelated',
  });
  // The next plan must know what a failed step had done by then.
  const acted = changes.filter(({ status }) => status === 'done' || status === 'unknown');
  if (answer === undefined)
    throw new Error(acted.length ? `${trace.conclusion} ${section(settings.prompts.acted, acted)}` : trace.conclusion);
  step.doubtful = !confident;
  return answer;
}

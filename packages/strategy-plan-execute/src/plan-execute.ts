import { defineStrategy, type Outcome, type Strategy } from '@mull/core';
import { CallLedger } from '@mull/core/strategy';
import { debriefing } from './briefing.js';
import { execute, type Job } from './execute.js';
import { type PlanExecuteOptions, settle } from './options.js';
import type { Step } from './plan.js';
import { makePlan } from './planner.js';
import { reportOf, reportsIn } from './progress.js';
import { askForShape, CLOSING, listReports } from './prompts.js';

/** Plan first, run each step as soon as its dependencies finish, then write the answer from the results. */
export function planExecute<C = unknown>(options: PlanExecuteOptions<C> = {}): Strategy<C> {
  const settings = settle(options);
  const { maxPlanSteps, maxReplans, executor, fallback } = settings;
  const closing = options.prompts?.reflect ?? CLOSING;
  return defineStrategy<C>({
    name: 'plan_execute',
    version: '1.2.0',
    capabilities: ['planning', 'tools'],
    config: { maxPlanSteps, maxReplans, executor: executor.name, fallback: fallback.name },
    reason: (task, context) => reason({ task, context, settings, ledger: new CallLedger() }),
    close: (task, { steps }) => debriefing(task, listReports(reportsIn(steps)), closing),
  });
}

async function reason<C>(job: Job<C>): Promise<Outcome> {
  const { context, settings } = job;
  const rounds = Math.min(settings.maxReplans + 1, context.limits.maxSteps);
  const all: Step[] = [];
  let latest: Step[] = [];
  for (let round = 0; round < rounds; round++) {
    const { steps, problem } = await makePlan(job, all);
    if (!steps && !all.length) return fallBack(job, problem);
    if (!steps) {
      context.step({ type: 'thought', content: `No new plan, so the answer uses what was done: ${problem}` });
      break;
    }
    latest = steps;
    all.push(...steps);
    await execute(steps, job);
    if (!steps.some(({ state }) => state === 'failed')) break;
  }
  return reflect(job, all, latest);
}

async function fallBack<C>({ task, context, settings: { fallback } }: Job<C>, problem: string): Promise<Outcome> {
  const content = `The plan cannot be used, so "${fallback.name}" takes over: ${problem}`;
  context.step({ type: 'fallback', content });
  context.emit({ type: 'warning', code: 'plan_unusable', message: content });
  return await context.run(fallback, task, { history: context.history, output: context.output, close: true });
}

async function reflect<C>({ task, context, settings }: Job<C>, all: Step[], latest: Step[]): Promise<Outcome> {
  const { output, history } = context;
  const content = debriefing(
    [...task, ...all.flatMap(({ files }) => files)],
    listReports(all.map(reportOf)),
    output && askForShape(output),
    settings.prompts.reflect,
  );
  const { text, truncated } = await context.model({ messages: [...history, { role: 'user', content }], output });
  context.step({ type: 'reflection', content: text });
  const done = all.filter(({ state }) => state === 'done');
  return {
    answer: text,
    ...(truncated && { status: 'limited', reason: 'tokens' }),
    confident: latest.every(({ state }) => state === 'done') && !done.some(({ doubtful }) => doubtful),
    confidence: { value: done.length / all.length, basis: `${done.length} of ${all.length} plan steps were done` },
  };
}

import { checkOptions, direct, type Limits, MullError, type Strategy } from '@mull/core';
import { checkLimits } from '@mull/core/strategy';
import { type PlanExecutePrompts, PROMPTS } from './prompts.js';

export interface PlanExecuteOptions<C = unknown> {
  /** The most steps that a plan may have, those kept from before a replan included. Default 6. */
  maxPlanSteps?: number;
  /** How often a failure may lead to a new plan. Default 1. */
  maxReplans?: number;
  /** Runs each step that is not a single tool call. Defaults to core's `direct`. */
  executor?: Strategy<C>;
  /** Takes over the task when there is no usable plan. Defaults to the executor. */
  fallback?: Strategy<C>;
  /** For each of the executor's runs. `maxSteps` defaults to 4, or the agent's if that is lower. */
  stepLimits?: Partial<Limits>;
  prompts?: Partial<PlanExecutePrompts>;
}

export type Settings<C> = ReturnType<typeof settle<C>>;

/** Checks the options and fills in the defaults. */
export function settle<C>(options: PlanExecuteOptions<C>) {
  checkOptions('planExecute', options, {
    maxPlanSteps: 'count',
    maxReplans: 'whole',
    executor: 'object',
    fallback: 'object',
    stepLimits: 'object',
    prompts: 'object',
  });
  const { maxPlanSteps = 6, maxReplans = 1, executor = direct as Strategy<C>, fallback = executor } = options;
  const { stepLimits = {}, prompts = {} } = options;
  checkOptions('planExecute prompts', prompts, {
    plan: 'string',
    replan: 'string',
    acted: 'string',
    step: 'string',
    reflect: 'string',
  });
  checkLimits('planExecute stepLimits', stepLimits);
  for (const [name, part] of Object.entries({ executor, fallback })) {
    if (typeof part.reason === 'function') continue;
    throw new MullError('bad_config', `planExecute: ${name} is not a strategy: pass one, such as react().`);
  }
  const own: Partial<PlanExecutePrompts> = JSON.parse(JSON.stringify(prompts));
  const worded = { ...PROMPTS, ...own };
  return { maxPlanSteps, maxReplans, executor, fallback, stepLimits, prompts: worded };
}

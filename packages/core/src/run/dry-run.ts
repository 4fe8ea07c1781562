// Dry run, then apply. A sub-run is made once with its writes held, and again for real on the same model replies.
import type { Task } from '../contracts/message.js';
import type { Result } from '../contracts/result.js';
import type { ApplyOptions, Strategy, SubRunOptions } from '../contracts/strategy.js';
import type { PlannedWrite } from '../contracts/tool.js';
import { badConfig } from '../errors.js';
import { failureOf } from '../journal/observation.js';
import { checkOptions } from '../options.js';
import type { Scope } from '../scope/scope.js';
import { leaveOut } from '../tools/review.js';
import { Pass, type Step } from '../writes/pass.js';
import { REASONS, WRITE_PROMPTS } from '../writes/prompts.js';
import { Write } from '../writes/write.js';
import type { StrategyRun } from './strategy-run.js';
import { runChild } from './sub-run.js';

interface Draft {
  strategy: Strategy;
  task: Task;
  options: SubRunOptions;
  pass: Pass;
}

/** An attempt that keeps parting from its plan at the first write would be reviewed for ever. */
const MAX_STALLS = 2;

/** By the result's plan, which survives a copy of the result. */
const drafts = new WeakMap<PlannedWrite[], Draft>();

/** `context.run` with `dryRun`. */
export async function dryRun(
  parent: StrategyRun,
  strategy: Strategy,
  task: Task,
  options: SubRunOptions,
): Promise<Result> {
  const [outer] = parent.scope.attempt.passes;
  // Steps have the numbers here that they will have in the outer plan, so that a placeholder means one thing.
  const first = outer?.next ?? 1;
  const pass = new Pass({ first, holdsUnmarked: !outer && !!parent.settings.holds, onDifferent: 'hold' });
  const result = await runChild(parent, strategy, task, options, pass);
  if (result.plan) drafts.set(result.plan, { strategy, task, options, pass });
  return result;
}

/** `context.apply`. Where the attempt needs a write that is not in the plan, another plan follows. */
export async function apply(parent: StrategyRun, result: Result, given: ApplyOptions = {}): Promise<Result> {
  checkOptions('context.apply', given, { ask: ['always', 'changes', 'never'], why: 'string' });
  if (!result?.plan?.length) return result;
  const draft = drafts.get(result.plan);
  if (!draft) throw badConfig('context.apply takes the result of a dry run, once: pass dryRun: true to context.run.');
  drafts.delete(result.plan);
  const { ask = 'changes', why } = given;
  const { scope } = parent;
  let { pass } = draft;
  let plan = pass.held;
  const abandon = () => scope.run.paused || leaveRest(scope, pass, plan);
  scope.onClose ??= new Set();
  scope.onClose.add(abandon);
  try {
    if (ask === 'always') await decide(scope, plan, why);
    for (let stalls = 0; ; ) {
      const onDifferent = ask === 'never' ? 'run' : stalls < MAX_STALLS ? 'hold' : 'ask';
      const next = new Pass({ ...pass.options, onDifferent }, pass);
      pass = next;
      const applied = await runChild(parent, draft.strategy, draft.task, draft.options, next, (own) => {
        if (!next.failed) carryVerdicts(next);
        leaveRest(own, next, plan);
      });
      if (!applied.plan) return applied;
      stalls = next.results.size > next.inherited ? 0 : stalls + 1;
      plan = next.held;
      await decide(scope, plan, ask === 'always' ? why : REASONS.differs);
    }
  } finally {
    abandon();
    scope.onClose.delete(abandon);
  }
}

/** Asks about all the steps at once. Inside another dry run they are only marked, for whoever applies that. */
async function decide({ attempt }: Scope, plan: readonly Step[], why: string | undefined): Promise<void> {
  const open = plan.filter(({ verdict }) => !verdict);
  if (attempt.passes.length) {
    for (const step of open) step.doubt = { why: step.doubt?.why ?? why ?? REASONS.unconfirmed };
    return;
  }
  await Promise.all(
    open.map(async (step) => {
      step.announced = true;
      step.verdict = await step.review(step.doubt?.why ?? why);
    }),
  );
}

/** A step that was held again only because one before it differed keeps the decision that was made about it. */
function carryVerdicts(pass: Pass): void {
  for (const step of pass.held) {
    const { id, verdict, announced } = pass.reach(step.write) ?? step;
    Object.assign(step, { id, verdict, announced });
  }
}

/** Lists the steps that the attempt never came to. */
function leaveRest(scope: Scope, pass: Pass, plan: readonly Step[]): void {
  for (const step of plan) {
    if (step.reached) continue;
    step.reached = true;
    const { write, verdict } = step;
    const skipped = failureOf('skipped', pass.failed ? WRITE_PROMPTS.skipped : WRITE_PROMPTS.unreached);
    const seen = verdict?.isError
      ? { ...verdict, status: 'denied' as const }
      : { ...skipped, status: 'skipped' as const };
    leaveOut(scope, pass, step, new Write(write.tool, write.input).end(seen));
  }
}

/** What an agent with `review` or `dryRun` runs in place of its strategy. */
export function holdingWrites(strategy: Strategy, holds: 'review' | 'dry-run'): Strategy {
  const { contract, name, version, capabilities, config } = strategy;
  return {
    ...{ contract, name, version, capabilities, config },
    async reason(task, context) {
      const { history, output } = context;
      const draft = await context.run(strategy, task, { history, output, dryRun: true });
      // A strategy may fail for want of a real result, and then its plan ends there. A model's failure can be retried.
      const outage = draft.error && draft.plan && drafts.get(draft.plan)?.pass.modelFailed;
      // The conversation of a plan that is not applied tells of writes that were never made.
      if (draft.plan && (holds === 'dry-run' || outage))
        return { ...draft, messages: context.messages, plan: holds === 'dry-run' ? draft.plan : undefined };
      const result = await context.apply(draft, { ask: 'always' });
      // Without messages, the closing call uses the strategy's own closing prompt.
      return !result.answer && strategy.close ? { ...result, messages: undefined } : result;
    },
  };
}

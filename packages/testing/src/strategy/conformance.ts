import { checkOptions, MullError, type Strategy } from '@mull/core';
import { type Check, ensure, settlesWithin, sleep } from '../check.js';
import { staysOpen } from './open-run.js';
import { plansItsWrites } from './planned-writes.js';
import { isJson, traceProblem } from './trace-problem.js';
import { type Conditions, type StrategyKitOptions, trial } from './trial.js';
import { ending, ensureOrderly, points, type Try } from './verdicts.js';

const MOODS = ['agreeable', 'stubborn', 'restless'] as const;
const SCRIPT_IT = "If it needs a certain task, tools or replies, set the kit's task, tools or script.";

async function answers(run: Try, _: Strategy<never>, { task }: StrategyKitOptions<never>) {
  const { result, requests } = await run();
  ensure(result.answer, `With a model that agrees to everything, the run was ${ending(result)} ${SCRIPT_IT}`);
  for (const mood of MOODS) {
    const tried = await run({ mood });
    ensureOrderly(tried, `With a model that is ${mood}`);
    const problem = traceProblem(tried.result.trace);
    ensure(!problem, `${problem}`);
    ensure(
      !JSON.stringify([tried.requests, tried.result.answer]).includes('[object Object]'),
      'It wrote "[object Object]" into a prompt or its answer. A task is a list of parts: use textOf(task) for its text.',
    );
  }
  // A task of the author's own may be data that the strategy takes apart.
  ensure(
    task || !requests.length || JSON.stringify(requests).includes('six times seven'),
    `No model call was shown the task: pass on context.messages or the task itself. ${SCRIPT_IT}`,
  );
}

async function keepsMaxSteps(run: Try) {
  for (const mood of [...MOODS, 'rambling'] as const) {
    const { result } = await run({ mood, limits: { maxSteps: 2 } });
    ensure(
      result.reason !== 'calls' && result.reason !== 'time',
      `With maxSteps 2 and a model that is ${mood}, it made ${result.usage.modelCalls} calls, and the runtime had to stop it: end its loop after context.limits.maxSteps rounds.`,
    );
  }
}

async function stopsAtLimits(run: Try) {
  const cases: Conditions[] = [
    { limits: { maxTokens: 1 } },
    { limits: { totalTimeoutMs: 100 }, reply: { delayMs: Infinity } },
  ];
  for (const mood of MOODS) {
    const { modelCalls } = (await run({ mood })).result.usage;
    cases.push(...points(modelCalls).map((calls) => ({ mood, limits: { maxModelCalls: calls + 1 } })));
  }
  for (const conditions of cases) {
    const tried = await run(conditions);
    const when = `With the limit ${JSON.stringify(conditions.limits)}`;
    const fix = 'where you catch errors, rethrow a stop (see isStop) or return the best answer so far';
    const { ended, afterStop } = tried.conduct;
    ensureOrderly(tried, when);
    // Calls after a stop are refused at no cost, so they are a fault only if they never end.
    ensure(ended || afterStop < 2, `${when}, it went on calling after the stop: ${fix}.`);
    ensure(!tried.result.answer?.includes('The run has stopped ('), `${when}, the stop became its answer: ${fix}.`);
  }
}

async function cancels(run: Try) {
  for (const cancelAt of points((await run()).begun)) {
    const { result, conduct, resume, replay } = await run({ cancelAt });
    if (result.status !== 'cancelled') continue;
    const when = `Cancelled during call ${cancelAt}`;
    const used = conduct.uses.length;
    await Promise.all([sleep(30), settlesWithin(1000, Promise.allSettled(conduct.working.keys()))]);
    const [effect] = conduct.working.values();
    ensure(effect === undefined, `${when}, effect "${effect}" went on working: pass its signal to what it waits for.`);
    const late = conduct.uses[used];
    ensure(!late, `${when}, it later used context.${late}: wait only for the context, and set no timer of your own.`);
    const resumed = await resume();
    ensure(resumed.answer, `${when} and then resumed, the run was ${ending(resumed)}`);
    // A resume forgives a request that has changed, and a replay does not.
    await replay().catch((cause) => {
      throw new Error(`${when} and then resumed, it made other requests than before. ${cause.message}`, { cause });
    });
  }
}

async function survivesTools(run: Try, { capabilities }: Strategy<never>) {
  let reached = false;
  const failing = (how: () => Promise<never>) => () => {
    reached = true;
    return how();
  };
  const broken = failing(() => Promise.reject(new Error('The service is down.')));
  for (const mood of MOODS) ensureOrderly(await run({ mood, execute: broken }), 'When its tools threw');
  const hung = failing(() => new Promise(() => {}));
  if (reached) ensureOrderly(await run({ execute: hung, toolTimeoutMs: 20 }), 'When its tools timed out');
  ensure(reached || !capabilities.includes('tools'), `It claims "tools", but called none. ${SCRIPT_IT}`);
}

async function reportsModelFailure(run: Try) {
  const { result, requests } = await run({ reply: new MullError('auth', 'The key was refused: check it.') });
  ensure(
    !requests.length || result.error?.code === 'auth',
    `Every model call failed with "auth", but the run was ${ending(result)} Let the error through, or return the failed sub-run.`,
  );
}

async function sharesAnInstance(run: Try) {
  const marks = ['mark-1', 'mark-2', 'mark-3'];
  const trials = await Promise.all(marks.map((mark, at) => run({ mark, mood: MOODS[at] })));
  const fix = "keep a run's state in variables inside reason(), and not on the strategy or in its module";
  for (const [at, { requests, result, replay }] of trials.entries()) {
    const seen = JSON.stringify([requests, result.answer, result.trace.steps.map(({ content }) => content)]);
    ensure(!marks.some((mark) => mark !== marks[at] && seen.includes(mark)), `One run used another's text: ${fix}.`);
    await replay().catch((cause) => {
      throw new Error(`A run went otherwise beside others than alone: ${fix}. ${cause.message}`, { cause });
    });
  }
}

async function replays(run: Try) {
  for (const conditions of [
    ...MOODS.map((mood) => ({ mood })),
    { mood: 'stubborn', limits: { maxModelCalls: 3 } } as const,
  ]) {
    const { replay } = await run(conditions);
    // So that the clock has moved, and a tossed coin has had its chances to fall the other way.
    await sleep(5);
    for (let again = 0; again < 4; again++) await replay();
  }
}

async function describesItself(_: Try, { name, version, capabilities, config }: Strategy<never>) {
  ensure(typeof name === 'string' && name.trim(), 'It has no name: give it one.');
  ensure(/^\d+\.\d+\.\d+/.test(version), `Its version is "${version}": give one such as "1.0.0".`);
  ensure(Array.isArray(capabilities), 'Its capabilities are not a list: give an array of words, which may be empty.');
  ensure(config && isJson(config), 'Its config is not plain JSON: leave out functions, models and other strategies.');
}

const CHECKS: Record<
  string,
  (run: Try, strategy: Strategy<never>, options: StrategyKitOptions<never>) => Promise<void>
> = {
  'describes itself': describesItself,
  'answers, with a well-formed trace': answers,
  'keeps to maxSteps': keepsMaxSteps,
  'stops at a limit': stopsAtLimits,
  'can be cancelled and resumed': cancels,
  'survives failing tools': survivesTools,
  'survives unreadable replies': async (run) => ensureOrderly(await run({ mood: 'rambling' }), 'Given only prose'),
  'reports a failing model': reportsModelFailure,
  'serves concurrent runs': sharesAnInstance,
  'replays exactly': replays,
  'can be steered, compacted, paused and guarded': staysOpen,
  'can be dry-run and reviewed': plansItsWrites,
};

/** What every strategy must do, as tests for any runner. The kit plays the model, so most need no options. */
export function strategyConformance<C>(strategy: Strategy<C>, options: StrategyKitOptions<C> = {}): Check[] {
  if (typeof strategy?.reason !== 'function') {
    throw new MullError('bad_config', 'strategyConformance takes a strategy: call your factory, and pass its result.');
  }
  checkOptions('strategyConformance', options, {
    task: 'string|array',
    tools: 'array',
    context: 'any',
    capabilities: 'object',
    script: 'function',
  });
  const run: Try = (conditions) => trial(strategy, options, conditions);
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    run: () => check(run, strategy as Strategy<never>, options as StrategyKitOptions<never>),
  }));
}

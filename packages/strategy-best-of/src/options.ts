import { checkOptions, direct, type Model, MullError, type PlannedWrite, type Strategy } from '@mull/core';
import { type BestOfPrompts, PROMPTS } from './prompts.js';

/** One way to try the task. What it leaves out is the agent's own. */
export interface Attempt<C = unknown> {
  /** For the trace. Defaults to the strategy's. */
  name?: string;
  /** Defaults to `direct`. */
  strategy?: Strategy<C>;
  model?: Model;
  /** Follows the task. */
  prompt?: string;
}

/** Returns `true` or nothing to accept an answer. `false`, a complaint or a throw rejects it. `plan` is not yet applied. */
export type Verify<C = unknown> = (
  answer: string,
  run: { task: string; plan: readonly PlannedWrite[]; context: C; signal: AbortSignal },
) => boolean | string | void | Promise<boolean | string | undefined> | Promise<void>;

export interface BestOfOptions<C = unknown> {
  /** Tried in order, so put the cheap ones first. */
  attempts: readonly (Strategy<C> | Attempt<C>)[];
  /** Decides in place of agreement: a function, or a model to judge. */
  verify?: Verify<C> | Model;
  /** The most attempts in a run, further samples included. Defaults to two more than there are methods. */
  maxAttempts?: number;
  /** For further samples. Default 0.7. */
  temperature?: number;
  prompts?: Partial<BestOfPrompts>;
}

export interface Method<C> extends Attempt<C> {
  name: string;
  strategy: Strategy<C>;
  /** It is shown the latest solution in prose. */
  recomputes?: boolean;
}

export type Settings<C> = ReturnType<typeof settle<C>>;

const EXAMPLE = 'as in bestOf({ attempts: [direct, code()] })';
const badConfig = (message: string) => new MullError('bad_config', `bestOf: ${message}`);

export const writesCode = ({ strategy }: { strategy: Pick<Strategy, 'capabilities'> }) =>
  strategy.capabilities.includes('code');

export function settle<C>(options: BestOfOptions<C>) {
  checkOptions('bestOf', options ?? {}, {
    attempts: 'array',
    verify: 'function|object',
    maxAttempts: 'count',
    temperature: 'number',
    prompts: 'object',
  });
  if (!options?.attempts?.length) throw badConfig(`attempts is empty: pass the ways to try a task, ${EXAMPLE}.`);
  const { verify, temperature = 0.7, prompts: own = {} } = options;
  if (typeof verify === 'object' && !verify.generate)
    throw badConfig('verify is no model: pass a function or a model.');
  checkOptions('bestOf prompts', own, {
    recompute: 'string',
    complaint: 'string',
    judge: 'string',
    unagreed: 'string',
    unchanged: 'string',
  });

  const methods = options.attempts.map(toMethod);
  const coder = methods.findIndex((method, at) => writesCode(method) && !methods.slice(0, at).every(writesCode));
  const program = methods[coder];
  if (program && !verify) methods.splice(coder + 1, 0, { ...program, name: 'recomputation', recomputes: true });
  const { maxAttempts = methods.length + 2 } = options;
  const prompts: BestOfPrompts = { ...PROMPTS, ...JSON.parse(JSON.stringify(own)) };
  return { methods, verify, maxAttempts, temperature, prompts };
}

function toMethod<C>(given: Strategy<C> | Attempt<C>, at: number): Method<C> {
  if (typeof given !== 'object' || !given)
    throw badConfig(`attempts[${at}] is no strategy: call its factory, ${EXAMPLE}.`);
  const attempt = 'reason' in given ? { strategy: given } : given;
  checkOptions<Attempt<C>>(`bestOf: attempts[${at}]`, attempt, {
    name: 'string',
    strategy: 'object',
    model: 'object',
    prompt: 'string',
  });
  const { strategy = direct as Strategy<C> } = attempt;
  if (!strategy.reason) throw badConfig(`attempts[${at}].strategy is no strategy: pass one, ${EXAMPLE}.`);
  return { ...attempt, strategy, name: (attempt as Attempt<C>).name ?? strategy.name };
}

import { direct, type Model, MullError, type PlannedWrite, type StrategyContext, textOf } from '@mull/core';
import { markedAnswer, section, withLines } from '@mull/core/strategy';
import type { Attempts, Decision, Tried } from './attempts.js';
import type { Method, Settings, Verify } from './options.js';

const MAX_COMPLAINT_CHARS = 2000;

/** Tries each method, then the last again, until the user's check accepts an answer. */
export class Verification<C> {
  private accepted: Tried<C> | undefined;
  private complaint: string | undefined;

  constructor(
    private readonly settings: Settings<C>,
    private readonly attempts: Attempts<C>,
    private readonly context: StrategyContext<C>,
  ) {}

  async run(): Promise<void> {
    const { attempts, settings } = this;
    const { methods, prompts, verify } = settings;
    while (attempts.room > 0 && !this.accepted) {
      const method = (methods[attempts.tried.length] ?? methods.at(-1)) as Method<C>;
      // The rejected answer is not shown, as a model repeats a mistake that it sees.
      const lines = this.complaint ? [section(prompts.complaint, this.complaint)] : [];
      const tried = await attempts.run(method, lines, attempts.tried.at(-1));
      const { answer, trace, status, plan = [] } = tried.result;
      // An attempt that was cut short has only part of a plan.
      if (answer === undefined || (plan.length && status !== 'completed')) {
        attempts.mark(tried, 'failed', trace.conclusion);
        continue;
      }
      const complaint = await (typeof verify === 'function'
        ? this.check(verify, answer, plan)
        : this.judge(verify, answer, plan));
      this.complaint = complaint?.slice(-MAX_COMPLAINT_CHARS);
      if (complaint === undefined) this.accepted = tried;
      attempts.mark(tried, this.accepted ? 'chosen' : 'failed', this.complaint);
    }
  }

  private check(verify: Verify<C>, answer: string, plan: PlannedWrite[]): Promise<string | undefined> {
    const { context, attempts } = this;
    return context.effect('verify', async (signal) => {
      let verdict: unknown;
      try {
        verdict = await verify(answer, { task: textOf(attempts.task), plan, context: context.data, signal });
      } catch (error) {
        return String((error as Error | null)?.message ?? error);
      }
      if (verdict === true || verdict === undefined) return undefined;
      if (verdict === false || typeof verdict === 'string') return verdict || 'The answer is wrong.';
      const fix = 'must return true, false or a complaint';
      throw new MullError(
        'bad_config',
        `bestOf: verify returned ${JSON.stringify(verdict)?.slice(0, 80)}, but ${fix}.`,
      );
    });
  }

  private async judge(model: Model | undefined, answer: string, plan: PlannedWrite[]): Promise<string | undefined> {
    const { context, attempts, settings } = this;
    const task = withLines(attempts.task, [
      section('Proposed', answer),
      ...(plan.length ? [section('With these changes', plan)] : []),
      settings.prompts.judge,
    ]);
    const options = { name: 'judge', model, history: context.history, tools: [], instructions: '', quiet: true };
    const { answer: verdict = 'The check gave no verdict.', error } = await context.run(direct, task, options);
    if (error) throw new MullError(error.code, error.message);
    return /^\W*pass\W*$/i.test(markedAnswer(verdict) ?? verdict) ? undefined : verdict;
  }

  /** The accepted answer, or else the latest. */
  conclude(): Decision<C> | undefined {
    const { accepted, complaint, attempts } = this;
    const chosen = accepted ?? attempts.tried.findLast(({ result }) => result.answer);
    if (!chosen) return undefined;
    const { answer } = chosen.result;
    const metadata = { attempts: attempts.tried.length, verified: !!accepted, complaint };
    if (accepted)
      return {
        chosen,
        answer,
        writes: 'apply',
        metadata,
        confidence: { value: 1, basis: 'verify accepted this answer' },
      };
    const confidence = { value: 0, basis: 'verify accepted no answer' };
    return {
      chosen,
      answer,
      writes: 'drop',
      status: 'limited',
      reason: 'attempts',
      metadata,
      confidence,
      confident: false,
    };
  }
}

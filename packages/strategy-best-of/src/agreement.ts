import { type Json, type Outcome, readJson, type StrategyContext, textOf } from '@mull/core';
import { readAnswer, sameAnswer, section } from '@mull/core/strategy';
import type { Attempts, Tried } from './attempts.js';
import { type Method, type Settings, writesCode } from './options.js';

type Vote<C> = Tried<C> & { said: Json };
/** Attempts that gave one answer. */
type Camp<C> = [Vote<C>, ...Vote<C>[]];

/** No two attempts write this much of a typed answer's text alike. */
const MAX_TEXT_CHARS = 300;

const holdsEssay = (value: Json | undefined): boolean =>
  typeof value === 'string' ? value.length > MAX_TEXT_CHARS : Object.values<Json>(Object(value)).some(holdsEssay);

/** A recomputation follows its draft, wrong turns and all, so it is no second opinion on it. */
const sourceOf = <C>({ method, after }: Tried<C>) => after?.method ?? method;

/** Tries each method, then samples them again, until two give one answer. */
export class Agreement<C> {
  private readonly camps: Camp<C>[] = [];
  private readonly question: string;
  /** Less any that turn out not to suit the task. */
  private methods: Method<C>[];
  private incomparable: Tried<C> | undefined;

  constructor(
    private readonly settings: Settings<C>,
    private readonly attempts: Attempts<C>,
    private readonly context: StrategyContext<C>,
  ) {
    this.question = textOf(attempts.task);
    this.methods = settings.methods;
  }

  async run(): Promise<void> {
    const { attempts, settings } = this;
    const { methods, prompts } = settings;
    for (let turn = 0; attempts.room > 0 && !this.incomparable && !this.camps.some(this.settles); turn++) {
      const method = methods[turn % methods.length] as Method<C>;
      if (!this.methods.includes(method)) continue;
      const draft = attempts.tried.findLast(
        ({ method, result }) => !writesCode(method) && result.status === 'completed',
      );
      if (!method.recomputes) this.count(await attempts.run(method));
      else if (draft?.result.answer) {
        this.count(await attempts.run(method, [section('A draft', draft.result.answer), prompts.recompute], draft));
      }
    }
  }

  /** One method repeats its own mistakes, so its samples agree only where there is no other. */
  private agrees(camp: Camp<C>): boolean {
    return this.settings.methods.length > 1 ? new Set(camp.map(sourceOf)).size > 1 : camp.length > 1;
  }

  /** Short of agreement, more samples seldom overturn prose whose sums hold, or the one method that is left. */
  private readonly settles = (camp: Camp<C>) =>
    new Set(camp.map(({ method }) => method)).size > 1 || (camp.length > 1 && this.methods.length === 1);

  private same(one: Json | undefined, other: Json | undefined): boolean {
    return sameAnswer(one, other, this.question);
  }

  private count(tried: Tried<C>): void {
    const said = this.read(tried);
    const { status, confident, trace } = tried.result;
    if (said === undefined) {
      // A long reply after a tool error is more likely an apology than an essay.
      if (confident && !this.camps.length) this.incomparable = tried;
      this.attempts.mark(tried, status === 'completed' ? 'done' : 'failed', trace.conclusion);
      return;
    }
    // Once an attempt has picked one of the task's options, an answer that is none of them is a slip.
    if (this.optionOf(this.camps[0]?.[0].said) && !this.optionOf(said)) {
      // A program that misses them all has found nothing to compute, and the next one does no better.
      const others = this.methods.filter((method) => !writesCode(method));
      if (writesCode(tried.method) && others.length) this.methods = others;
      this.attempts.mark(tried, 'failed', `${JSON.stringify(said)} is none of the options.`);
      return;
    }
    const camp = this.camps.find((others) => others.every((other) => this.same(other.said, said)));
    if (camp) camp.push({ ...tried, said });
    else this.camps.push([{ ...tried, said }]);
    this.attempts.mark(tried, 'done', typeof said === 'string' ? said : JSON.stringify(said));
  }

  private read({ result: { status, answer } }: Tried<C>): Json | undefined {
    if (status !== 'completed') return undefined;
    if (!this.context.output) return readAnswer(answer);
    const value = readJson(answer) ?? answer;
    return holdsEssay(value) ? undefined : value;
  }

  /** The line of the task, such as "(B) two", that an answer picks. */
  private optionOf(said: Json | undefined): string | undefined {
    const options = [...this.question.matchAll(/(?<=^ *)\(?([A-Z])[).] .+/gm)];
    return options.find(([, letter]) => this.same(said, letter))?.[0];
  }

  /** Prose keeps to what the user asked of the answer's form, where a program gives a bare value. */
  private answerOf(camp: Camp<C>): string | undefined {
    const prose = camp.find(({ method }) => !writesCode(method));
    const option = this.context.output ? undefined : this.optionOf(camp[0].said);
    return prose?.result.answer ?? option ?? camp[0].result.answer;
  }

  /** The leader so far, if there is one. */
  conclude(): Outcome | undefined {
    const { attempts, context, incomparable } = this;
    const made = attempts.tried.length;
    if (incomparable) {
      const content = 'This answer is not short enough to compare with another, so one attempt stands, unchecked.';
      context.step({ type: 'thought', content: `${content} Pass verify to have such answers checked.` });
      attempts.mark(incomparable, 'chosen');
      const { answer, confident } = incomparable.result;
      return { answer, confident, metadata: { attempts: made, agreed: false, comparable: false } };
    }
    const rank = (camp: Camp<C>) =>
      (this.settles(camp) ? made : 0) + camp.length + (camp.some(({ method }) => method.recomputes) ? 0.5 : 0);
    const camps = this.camps.toSorted((a, b) => rank(b) - rank(a));
    const [leader] = camps;
    if (!leader) return undefined;
    for (const tried of leader) attempts.mark(tried, 'chosen');
    const agreed = this.agrees(leader);
    const votes = camps.map((camp) => ({ answer: camp[0].said, by: camp.map(({ method }) => method.name) }));
    return {
      answer: this.answerOf(leader),
      confident: agreed,
      confidence: { value: leader.length / made, basis: `${leader.length} of ${made} attempts gave this answer` },
      metadata: { attempts: made, agreed, votes },
    };
  }
}

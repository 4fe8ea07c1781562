import { type Json, type Outcome, readJson, type StrategyContext, textOf } from '@mull/core';
import { readAnswer, sameAnswer, section } from '@mull/core/strategy';
import type { Attempts, Tried } from './attempts.js';
import { type Method, type Settings, writesCode } from './options.js';

/** Attempts that gave one answer. */
type Camp<C> = (Tried<C> & { said: Json })[];

/** No two attempts write this much of a typed answer's text alike. */
const MAX_TEXT_CHARS = 300;

const holdsEssay = (value: Json | undefined): boolean =>
  typeof value === 'string' ? value.length > MAX_TEXT_CHARS : Object.values<Json>(Object(value)).some(holdsEssay);

/** Tries each method, then samples them again, until two that differ give one answer. */
export class Agreement<C> {
  private readonly camps: Camp<C>[] = [];
  private incomparable: Tried<C> | undefined;

  constructor(
    private readonly settings: Settings<C>,
    private readonly attempts: Attempts<C>,
    private readonly context: StrategyContext<C>,
  ) {}

  async run(): Promise<void> {
    const { attempts, settings } = this;
    const { methods, prompts } = settings;
    for (let turn = 0; attempts.room > 0 && !this.incomparable && !this.camps.some(this.agrees); turn++) {
      const method = methods[turn % methods.length] as Method<C>;
      const draft = attempts.tried.findLast((tried) => !writesCode(tried.method) && tried.result.answer);
      if (!method.recomputes) this.count(await attempts.run(method));
      else if (draft) {
        this.count(await attempts.run(method, [section('A draft', draft.result.answer), prompts.recompute], draft));
      }
    }
  }

  /** One method repeats its own mistakes, so its samples agree only where there is no other. */
  private readonly agrees = (camp: Camp<C>) =>
    this.settings.methods.length > 1 ? new Set(camp.map(({ method }) => method)).size > 1 : camp.length > 1;

  private count(tried: Tried<C>): void {
    const said = this.read(tried);
    const { status, confident, trace } = tried.result;
    if (said === undefined) {
      // A long reply after a tool error is more likely an apology than an essay.
      if (confident && !this.camps.length) this.incomparable = tried;
      this.attempts.mark(tried, status === 'completed' ? 'done' : 'failed', trace.conclusion);
      return;
    }
    const question = textOf(this.attempts.task);
    const letters = question.match(/(?<=^ *\(?)[A-Z](?=[).] )/gm) ?? [];
    const isOption = (answer: Json | undefined) => letters.some((letter) => sameAnswer(answer, letter, question));
    // Once an attempt has picked one of the task's options, an answer that is none of them is a slip.
    if (isOption(this.camps[0]?.[0]?.said) && !isOption(said)) {
      this.attempts.mark(tried, 'failed', `${JSON.stringify(said)} is none of the options.`);
      return;
    }
    const camp = this.camps.find((others) => others.every((other) => sameAnswer(other.said, said, question)));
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
      (this.agrees(camp) ? made : 0) + camp.length + (camp.some(({ method }) => method.recomputes) ? 0.5 : 0);
    const camps = this.camps.toSorted((a, b) => rank(b) - rank(a));
    const [leader] = camps;
    if (!leader) return undefined;
    for (const tried of leader) attempts.mark(tried, 'chosen');
    // Prose keeps to what the user asked of the answer's form, where a program gives a bare value.
    const { answer } = (leader.find(({ method }) => !writesCode(method)) ?? (leader[0] as Tried<C>)).result;
    const agreed = this.agrees(leader);
    const votes = camps.map((camp) => ({ answer: camp[0]?.said, by: camp.map(({ method }) => method.name) }));
    return {
      answer,
      confident: agreed,
      confidence: { value: leader.length / made, basis: `${leader.length} of ${made} attempts gave this answer` },
      metadata: { attempts: made, agreed, votes },
    };
  }
}

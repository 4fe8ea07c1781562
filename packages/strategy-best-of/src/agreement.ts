import { type Json, readJson, type StrategyContext, textOf } from '@mull/core';
import { readAnswer, sameAnswer, samePlan, section } from '@mull/core/strategy';
import type { Attempts, Decision, Tried } from './attempts.js';
import { isJudgement, optionOf } from './choices.js';
import { type Method, type Settings, writesCode } from './options.js';

/** What an attempt votes for is its plan if it has one, and otherwise its short answer. */
type Vote<C> = Tried<C> & { said: Json };
/** Attempts that agree. */
type Camp<C> = [Vote<C>, ...Vote<C>[]];

/** No two attempts write this much of a typed answer's text alike. */
const MAX_TEXT_CHARS = 300;

/** Why one attempt may stand with no second opinion. */
const UNCHECKED = {
  essay:
    'This answer is not short enough to compare with another, so one attempt stands, unchecked. Pass verify to have such answers checked.',
  acted:
    'An attempt used a tool that is not marked readOnly and cannot be held, so it stands, unchecked. Mark each tool readOnly: true or false.',
};

const holdsEssay = (value: Json | undefined): boolean =>
  typeof value === 'string' ? value.length > MAX_TEXT_CHARS : Object.values<Json>(Object(value)).some(holdsEssay);

/** A recomputation follows its draft, wrong turns and all, so it is no second opinion on it. */
const sourceOf = <C>({ method, after }: Tried<C>) => after?.method ?? method;

/** Tries each method, then samples them again, until two give one answer or one plan. */
export class Agreement<C> {
  private readonly camps: Camp<C>[] = [];
  private readonly question: string;
  /** Less the programs, if the task turns out to have nothing to compute. */
  private methods: Method<C>[];
  private alone: { tried: Tried<C>; why: keyof typeof UNCHECKED } | undefined;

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
    for (let turn = 0; attempts.room > 0 && !this.settled; turn++) {
      const method = methods[turn % methods.length] as Method<C>;
      if (!this.methods.includes(method)) continue;
      const draft = attempts.tried.findLast(
        ({ method, result }) => !writesCode(method) && result.status === 'completed',
      );
      if (!method.recomputes) this.count(await attempts.run(method));
      else if (draft?.result.answer && !draft.result.plan) {
        this.count(await attempts.run(method, [section('A draft', draft.result.answer), prompts.recompute], draft));
      }
    }
  }

  /** Where programs have dropped out, more samples of the one method left would overturn as many right answers as wrong. */
  private get settled(): boolean {
    const nothingLeft = this.methods.length === 1 && this.settings.methods.length > 1;
    return !!this.alone || nothingLeft || this.camps.some((camp) => this.settles(camp));
  }

  /** One method repeats its own mistakes, so its samples agree on an answer only where there is no other. */
  private agrees(camp: Camp<C>, by: (tried: Tried<C>) => Method<C> = sourceOf): boolean {
    // A plan that its own attempt has doubts about is no second opinion.
    if (camp[0].result.plan) return camp.filter(({ result }) => result.confident).length > 1;
    return this.settings.methods.length === 1 ? camp.length > 1 : new Set(camp.map(by)).size > 1;
  }

  /** Short of agreement, more samples seldom overturn prose whose sums hold. */
  private settles(camp: Camp<C>): boolean {
    return this.agrees(camp, ({ method }) => method);
  }

  private same(one: Vote<C>, other: Vote<C>): boolean {
    const [plan, otherPlan] = [one.result.plan, other.result.plan];
    return plan || otherPlan
      ? samePlan(plan, otherPlan, this.question)
      : sameAnswer(one.said, other.said, this.question);
  }

  private count(tried: Tried<C>): void {
    const { attempts, camps, question } = this;
    const { status, confident, trace, plan, answer = '' } = tried.result;
    const said = this.read(tried);
    const first = camps[0]?.[0];
    if (status === 'completed' && attempts.acted) this.alone = { tried, why: 'acted' };
    // A long reply after a tool error is more likely an apology than an essay.
    else if (said === undefined && confident && !first) this.alone = { tried, why: 'essay' };

    // Once an attempt has picked one of the task's options, an answer that is none of them does not count.
    const offList = !plan && optionOf(first?.said, question) && !optionOf(said, question);
    if (said === undefined || offList) {
      // A program that misses the options, or finds no answer where the first has no figure, had nothing to compute.
      if (first && writesCode(tried.method) && (offList || !/\d/.test(JSON.stringify(first.said)))) this.dropPrograms();
      const observation = said === undefined ? trace.conclusion : `${JSON.stringify(said)} is none of the options.`;
      attempts.mark(tried, status === 'completed' && !offList ? 'done' : 'failed', observation);
      return;
    }
    if (!first && isJudgement(answer, said, question)) this.dropPrograms();
    const vote = { ...tried, said };
    const camp = camps.find((others) => others.every((other) => this.same(other, vote)));
    if (camp) camp.push(vote);
    else camps.push([vote]);
    attempts.mark(tried, 'done', typeof said === 'string' ? said : JSON.stringify(said));
  }

  /** With tools, a program does more than compute, so it stays. */
  private dropPrograms(): void {
    const others = this.methods.filter((method) => !writesCode(method));
    const proseSpoke = this.attempts.tried.some(({ method }) => others.includes(method));
    if (proseSpoke && !this.context.tools.length) this.methods = others;
  }

  private read({ result: { status, answer, plan } }: Tried<C>): Json | undefined {
    if (status !== 'completed') return undefined;
    if (plan) return plan.map(({ name, input }) => ({ name, input }));
    if (!this.context.output) return readAnswer(answer);
    const value = readJson(answer) ?? answer;
    return holdsEssay(value) ? undefined : value;
  }

  /** Prose keeps to what the user asked of the answer's form, where a program gives a bare value. */
  private answerOf(camp: Camp<C>): string | undefined {
    const prose = camp.find(({ method }) => !writesCode(method));
    const option = this.context.output ? undefined : optionOf(camp[0].said, this.question);
    return prose?.result.answer ?? option ?? camp[0].result.answer;
  }

  /** The first answer leads until another has more behind it. A method's later samples do not outvote its first. */
  private weightOf(camp: Camp<C>): number {
    if (this.settles(camp)) return this.attempts.tried.length + camp.length;
    const [earliest] = this.camps;
    const votes = camp.filter(({ method }) => camp === earliest || method !== earliest?.[0].method);
    return votes.length + (camp.some(({ method }) => method.recomputes) ? 0.5 : 0);
  }

  /** The leader so far, if there is one. */
  conclude(): Decision<C> | undefined {
    const { attempts, context, alone } = this;
    const made = attempts.tried.length;
    if (alone) {
      context.step({ type: 'thought', content: UNCHECKED[alone.why] });
      attempts.mark(alone.tried, 'chosen');
      const { answer, confident } = alone.tried.result;
      return {
        chosen: alone.tried,
        answer,
        writes: 'ask',
        confident,
        metadata: { attempts: made, agreed: false, comparable: false },
      };
    }
    const camps = this.camps.toSorted((a, b) => this.weightOf(b) - this.weightOf(a));
    const [leader] = camps;
    // An attempt that acted and did not finish has made the earlier answers untrue.
    if (!leader || attempts.acted) return undefined;
    for (const tried of leader) attempts.mark(tried, 'chosen');
    const agreed = this.agrees(leader);
    const votes = camps.map((camp) => ({ answer: camp[0].said, by: camp.map(({ method }) => method.name) }));
    return {
      chosen: leader[0],
      answer: this.answerOf(leader),
      writes: agreed ? 'apply' : 'ask',
      confident: agreed,
      confidence: { value: leader.length / made, basis: `${leader.length} of ${made} attempts gave this answer` },
      metadata: { attempts: made, agreed, votes },
    };
  }
}

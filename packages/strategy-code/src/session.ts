import {
  type ApplyOptions,
  type ContentPart,
  defineStrategy,
  isStop,
  type Message,
  MullError,
  type Outcome,
  type Reply,
  type StrategyContext,
  textOf,
} from '@mull/core';
import { askForShape, section, withLines } from '@mull/core/strategy';
import { clockFor } from './clock.js';
import { conversation } from './conversation.js';
import { isMiswritten, samples } from './diagnose.js';
import { wrote } from './examples.js';
import { isRefusal, judge, type Verdict, wentAmiss } from './judge.js';
import type { Settings } from './options.js';
import { quotesIn } from './quotes.js';
import { readPrograms } from './read-program.js';
import { type Made, type Ran, runProgram } from './run-program.js';
import { PRELUDE } from './sandbox/prelude.js';
import type { Binding } from './sandbox/protocol.js';
import { rewrite } from './sandbox/rewrite.js';
import { bind, declare } from './signatures.js';
import { brief } from './values.js';

/** What a model writes after its program is a guess at the output. With tools it may be a second program. */
const AFTER_PROGRAM = { alone: ['\n```\n\n', ';\n```'], withTools: ['```\n\nAnswer', '```\nAnswer'] };
/**
 * Has the runtime read calls that a model writes in its own markup. It is not told the real tools, or it would take
 * the calls inside a program for the model's own. Nothing here reaches the model.
 */
const READ_CALLS = { tools: [{ name: 'any_tool', description: '', input: { type: 'object' } }], nativeTools: false };
const RETRY_TEMPERATURE = 0.7;
const MAX_CALLS_TOLD = 20;
/** An answer whose first sentence already says that something was not done. */
const DENIES = /^[^.\n]*\b(no|not|nothing|none|0)\b/i;

/** One run: programs, until one returns the answer or the model gives it. */
export class Session {
  private readonly bindings: Binding[];
  private readonly declarations: string;
  /** The programs that printed or acted, and what came of them. Those that were rejected are never shown again. */
  private readonly looks: Message[] = [];
  /** By subject, so that a later note takes the place of an earlier one. */
  private readonly notes = new Map<string, string>();
  private readonly made: Made[] = [];
  /** A program that replaces a failed one gets the same clock and random numbers, so that it can repeat a call exactly. */
  private chance: { now: number; seed: number } | undefined;
  private lastLook: string | undefined;
  private failures = 0;
  /** The last failure taught nothing new, so the same request would get the same program. */
  private stuck = false;
  /** A program has had a call of a declared write in it, whether or not it got that far. */
  private meantToWrite = false;

  constructor(
    private readonly settings: Settings,
    private readonly task: ContentPart[],
    private readonly context: StrategyContext,
  ) {
    this.bindings = bind(context.tools);
    this.declarations = declare(context.tools, this.bindings);
  }

  async run(): Promise<Outcome> {
    try {
      for (let round = 1; round <= this.context.limits.maxSteps && this.failures <= this.settings.maxRetries; round++) {
        const outcome = await this.turn(round);
        if (!outcome?.answer) continue;
        const withheld = outcome.reason === 'attempts';
        const answer = withheld ? outcome.answer : this.truthful(outcome.answer);
        this.context.step({ type: 'answer', content: answer });
        return { ...outcome, answer };
      }
      // Asked for a closing answer, a small model says that it did what its programs were meant to do.
      if (this.leftUndone()) return { status: 'limited', reason: 'steps', answer: this.settings.prompts.unfinished };
      return this.cutShort('steps');
    } catch (error) {
      if (!isStop(error)) throw error;
      return this.cutShort(error.reason);
    }
  }

  /** Whether the programs set out to write, and nothing has been changed. A typed answer has no room to say so. */
  private leftUndone(): boolean {
    const changed = this.made.some((call) => call.writes && !call.held && !isMiswritten(call));
    return this.meantToWrite && !changed && !this.context.output;
  }

  /** A loop over nothing makes no write, nor does a program that was rejected, and the answer may still say "Sent." */
  private truthful(answer: string): string {
    const claims = /^(?!(true|false|null)$)\p{L}/u.test(answer) && !DENIES.test(answer);
    return claims && this.leftUndone() ? `${answer} ${this.settings.prompts.unchanged}` : answer;
  }

  private async turn(round: number): Promise<Outcome | undefined> {
    const { context, task, declarations, looks, notes } = this;
    const reply = await context.model({
      ...(declarations && READ_CALLS),
      ...conversation({ task, declarations, looks, notes: [...notes.values()] }, this.settings.prompts, context),
      examples: false,
      quiet: true,
      stop: looks.length ? undefined : AFTER_PROGRAM[declarations ? 'withTools' : 'alone'],
      temperature: this.stuck ? RETRY_TEMPERATURE : undefined,
    });
    const [source, another] = readPrograms(reply, this.bindings);
    if (source === undefined) return this.withRefusals(this.withoutProgram(reply));
    this.meantToWrite ||= this.bindings.some(
      ({ identifier }, at) => context.tools[at]?.readOnly === false && source.includes(`${identifier}(`),
    );

    const id = `program ${round}`;
    const mark = (state: string, observation?: string) =>
      context.step({
        type: 'program',
        content: source,
        description: `Program ${round}`,
        observation,
        metadata: { output: observation },
        node: { id, parents: round > 1 ? [`program ${round - 1}`] : [], state },
      });
    let script: string;
    try {
      if (another) throw new Error('Write one program that does the whole task, in a single fence.');
      if (reply.truncated && reply.text.split('```').length < 3)
        throw new Error('An earlier program was too long. Write a short one.');
      script = rewrite(
        source,
        this.bindings.map(({ identifier }) => identifier),
      );
    } catch (error) {
      mark('failed', (error as Error).message);
      return void this.fail([(error as Error).message]);
    }
    mark('running');
    const { ran, answer, notes: causes, doubts = [], withheld } = await this.execute(source, script);
    this.made.push(...ran.made);
    for (const [at, { name, input, callId, observation, error, held }] of ran.made.entries()) {
      const state = error !== undefined ? 'failed' : held ? 'skipped' : 'done';
      context.step({
        type: 'action',
        description: `Call ${name}`,
        content: '',
        tool: name,
        observation,
        node: { id: `${id}.${at + 1}`, parents: [id], state },
        metadata: { callId, input, isError: error !== undefined },
      });
    }
    if (withheld) {
      mark('failed', doubts.join('\n'));
      return { status: 'limited', reason: 'attempts', answer: this.settings.prompts.withheld };
    }
    mark(answer ? 'chosen' : causes.length ? 'failed' : 'done', answer ?? (causes.join('\n') || ran.printed));
    if (answer) return { answer, confident: !doubts.length, metadata: { program: source } };
    return causes.length ? void this.fail(causes, misread(ran)) : this.look(source, ran);
  }

  /** A model that has heard of a doubt and does the same again may mean to. A write gets one more try to be right. */
  private insists(doubts: string[], plans: boolean): boolean {
    const heard = doubts.every((doubt) => this.notes.has(doubt));
    return plans ? (heard && this.stuck) || this.failures >= this.settings.maxRetries : heard;
  }

  /**
   * Dry-runs a program, and only if nothing is found wrong with it runs it again with its writes. Those of a program
   * that is in doubt need a person's approval, and are `withheld` without it.
   */
  private async execute(source: string, script: string): Promise<Verdict & { ran: Ran; withheld: boolean }> {
    const { context, settings, bindings, task } = this;
    const { tools, limits, output, history } = context;
    this.chance ??= { now: clockFor(context.instructions, context.now()), seed: context.random() };
    const program = {
      script,
      prelude: PRELUDE,
      variables: { task: textOf(task), ...quotesIn(textOf(task)) },
      bindings,
      ...this.chance,
      timeoutMs: settings.timeoutMs,
      memoryBytes: settings.memoryMb * 2 ** 20,
      maxCalls: settings.maxCalls,
      maxPrintedChars: limits.maxObservationChars,
    };
    let latest: (Verdict & { ran: Ran }) | undefined;
    const strategy = defineStrategy({
      name: 'program',
      reason: async (_task, inner) => {
        latest = undefined;
        const ran = await runProgram(program, inner);
        const verdict = await judge(
          ran,
          { task: textOf(task), now: program.now, source, tools, bindings, settings },
          output,
          (doubts, plans) => this.insists(doubts, plans),
        );
        const { answer, notes } = verdict;
        latest = { ran, ...verdict };
        if (answer || !notes.length) return answer ?? 'The program ran.';
        return { status: 'failed', error: { code: 'program_failed', message: notes.join(' ') } };
      },
    });
    const draft = await context.run(strategy, task, { history, quiet: true, dryRun: true, earlier: 'continue' });
    // Some doubts show only in the dry run.
    const early = (draft.plan && latest?.doubts) || [];
    const asking: ApplyOptions = early.length ? { ask: 'always', why: early.join(' ') } : { ask: 'never' };
    const { error } = draft.status === 'completed' ? await context.apply(draft, asking) : draft;
    if (!latest) throw new MullError(error?.code ?? 'strategy_failed', error?.message ?? 'The program did not end.');
    const writes = latest.ran.made.filter(({ writes }) => writes === 'yes');
    const withheld =
      early.length > 0 && writes.every(({ errorCode }) => /^(not_approved|skipped)$/.test(errorCode ?? ''));
    return { ...latest, doubts: [...early, ...(latest.doubts ?? [])], withheld };
  }

  private withoutProgram({ text, truncated }: Reply): Outcome | undefined {
    // Such a reply was stopped at its first fence, so it cannot stand as the answer.
    const foreign = !this.looks.length && /^```.*/m.exec(text)?.[0].startsWith('```json') === false;
    if (text && !foreign) return truncated ? { status: 'limited', reason: 'tokens', answer: text } : { answer: text };
    this.fail([
      'Only JavaScript, in a ```js fence, can be run. To answer with other code or text, return it as a string.',
    ]);
  }

  /** `changes` shows such a write as done, and a small model may say so too, so the tool's own words are added. */
  private withRefusals(outcome: Outcome | undefined): Outcome | undefined {
    const writes = this.made.filter(({ writes, held }) => writes === 'yes' && !held);
    const refused = writes.filter(({ value }) => isRefusal(value));
    const said = [...new Set(refused.map(({ name, value }) => ` (${name} said: ${value})`))].slice(0, 3);
    if (!outcome || !said.length) return outcome;
    return {
      ...outcome,
      confident: false,
      answer: this.context.output ? outcome.answer : outcome.answer + said.join(''),
    };
  }

  private fail(causes: string[], withValues = false): void {
    const { notes } = this;
    const before = [...notes.values()].join();
    for (const [name, note] of samples(this.made, this.bindings, textOf(this.task), withValues))
      notes.set(`value of ${name}`, note);
    for (const cause of causes) notes.set(cause, cause);
    const done = this.made.filter(({ writes, held, error }) => writes && !held && error === undefined);
    const calls = new Set(
      done.slice(-MAX_CALLS_TOLD).map(({ name, input }) => `${name}(${brief(JSON.stringify(input), 300)})`),
    );
    if (calls.size)
      notes.set('done', `Already made, and not run twice if written exactly so: ${[...calls].join(', ')}`);
    this.stuck = before === [...notes.values()].join();
    this.failures++;
  }

  /** Shows the model what a program printed and what became of its writes. */
  private look(source: string, { printed = '', made }: Ran): Outcome | undefined {
    const max = this.context.limits.maxObservationChars;
    const shown = printed.length > max ? `${printed.slice(0, max)} [the rest is left out]` : printed.trim();
    const writes = made.filter((call) => call.writes || wentAmiss(call));
    // Some models print their answer for ever. A later look that learns nothing is taken as that.
    const nothingNew = this.looks.length > 0 && (!made.length || shown === this.lastLook);
    const polls = this.context.tools.some(({ name, pollable }) => pollable && made.some((call) => call.name === name));
    const clean = !this.made.some(wentAmiss);
    if (nothingNew && clean && !polls && shown && !shown.includes('\n')) return { answer: shown };
    this.lastLook = shown;
    if (this.looks.length && made.some(wentAmiss)) this.failures++;
    const lines = [
      ...(shown ? [section('It printed', shown)] : []),
      ...(writes.length
        ? [section('It made these calls, and no others that change anything', report(writes, max))]
        : []),
      this.settings.prompts.goOn,
      ...askForShape(this.context.output),
    ];
    this.looks.push(wrote(source), { role: 'user', content: withLines([], lines) });
    this.notes.clear();
    this.chance = undefined;
    this.stuck = false;
  }

  /** The closing call gets what the tools gave, with no request for a program. */
  private cutShort(reason: string): Outcome {
    const { history, limits } = this.context;
    const made = this.made.filter(({ held }) => !held);
    const lines = [
      ...(made.length ? [section('Tool results', report(made, limits.maxObservationChars))] : []),
      ...(made.length < this.made.length ? ['No other call was made, so nothing else has changed.'] : []),
      ...(this.notes.size ? [section('No program worked', [...this.notes.values()])] : []),
    ];
    return {
      status: 'limited',
      reason,
      messages: [...history, { role: 'user', content: withLines(this.task, lines) }],
    };
  }
}

/** Whether a program took a value for what it is not. Otherwise no value is shown, as the model would search for it. */
const misread = ({ misses, error, made }: Ran) =>
  !!misses?.length ||
  /^TypeError|^The result/.test(error ?? '') ||
  made.some(({ errorCode }) => errorCode === 'invalid_arguments');

/** The latest calls and any that failed, in about `max` characters. */
function report(made: readonly Made[], max: number) {
  const told = made
    .filter(({ error, edited }, at) => error !== undefined || edited || at >= made.length - MAX_CALLS_TOLD)
    .slice(0, 2 * MAX_CALLS_TOLD);
  const calls = told.map(({ name, input, edited, value = null, error }) => {
    const json = JSON.stringify(value);
    const room = max / told.length;
    return {
      tool: name,
      input,
      ...(edited && { 'the user changed the input to': edited }),
      ...(error ? { error } : { result: json.length > room ? `${json.slice(0, room)}…` : value }),
    };
  });
  return told.length < made.length ? [`${made.length - told.length} more calls are left out here`, ...calls] : calls;
}

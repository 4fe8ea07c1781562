import {
  type ContentPart,
  isStop,
  type Message,
  type Outcome,
  type Reply,
  type StrategyContext,
  textOf,
} from '@mull/core';
import { askForShape, CallLedger, section, withLines } from '@mull/core/strategy';
import { conversation } from './conversation.js';
import { diagnose, inspect, noResult, readsNothing, valueNotes } from './diagnose.js';
import { alreadyFound, assumed, firstOnly, noName, sideEffects, wrongCase } from './doubts.js';
import { wrote } from './examples.js';
import { mend } from './mend.js';
import type { Settings } from './options.js';
import { readProgram } from './read-program.js';
import { toAnswer } from './result.js';
import { type Made, type Ran, type Runner, runProgram } from './run-program.js';
import { bind, declare } from './signatures.js';

/** Fences that can only be closing ones. What a model writes after its program is a guess at the output. */
const AFTER_PROGRAM = ['\n```\n\n', ';\n```'];
/**
 * Has the runtime read calls that a model writes in its own markup. It is not told the real tools, or it would take
 * the calls inside a program for the model's own. Nothing here reaches the model.
 */
const READ_CALLS = { tools: [{ name: 'any_tool', description: '', input: { type: 'object' } }], nativeTools: false };
const RETRY_TEMPERATURE = 0.7;
const MAX_CALLS_TOLD = 20;

const say = (...lines: string[]): Message => ({ role: 'user', content: withLines([], lines) });

/** One run: programs, until one returns the answer or the model gives it. */
export class Session {
  private readonly runner: Runner;
  private readonly declarations: string;
  /** The programs that printed, and what they printed. Those that failed are never shown again. */
  private readonly looks: Message[] = [];
  /** By subject, so that a later note takes the place of an earlier one. */
  private readonly notes = new Map<string, string>();
  private readonly made: Made[] = [];
  private lastPrinted: string | undefined;
  private toldOfEdit = false;
  private failures = 0;
  /** The last failure taught nothing new, so the same request would get the same program. */
  private stuck = false;

  constructor(
    private readonly settings: Settings,
    private readonly task: ContentPart[],
    private readonly context: StrategyContext,
  ) {
    const { tools } = context;
    this.runner = { context, task: textOf(task), settings, bindings: bind(tools), ledger: new CallLedger() };
    this.declarations = declare(tools, this.runner.bindings);
  }

  async run(): Promise<Outcome> {
    try {
      for (let round = 1; round <= this.context.limits.maxSteps && this.failures <= this.settings.maxRetries; round++) {
        const outcome = await this.turn(round);
        if (!outcome?.answer) continue;
        this.context.step({ type: 'answer', content: outcome.answer });
        return outcome;
      }
      return this.cutShort('steps');
    } catch (error) {
      if (!isStop(error)) throw error;
      return this.cutShort(error.reason);
    }
  }

  private async turn(round: number): Promise<Outcome | undefined> {
    const { context, runner, task, declarations, looks } = this;
    const { bindings } = runner;
    const reply = await context.model({
      ...(context.tools.length > 0 && READ_CALLS),
      ...conversation({ task, declarations, looks, notes: [...this.notes.values()] }, this.settings.prompts, context),
      quiet: true,
      stop: looks.length ? undefined : AFTER_PROGRAM,
      temperature: this.stuck ? RETRY_TEMPERATURE : undefined,
    });
    const written = readProgram(reply, runner);
    if (written === undefined) return this.withoutProgram(reply);
    const source = mend(written, bindings);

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
    const refusals =
      reply.truncated && reply.text.split('```').length < 3
        ? ['An earlier program was too long. Write a short one.']
        : inspect(source, bindings);
    if (!refusals.length) mark('running');
    const ran = refusals.length ? { source, made: [] } : await runProgram(source, id, runner);
    this.made.push(...ran.made);

    const { answer, notes } = refusals.length
      ? { notes: refusals }
      : await this.judge(ran, JSON.stringify([context.instructions, context.messages, looks, declarations]));
    // The program was written for other arguments than ran, so what it makes of them may be untrue.
    if (!notes.length && !this.toldOfEdit && ran.made.some(({ edited }) => edited)) {
      this.toldOfEdit = true;
      mark('done', answer ?? ran.printed);
      return void this.look(source, { ...ran, printed: '' });
    }
    mark(answer ? 'chosen' : notes.length ? 'failed' : 'done', answer ?? (notes.join('\n') || ran.printed));
    if (answer) return { answer, confident: !notes.length };
    if (notes.length) this.fail(notes);
    else this.look(source, ran);
  }

  /** A program with neither an answer nor notes has printed something for the model to see. */
  private async judge(ran: Ran, given: string): Promise<{ answer?: string; notes: string[] }> {
    const notes = diagnose(ran, given, this.runner);
    const found = notes.length ? alreadyFound(ran, this.runner) : [];
    // The first item is often all that is wanted, so this is raised only with a model that has slipped.
    if (notes.length || this.failures) notes.push(...(found.length ? found : firstOnly(ran)));
    if (!ran.error) notes.push(...[wrongCase, noName, assumed].flatMap((doubt) => doubt(ran, this.runner)));
    const broken = ran.error || ran.limit || readsNothing(ran);
    // A model that was told of a doubt and does the same again may mean to.
    if (broken || notes.some((note) => !this.notes.has(note))) return { notes };
    if (ran.json === undefined) {
      const printed = ran.printed?.trim() ?? '';
      // Some models print their answer for ever. A later look that learns nothing is taken as that.
      const nothingNew = this.looks.length > 0 && (!ran.made.length || printed === this.lastPrinted);
      this.lastPrinted = printed;
      const polls = this.context.tools.some(
        ({ name, pollable }) => pollable && ran.made.some((call) => call.name === name),
      );
      if (nothingNew && !polls && printed && !printed.includes('\n')) return { answer: printed, notes };
      const acted = ran.made.length > 0 && sideEffects(this.made, this.context).length > 0;
      return { notes: ran.printed || acted ? [] : [noResult(ran)] };
    }
    const { answer, note } = await toAnswer(ran.json, this.context.output);
    return { answer, notes: note ? [note] : notes };
  }

  private withoutProgram({ text, truncated }: Reply): Outcome | undefined {
    // Such a reply was stopped at its first fence, so it cannot stand as the answer.
    const foreign = !this.looks.length && /^```.*/m.exec(text)?.[0].startsWith('```json') === false;
    if (text && !foreign) return truncated ? { status: 'limited', reason: 'tokens', answer: text } : { answer: text };
    this.fail([
      'Only JavaScript, in a ```js fence, can be run. To answer with other code or text, return it as a string.',
    ]);
  }

  private fail(causes: string[]): void {
    const { notes, made, runner } = this;
    const before = [...notes.values()].join();
    for (const [name, note] of valueNotes(made, runner)) notes.set(`value of ${name}`, note);
    for (const cause of causes) notes.set(cause, cause);
    const done = sideEffects(made, this.context).filter(({ error }) => !error);
    const calls = [...new Set(done.map(({ name, input }) => `${name}(${JSON.stringify(input).slice(0, 300)})`))];
    // Worded otherwise, a side effect would be a new one.
    if (calls.length)
      notes.set(
        'done',
        `Already made, and not run twice if written exactly so: ${calls.slice(0, MAX_CALLS_TOLD).join(', ')}`,
      );
    this.stuck = before === [...notes.values()].join();
    this.failures++;
  }

  private look(source: string, { printed = '', made }: Ran): void {
    const max = this.context.limits.maxObservationChars;
    const shown = printed.length > max ? `${printed.slice(0, max)} [the rest is left out]` : printed.trimEnd();
    const seen = shown ? section('It printed', shown) : section('It printed nothing. It called', report(made, max));
    this.looks.push(wrote(source), say(seen, this.settings.prompts.goOn, ...askForShape(this.context.output)));
    this.notes.clear();
    this.stuck = false;
  }

  /** The closing call gets what the tools gave, with no request for a program. */
  private cutShort(reason: string): Outcome {
    const { history, limits } = this.context;
    const lines = [
      ...(this.made.length ? [section('Tool results', report(this.made, limits.maxObservationChars))] : []),
      ...(this.notes.size ? [section('No program worked', [...this.notes.values()])] : []),
    ];
    return {
      status: 'limited',
      reason,
      messages: [...history, { role: 'user', content: withLines(this.task, lines) }],
    };
  }
}

/** The latest calls, in about `max` characters. */
function report(made: readonly Made[], max: number) {
  const latest = made.slice(-MAX_CALLS_TOLD);
  return latest.map(({ name, input, edited, value = null, error }) => {
    const json = JSON.stringify(value);
    const room = max / latest.length;
    return {
      tool: name,
      input,
      ...(edited && { 'the user changed the input to': edited }),
      ...(error ? { error } : { result: json.length > room ? `${json.slice(0, room)}…` : value }),
    };
  });
}

import {
  type CallPart,
  type ContentPart,
  isStop,
  type JsonObject,
  type Message,
  type ModelCall,
  type Outcome,
  type Reply,
  type StrategyContext,
  textOf,
} from '@mull/core';
import { askForShape, markedAnswer, section, withLines } from '@mull/core/strategy';
import { checkArithmetic } from './arithmetic.js';
import type { Settings } from './options.js';
import { POINT, POINT_FORM, type Point, readPoint } from './point.js';
import { isRefusal, warnOfRefusal } from './refusal.js';

/** A solution written in prose, with the arithmetic of each step checked. Or, `byPoint`, one rated point a request. */
export const stepwise = (settings: Settings, task: ContentPart[], context: StrategyContext): Promise<Outcome> =>
  new Chain(settings, task, context).run();

const say = (...lines: string[]): Message => ({ role: 'user', content: withLines([], lines) });

class Chain {
  private messages: Message[];
  private readonly points: Point[] = [];
  private readonly results: JsonObject[] = [];
  private rounds = 0;
  private byPoint: boolean;
  /** The end of a solution in prose, if that gives the answer. */
  private ending: string | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly task: ContentPart[],
    private readonly context: StrategyContext,
  ) {
    const { first, solve } = settings.prompts;
    this.byPoint = settings.byPoint;
    const content = withLines(task, this.byPoint ? [first, POINT_FORM] : [solve]);
    this.messages = [...context.history, { role: 'user', content }];
  }

  async run(): Promise<Outcome> {
    let reply: Pick<Reply, 'text' | 'truncated'> | undefined;
    try {
      reply = await this.answer();
    } catch (error) {
      if (!isStop(error)) throw error;
      return this.cutShort(error.reason);
    }
    if (!reply) return this.cutShort('steps');
    const { confidence } = this;
    if (reply.truncated) return { status: 'limited', reason: 'tokens', answer: reply.text, confidence };
    this.context.step({ type: 'answer', content: reply.text });
    return {
      answer: reply.text,
      confidence,
      confident: !confidence || confidence.value >= this.settings.minConfidence,
    };
  }

  private get confidence(): Outcome['confidence'] {
    const ratings = this.points.flatMap(({ confidence }) => confidence ?? []);
    if (!ratings.length) return undefined;
    if (this.byPoint) return { value: Math.min(...ratings), basis: "the model's own rating of its weakest step" };
    const right = ratings.filter(Boolean).length;
    return {
      value: right / ratings.length,
      basis: `the arithmetic holds in ${right} of ${ratings.length} checked steps`,
    };
  }

  /** A fresh conversation to answer in. In the chain's own, a model tends to write the answer as one more point. */
  private summary(...lines: string[]): Message[] {
    const points = this.points.map(({ text }) => text);
    const known = [
      ...(this.results.length ? [section('Tool results', this.results)] : []),
      ...(points.length ? [section('Solution so far', points)] : []),
    ];
    return [...this.context.history, { role: 'user', content: withLines(this.task, [...known, ...lines]) }];
  }

  private cutShort(reason: string): Outcome {
    return { status: 'limited', reason, confidence: this.confidence, messages: this.summary() };
  }

  private async answer(): Promise<Pick<Reply, 'text' | 'truncated'> | undefined> {
    const { output } = this.context;
    const form = askForShape(output);
    try {
      if (!(await this.explain())) return undefined;
      if (this.ending && !output) return { text: this.ending, truncated: false };
      const asked = [this.settings.prompts.answer, ...form];
      if (this.byPoint) return await this.context.model({ messages: this.summary(...asked), output });
      this.messages.push(say(...asked));
      return await this.ask({ toolChoice: 'none', output });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      warnOfRefusal(this.context);
      this.startOver(form);
      return this.turn({ output });
    }
  }

  /** Whether the explanation came to an end within `maxSteps`. */
  private async explain(): Promise<boolean> {
    const said = new Set<string>();
    while (true) {
      const reply = await this.turn({ output: this.byPoint ? POINT : undefined, quiet: true });
      if (!reply) return false;
      // The agent's instructions may have asked for points.
      this.byPoint ||= /^(```\w*\s*)?\{\s*"point"/.test(reply.text);
      if (!this.byPoint) {
        if (this.readSolution(reply)) return true;
        continue;
      }
      const point = await this.reconsider(readPoint(reply));
      // A model with nothing to add repeats itself, and may never say that it is done.
      if (!point.text || said.has(point.text)) return true;
      said.add(point.text);
      this.keep(point.text, point.confidence);
      if (point.done) return true;
      if (this.rounds < this.context.limits.maxSteps) this.messages.push(say(this.settings.prompts.next));
    }
  }

  /** Whether the solution stands. If a sum is wrong, the model is asked to go on from the right result. */
  private readSolution({ text, truncated }: Reply): boolean {
    const { minConfidence, prompts } = this.settings;
    const lines = text.split('\n');
    for (const [at, line] of lines.entries()) {
      if (!/[\p{L}\p{N}]/u.test(line)) continue;
      const { holds, corrected } = checkArithmetic(line, this.points.at(-1)?.text);
      if (!corrected || !minConfidence || this.rounds >= this.context.limits.maxSteps) {
        this.keep(line, holds === undefined ? undefined : Number(holds));
        continue;
      }
      this.context.step({ type: 'alternative', content: line, confidence: 0 });
      this.keep(corrected, 1);
      // The slip is cut out, with all that rests on it, as a model repeats a mistake that it sees.
      const content = withLines([], [[...lines.slice(0, at), corrected].join('\n')]);
      this.messages = [...this.messages.slice(0, -1), { role: 'assistant', content }, say(prompts.goOn)];
      return false;
    }
    const last = text.split(/\n\s*\n/).at(-1) ?? '';
    if (!truncated && markedAnswer(last)) this.ending = markedAnswer(lines.at(-1) ?? '') ? lines.at(-1) : last;
    return true;
  }

  private keep(text: string, confidence: number | undefined): void {
    this.points.push({ text, confidence, done: false });
    this.context.step({ type: 'thought', content: text, confidence });
  }

  /** Keeps a doubtful point or its one alternative, whichever is rated higher. */
  private async reconsider(point: Point): Promise<Point> {
    const { minConfidence, prompts } = this.settings;
    if (point.confidence === undefined || point.confidence >= minConfidence) return point;
    const before = [...this.messages];
    this.messages.push(say(prompts.alternative));
    const reply = await this.ask({ toolChoice: 'none', output: POINT, quiet: true });
    const other = readPoint(reply);
    const better = !!other.text && (other.confidence ?? 0) > point.confidence;
    // A better one stays where it was said, as rewriting earlier turns would void signed thinking.
    if (!better) this.messages = before;
    const { text, confidence } = better ? point : other;
    if (text) this.context.step({ type: 'alternative', content: text, confidence });
    return better ? other : point;
  }

  /** The model's next words, after any tool calls that it makes first. Each request is a round. */
  private async turn(call: Partial<ModelCall>): Promise<Reply | undefined> {
    while (this.rounds < this.context.limits.maxSteps) {
      this.rounds++;
      const reply = await this.ask(call);
      if (!reply.calls.length) return reply;
      this.messages.push({ role: 'user', content: await Promise.all(reply.calls.map((each) => this.act(each))) });
    }
  }

  private async ask(call: Partial<ModelCall>): Promise<Reply> {
    const reply = await this.context.model({ ...call, messages: this.messages, tools: this.context.tools });
    this.messages.push(reply.message);
    return reply;
  }

  private async act(call: CallPart) {
    const result = await this.context.tool(call);
    const observation = textOf(result.content);
    this.results.push({ tool: call.name, input: call.input, [result.isError ? 'error' : 'result']: observation });
    this.context.step({
      type: 'action',
      content: `Call ${call.name}`,
      tool: call.name,
      observation,
      metadata: { callId: call.id, input: call.input, isError: !!result.isError },
    });
    return result;
  }

  /** Drops every request to explain. Tool exchanges stay, so that no side effect happens twice. */
  private startOver(form: string[]): void {
    const { history } = this.context;
    const exchanges = this.messages
      .slice(history.length)
      .map(({ role, content }) => ({
        role,
        content: content.filter(({ type }) => type === 'call' || type === 'result'),
      }))
      .filter(({ content }) => content.length);
    this.messages = [...history, { role: 'user', content: withLines(this.task, form) }, ...exchanges];
    this.points.length = 0;
    this.rounds--;
  }
}

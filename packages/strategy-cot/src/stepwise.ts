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
import type { Settings } from './options.js';
import { POINT, POINT_FORM, type Point, readPoint } from './point.js';
import { section, withLines } from './prompts.js';
import { isRefusal, warnOfRefusal } from './refusal.js';

/** One request for each step, in one growing conversation, and a last one for the answer. */
export const stepwise = (settings: Settings, task: ContentPart[], context: StrategyContext): Promise<Outcome> =>
  new Chain(settings, task, context).run();

const say = (...lines: string[]): Message => ({ role: 'user', content: withLines([], lines) });

class Chain {
  private messages: Message[];
  private readonly points: Point[] = [];
  private readonly results: JsonObject[] = [];
  private rounds = 0;

  constructor(
    private readonly settings: Settings,
    private readonly task: ContentPart[],
    private readonly context: StrategyContext,
  ) {
    const content = withLines(task, [settings.prompts.first, POINT_FORM]);
    this.messages = [...context.history, { role: 'user', content }];
  }

  async run(): Promise<Outcome> {
    let reply: Reply | undefined;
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
    return { value: Math.min(...ratings), basis: "the model's own rating of its weakest step" };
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

  private async answer(): Promise<Reply | undefined> {
    const { output } = this.context;
    const form = output ? [section('Reply with JSON alone, matching this schema', output)] : [];
    try {
      if (!(await this.explain())) return undefined;
      return await this.context.model({ messages: this.summary(this.settings.prompts.answer, ...form), output });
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
      const reply = await this.turn({ output: POINT, quiet: true });
      if (!reply) return false;
      const point = await this.reconsider(readPoint(reply));
      // A model with nothing to add repeats itself, and may never say that it is done.
      if (!point.text || said.has(point.text)) return true;
      said.add(point.text);
      this.points.push(point);
      this.context.step({ type: 'thought', content: point.text, confidence: point.confidence });
      if (point.done) return true;
      if (this.rounds < this.context.limits.maxSteps) this.messages.push(say(this.settings.prompts.next));
    }
  }

  /** Keeps a doubtful point or its one alternative, whichever is rated higher. */
  private async reconsider(point: Point): Promise<Point> {
    const { minConfidence, prompts } = this.settings;
    if (point.confidence === undefined || point.confidence >= minConfidence) return point;
    const before = [...this.messages];
    this.messages.push(say(prompts.alternative));
    const other = readPoint(await this.ask({ toolChoice: 'none', output: POINT, quiet: true }));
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

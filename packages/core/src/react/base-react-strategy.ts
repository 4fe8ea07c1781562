import type { CallPart, ContentPart, JsonObject, Message, Part, ResultPart } from '../contracts/message.js';
import type { ToolChoice } from '../contracts/model.js';
import type { ModelCall, Outcome, Reply, Strategy, StrategyContext } from '../contracts/strategy.js';
import type { ToolInfo } from '../contracts/tool.js';
import { PROMPTS } from '../conversation/prompts.js';
import { badConfig } from '../errors.js';
import { isObject, readJson } from '../json.js';
import type { OptionRule } from '../options.js';
import { textOf, textPart, userMessage } from '../parts.js';
import { type Exchange, type Loop, LoopDetector } from './loop-detector.js';
import { checkReActOptions, type ReActOptions } from './options.js';
import {
  REACT_PROMPTS,
  type ReActPrompts,
  STOP_SPEC,
  STOP_TOOL,
  THINK_SPEC,
  THINK_TOOL,
  VERDICT_SHAPE,
} from './prompts.js';

/** One run's state. It is an argument of every hook and never a field, so one instance serves concurrent runs. */
export interface ReActState {
  readonly context: StrategyContext;
  readonly task: ContentPart[];
  /** The agent's tools, with the stop and reasoning tools where they are offered. */
  readonly tools: readonly ToolInfo[];
  readonly messages: Message[];
  /** Counts from 1. */
  round: number;
  /** What the model last told the reasoning tool it had done. */
  lastStep?: string;
  /** Rounds in a row that only reasoned. */
  reasoningRounds: number;
  /** The model has called the stop tool, so nothing is forced any more. */
  stopped: boolean;
}

/** The think, act, observe loop. A subclass says how results, errors and reasoning enter the conversation. */
export abstract class BaseReActStrategy implements Strategy {
  readonly contract = 1;
  readonly version: string = '1.1.0';
  readonly capabilities: readonly string[] = ['tools'];
  readonly config: JsonObject;
  protected readonly prompts: ReActPrompts;

  /** `own` declares the options and prompts that a subclass adds. */
  constructor(
    readonly name: string,
    protected readonly options: ReActOptions = {},
    own: { options?: Record<string, OptionRule>; prompts?: Record<string, string> } = {},
  ) {
    checkReActOptions(name, options, own.options ?? {}, own.prompts ?? {});
    this.config = JSON.parse(JSON.stringify(options));
    this.prompts = { ...REACT_PROMPTS, ...(this.config.prompts as object) };
  }

  protected abstract resultParts(call: CallPart, result: ResultPart, state: ReActState): Part[];
  protected abstract errorParts(call: CallPart, result: ResultPart, state: ReActState): Part[];
  /** For a call of the reasoning tool. */
  protected abstract reasoningParts(call: CallPart, result: ResultPart, state: ReActState): Part[];

  /** The messages that a round adds, from the model's reply and the parts that the hooks gave. */
  protected assemble(reply: Reply, parts: Part[], _state: ReActState): Message[] {
    return [reply.message, { role: 'user', content: parts }];
  }

  /** Settings for every request of a run, such as instructions that describe the tools. Asked once. */
  protected request(_state: ReActState): Omit<ModelCall, 'messages'> {
    return {};
  }

  protected isThinking({ context }: ReActState): boolean {
    return context.capabilities.thinking;
  }

  /** Thinking models reject a forced choice. When this gives `auto` instead, the loop asks in words. */
  protected resolveToolChoice(desired: ToolChoice, state: ReActState): ToolChoice {
    const forcible = state.context.capabilities.forcedToolChoice && !this.isThinking(state);
    return forcible || desired === 'none' ? desired : 'auto';
  }

  protected stopResponse({ result }: JsonObject, _state: ReActState): string {
    return typeof result === 'string' && result ? `${this.prompts.stopped} You found: ${result}` : this.prompts.stopped;
  }

  /** What the model is told when it is going round in circles. */
  protected onLoop(loop: Loop, _state: ReActState): string {
    return this.prompts[loop.kind];
  }

  protected notify(call: CallPart, result: ResultPart, { context }: ReActState): void {
    const { notify } = this.options;
    const stock = notify && `${call.name} ${result.isError ? 'failed' : 'finished'}`;
    const text = typeof notify === 'function' ? notify(call, result) : stock;
    if (text) context.emit({ type: 'tool.notice', id: call.id, name: call.name, text });
  }

  async reason(task: ContentPart[], context: StrategyContext): Promise<Outcome> {
    const state = this.begin(task, context);
    const { messages, tools } = state;
    const request = { tools, output: context.output, ...this.request(state) };
    const detector = new LoopDetector(new Set(tools.filter((tool) => tool.pollable).map((tool) => tool.name)));

    for (; state.round <= context.limits.maxSteps; state.round++) {
      const toolChoice = this.choose(state);
      const reply = await context.model({ ...request, messages, toolChoice, quiet: this.options.reflection });

      if (!reply.calls.length) {
        if (reply.thinking) context.step({ type: 'thought', content: reply.thinking });
        messages.push(...(reply.text ? [reply.message] : this.assemble(reply, [textPart(this.prompts.idle)], state)));
        if (!reply.text) continue;
        if (reply.truncated) return { status: 'limited', reason: 'tokens', answer: reply.text, messages };
        if (this.options.reflection && !(await this.reflect(state, request))) continue;
        context.step({ type: 'answer', content: reply.text });
        return { answer: reply.text, messages };
      }

      const round = await Promise.all(reply.calls.map((call) => this.act(call, state)));
      const parts = round.flatMap((exchange, at) => this.observe(exchange, at ? undefined : reply, state));
      const loop = this.options.loopDetection === false ? undefined : detector.check(round);
      if (loop) {
        const message = this.onLoop(loop, state);
        parts.push(textPart(message));
        context.emit({ type: 'warning', code: 'loop', message });
      }
      messages.push(...this.assemble(reply, parts, state));
      if (loop?.fatal) return { status: 'limited', reason: 'loop', messages };
      state.reasoningRounds = round.every(({ call }) => call.name === THINK_TOOL) ? state.reasoningRounds + 1 : 0;
    }
    return { status: 'limited', reason: 'steps', messages };
  }

  private begin(task: ContentPart[], context: StrategyContext): ReActState {
    const { requireTools, stopTool = requireTools, reasoning = 'off' } = this.options;
    const own = [...(stopTool ? [STOP_SPEC] : []), ...(reasoning === 'off' ? [] : [THINK_SPEC])];
    const clash = context.tools.find((tool) => own.some(({ name }) => name === tool.name));
    if (clash) throw badConfig(`The tool name "${clash.name}" is taken by the ${this.name} strategy: rename yours.`);
    const tools = own.length ? [...context.tools, ...own] : context.tools;
    const content = context.output ? [...task, textPart(PROMPTS.shape(context.output))] : task;
    const messages: Message[] = [...context.history, { role: 'user', content }];
    return { context, task, tools, messages, round: 1, reasoningRounds: 0, stopped: false };
  }

  private choose(state: ReActState): ToolChoice {
    const { requireTools, reasoning } = this.options;
    const think = reasoning === 'always' ? !state.reasoningRounds : reasoning === 'first' && state.round === 1;
    if (state.stopped || !state.tools.length || !(think || requireTools)) return 'auto';
    const choice = this.resolveToolChoice(think ? { name: THINK_TOOL } : 'required', state);
    if (choice !== 'auto') return choice;
    // The newest message has not been sent yet, so adding to it keeps the history append-only.
    const { role, content } = state.messages.pop() as Message;
    state.messages.push({ role, content: [...content, textPart(PROMPTS.mustCall(think ? THINK_TOOL : undefined))] });
    return choice;
  }

  private async act(call: CallPart, state: ReActState): Promise<Exchange> {
    const own = (text: string): Exchange => ({
      call,
      result: { type: 'result', id: call.id, name: call.name, content: [textPart(text)] },
    });
    if (call.name === STOP_TOOL && state.tools.includes(STOP_SPEC)) {
      state.stopped = true;
      return own(this.stopResponse(call.input, state));
    }
    if (call.name === THINK_TOOL && state.tools.includes(THINK_SPEC)) {
      state.lastStep = String(call.input.last_step ?? '');
      return own(this.prompts.reasoned);
    }
    const result = await state.context.tool(call);
    this.notify(call, result, state);
    return { call, result };
  }

  /** Records an exchange as a step, and returns its parts. The round's first step carries the reply's thought. */
  private observe({ call, result }: Exchange, reply: Reply | undefined, state: ReActState): Part[] {
    const { name: tool, input } = call;
    if (tool === THINK_TOOL && !result.isError) {
      state.context.step({
        type: 'thought',
        content: String(input.summary ?? ''),
        metadata: { lastStep: state.lastStep },
      });
      return this.reasoningParts(call, result, state);
    }
    state.context.step({
      type: 'action',
      description: `Call ${tool}`,
      content: reply ? [reply.thinking, reply.text].filter(Boolean).join('\n') : '',
      tool,
      observation: textOf(result.content),
      metadata: { callId: call.id, input, isError: !!result.isError },
    });
    return result.isError ? this.errorParts(call, result, state) : this.resultParts(call, result, state);
  }

  /** Whether the answer stands. A verdict that cannot be read does not hold it up. */
  private async reflect({ context, messages }: ReActState, request: Omit<ModelCall, 'messages'>): Promise<boolean> {
    const asked = [...messages, userMessage(this.prompts.reflect)];
    const { text } = await context.model({
      ...request,
      messages: asked,
      toolChoice: 'none',
      output: VERDICT_SHAPE,
      quiet: true,
    });
    const verdict = readJson(text);
    const ok = isObject(verdict) ? `${verdict.ok}` : '';
    const problem = ok === 'false' && isObject(verdict) ? String(verdict.problem || 'none was named.') : undefined;
    const content = problem ?? (ok === 'true' ? 'The answer holds.' : 'The check gave no verdict.');
    context.step({ type: 'reflection', content, metadata: { passed: !problem } });
    if (problem) messages.push(userMessage(`${this.prompts.revise} ${problem}`));
    return !problem;
  }
}

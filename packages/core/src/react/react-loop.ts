import type { CallPart, Message, Part, ResultPart } from '../contracts/message.js';
import type { Reply } from '../contracts/strategy.js';
import { textOf, textPart } from '../parts.js';
import { BaseReActStrategy, type ReActState } from './base-react-strategy.js';
import type { ReActOptions } from './options.js';
import { LOOP_PROMPTS, type ReActPrompts } from './prompts.js';

export interface ReActLoopOptions extends ReActOptions {
  /** `text` describes the tools in the prompt and reads `Action:` lines. Defaults to native where the model has it. */
  protocol?: 'native' | 'text';
  prompts?: Partial<ReActPrompts & typeof LOOP_PROMPTS>;
}

/** A failed call that is safe both to make again and to do without. */
const isDispensable = (part: Part, { tools }: ReActState) =>
  part.type === 'result' &&
  part.isError &&
  part.errorCode !== 'not_approved' &&
  tools.some(({ name, readOnly, idempotent }) => name === part.name && (readOnly ?? idempotent));

/** The ReAct loop over native tool calls or the text protocol, for strategies that need a loop to build on. */
export class ReActLoop extends BaseReActStrategy {
  declare protected readonly options: ReActLoopOptions;

  constructor(name: string, options: ReActLoopOptions = {}) {
    super(name, options, { options: { protocol: ['native', 'text'] }, prompts: LOOP_PROMPTS });
  }

  protected override request(state: ReActState) {
    if (!this.inText(state)) return {};
    const tools = state.tools.map(
      ({ name, description, input }) => `- ${name}: ${description} ${JSON.stringify(input)}`,
    );
    const protocol = (this.options.prompts?.protocol ?? LOOP_PROMPTS.protocol).replace('{tools}', () =>
      tools.join('\n'),
    );
    const instructions = [state.context.instructions, protocol].filter(Boolean).join('\n\n');
    return { instructions, nativeTools: false, classic: true, stop: ['\nObservation:'] };
  }

  protected resultParts(_call: CallPart, result: ResultPart, state: ReActState): Part[] {
    if (!this.inText(state)) return [result];
    // Quoted, so that no line of a tool's output can pass for a label.
    const observation = textOf(result.content).replace(/\r\n?|\n/g, '\n| ');
    return [textPart(`Observation: ${observation}`), ...result.content.filter(({ type }) => type === 'file')];
  }

  protected errorParts(call: CallPart, result: ResultPart, state: ReActState): Part[] {
    return this.resultParts(call, result, state);
  }

  protected reasoningParts(call: CallPart, result: ResultPart, state: ReActState): Part[] {
    return this.resultParts(call, result, state);
  }

  protected override assemble(reply: Reply, parts: Part[], state: ReActState): Message[] {
    if (!this.inText(state)) {
      const failed = parts.every((part) => isDispensable(part, state));
      const advice = failed && (this.options.prompts?.failed ?? LOOP_PROMPTS.failed);
      return super.assemble(reply, advice ? [...parts, textPart(advice)] : parts, state);
    }
    const thought = reply.text || reply.message.content.findLast((part) => part.type === 'thinking')?.text.trim();
    const actions = reply.calls.map(({ name, input }) => `Action: ${name}\nAction Input: ${JSON.stringify(input)}`);
    const turn = [...(thought ? [`Thought: ${thought}`] : []), ...actions].join('\n');
    return [
      { role: 'assistant', content: [textPart(turn)] },
      { role: 'user', content: parts },
    ];
  }

  private inText({ context, tools }: ReActState): boolean {
    return this.options.protocol ? this.options.protocol === 'text' : !context.capabilities.tools && tools.length > 0;
  }
}

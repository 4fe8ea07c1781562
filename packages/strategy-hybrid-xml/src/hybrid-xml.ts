import {
  BaseReActStrategy,
  type CallPart,
  type Message,
  type Part,
  type ReActOptions,
  type ReActPrompts,
  type ReActState,
  type Reply,
  type ResultPart,
  type Strategy,
  textOf,
} from '@mull/core';
import { PROMPTS } from './prompts.js';
import { callXml, resultXml, thoughtXml, toolXml } from './xml.js';

export interface HybridXmlOptions extends ReActOptions {
  /** `false` sends no tools on the wire: the prompt describes them. Defaults to true where the model has them. */
  nativeTools?: boolean;
  prompts?: Partial<ReActPrompts & typeof PROMPTS>;
}

const text = (xml: string): Part => ({ type: 'text', text: xml });

export class HybridXmlStrategy extends BaseReActStrategy {
  declare protected readonly options: HybridXmlOptions;

  constructor(options: HybridXmlOptions = {}) {
    super('hybrid_xml', options, { options: { nativeTools: 'boolean' }, prompts: PROMPTS });
  }

  protected override request({ context, tools }: ReActState) {
    const { nativeTools = context.capabilities.tools, prompts } = this.options;
    if (nativeTools || !tools.length) return {};
    const protocol = (prompts?.protocol ?? PROMPTS.protocol).replace('{tools}', () => tools.map(toolXml).join('\n'));
    return { instructions: [context.instructions, protocol].filter(Boolean).join('\n\n'), nativeTools };
  }

  protected resultParts(call: CallPart, { content, isError = false }: ResultPart): Part[] {
    const files = content.filter(({ type }) => type === 'file');
    return [text(`${callXml(call)}\n${resultXml(call.name, textOf(content), isError)}`), ...files];
  }

  protected errorParts(call: CallPart, result: ResultPart): Part[] {
    return this.resultParts(call, result);
  }

  protected reasoningParts({ input }: CallPart): Part[] {
    return [text(thoughtXml(String(input.summary ?? '')))];
  }

  protected override assemble(reply: Reply, parts: Part[]): Message[] {
    const { history = PROMPTS.history } = this.options.prompts ?? {};
    const thought = reply.text ? [text(thoughtXml(reply.text))] : [];
    const note = history && reply.calls.length ? [text(history)] : [];
    return [{ role: 'user', content: [...thought, ...parts, ...note] }];
  }
}

/** ReAct with each round kept as one user message of XML, in place of formal call and result pairs. */
export const hybridXml = (options?: HybridXmlOptions): Strategy => new HybridXmlStrategy(options);

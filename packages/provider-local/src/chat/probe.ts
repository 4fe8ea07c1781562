import type { ToolSpec } from '@mull/core';
import { type CallSyntax, tagOf } from '../grammar.js';
import { toolDefinition } from './prompts.js';

export interface Turn {
  role: string;
  content: string;
  tool_calls?: object[];
}

/** Renders a chat template. */
type Fill = (variables: { messages: Turn[]; tools?: unknown[] }) => string;

/** What a template does with each part of a conversation. Whatever it drops has to be written into the messages. */
export interface Abilities {
  takesSystem: boolean;
  calls: CallSyntax;
  /** Absent if the template knows no tools, or knows them in a markup that no grammar here writes. */
  tools?: {
    /** A tool in the form that the template can print. */
    define(tool: ToolSpec): unknown;
    /** It shows how to call, even beside a system message. */
    explainsCalls: boolean;
    writesCalls: boolean;
    resultRole: 'tool' | 'user';
    /** The model expects `<tool_response>` round a result, and the template does not add it. */
    needsResultTags: boolean;
  };
}

const HERMES: CallSyntax = { open: '<tool_call>\n', between: '\n</tool_call>\n<tool_call>\n', close: '\n</tool_call>' };
const GRANITE: CallSyntax = { open: '<|tool_call|>[', between: ', ', close: ']', mayBeEmpty: true };
/** What SmolLM2 was trained on, and what any model without a markup of its own is taught. */
const LIST: CallSyntax = { open: '<tool_call>[', between: ', ', close: ']</tool_call>', mayBeEmpty: true };

/** Some templates print a tool with Python's `string` filter, which JavaScript's Jinja has only for text. */
const TOOL_FORMS = [toolDefinition, (tool: ToolSpec) => JSON.stringify(toolDefinition(tool))];

export const nativeCall = (name: string, input: unknown) => ({
  type: 'function',
  function: { name, arguments: input },
});

/** Renders a made-up conversation with a tool, a call and a result, and looks for each of them in the prompt. */
export function probe(source: string, fill: Fill): Abilities {
  function render(messages: Turn[], tools?: unknown[]): string {
    try {
      return fill({ messages, tools });
    } catch {
      return '';
    }
  }
  const turn = (role: string): Turn => ({ role, content: `(${role})` });
  const takesSystem = render([turn('system'), turn('user')]).includes('(system)');
  const opening = takesSystem ? [turn('system'), turn('user')] : [turn('user')];

  const tool = { name: 'probe', description: '(description)', input: { type: 'object', properties: {} } };
  const define = TOOL_FORMS.find((form) => render(opening, [form(tool)]).includes(tool.description));
  if (!define) return { takesSystem, calls: LIST };

  const tools = [define(tool)];
  const call = { ...turn('assistant'), tool_calls: [nativeCall(tool.name, { text: '(argument)' })] };
  const exchange = render([...opening, call, turn('tool')], tools);
  // Some templates have Hermes' tag with XML inside it.
  const calls =
    !/<function=|<arg_key>/.test(source) && [HERMES, GRANITE].find((syntax) => source.includes(tagOf(syntax)));
  if (!calls) return { takesSystem, calls: LIST };

  const showsResults = exchange.includes('(tool)');
  return {
    takesSystem,
    calls,
    tools: {
      define,
      explainsCalls: render(opening, tools).includes(tagOf(calls)),
      writesCalls: exchange.includes('(argument)'),
      resultRole: showsResults ? 'tool' : 'user',
      needsResultTags: !showsResults || (calls === HERMES && !exchange.includes('<tool_response>')),
    },
  };
}

import { Template } from '@huggingface/jinja';
import {
  type FilePart,
  fileAsText,
  type Message,
  type ModelRequest,
  MullError,
  type Part,
  type ResultPart,
  textOf,
} from '@mull/core';
import type { CallSyntax } from './grammar.js';
import { afterResultsPrompt, outputPrompt, resultPrompt, toolDefinition, toolsPrompt } from './prompts.js';

/** How one model's conversations are written out. */
export interface Chat {
  calls: CallSyntax;
  canThink: boolean;
  /** The prompt, in pieces to tokenise apart: it is cut inside every control token that the request spells. */
  render(request: ModelRequest, thinking: boolean): string[];
}

export interface Vocabulary {
  template: string;
  controlTokens: readonly string[];
  bos: string;
  eos: string;
}

interface Turn {
  role: string;
  content: string;
  tool_calls?: object[];
}

const HERMES: CallSyntax = { open: '<tool_call>\n', between: '\n</tool_call>\n<tool_call>\n', close: '\n</tool_call>' };
const LIST: CallSyntax = { open: '<tool_call>[', between: ', ', close: ']</tool_call>', mayBeEmpty: true };

/** A noncharacter, which Unicode sets aside for a program's own use. */
const CUT = '\ufdd0';

function fileText(file: FilePart, fromTool: boolean): string {
  try {
    return fileAsText(file, 'local()', fromTool);
  } catch (cause) {
    // Core would suggest an image instead.
    const what = `${file.name ?? 'a file'} (${file.mediaType})`;
    const message = `local() cannot read ${what}: send its text, or use a model that takes files.`;
    throw new MullError('bad_request', message, { cause });
  }
}

const plainText = (parts: readonly Part[], fromTool = false) =>
  textOf(parts.map((part) => (part.type === 'file' ? { type: 'text', text: fileText(part, fromTool) } : part)));

/** A result cannot close its own element, or open a call. */
const resultText = ({ content, isError }: ResultPart) =>
  `${isError ? 'Error: ' : ''}${plainText(content, true)}`.replace(/<(?=\/?tool_(call|response))/gi, '&lt;');

const resultsOf = ({ content }: Message) => content.filter((part) => part.type === 'result');
const callsOf = ({ content }: Message) => content.filter((part) => part.type === 'call');
const paragraphs = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join('\n\n');

function hermesTurns(message: Message): Turn[] {
  const turns: Turn[] = resultsOf(message).map((result) => ({ role: 'tool', content: resultText(result) }));
  const content = plainText(message.content);
  const calls = callsOf(message).map(({ name, input }) => ({ type: 'function', function: { name, arguments: input } }));
  if (turns.length && !content) return turns;
  return [...turns, { role: message.role, content, ...(calls.length > 0 && { tool_calls: calls }) }];
}

function listTurns(message: Message): Turn[] {
  const results = resultsOf(message).map((result) => resultPrompt(result.name, resultText(result)));
  const calls = callsOf(message).map(({ name, input }) => `{"name": "${name}", "arguments": ${JSON.stringify(input)}}`);
  const content = paragraphs(
    ...results,
    plainText(message.content) ||
      (results.length > 0 && afterResultsPrompt(resultsOf(message).some(({ isError }) => isError))),
    calls.length > 0 && LIST.open + calls.join(LIST.between) + LIST.close,
  );
  return [{ role: message.role, content }];
}

/** Many templates insist that roles alternate. */
function merged(turns: Turn[]): Turn[] {
  const kept: Turn[] = [];
  for (const turn of turns) {
    const last = kept.at(-1);
    if (last?.role === 'user' && turn.role === 'user') last.content = paragraphs(last.content, turn.content);
    else kept.push(turn);
  }
  return kept;
}

export function createChat({ template: source, controlTokens, bos, eos }: Vocabulary): Chat {
  const template = new Template(source);
  const hermes = source.includes('<tool_call>') && !/<function=|<arg_key>/.test(source);
  const canThink = source.includes('</think>');
  const spelled = controlTokens.map((token) => token.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|') || '(?!)';
  const controlStart = new RegExp(`(?=${spelled}).`, 'gsu');

  function defused(value: unknown): unknown {
    if (typeof value === 'string') return value.replace(controlStart, `$&${CUT}`);
    if (Array.isArray(value)) return value.map(defused);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map((entry) => entry.map(defused)));
  }

  const fill = (variables: object) =>
    template.render({ ...(defused(variables) as object), bos_token: bos, eos_token: eos, add_generation_prompt: true });

  function takesSystem(): boolean {
    try {
      return fill({ messages: ['system', 'user'].map((role) => ({ role, content: `(${role})` })) }).includes(
        '(system)',
      );
    } catch {
      return false;
    }
  }
  const systemRole = takesSystem() ? 'system' : 'user';

  return {
    calls: hermes ? HERMES : LIST,
    canThink,
    render({ instructions, messages, tools, output }, thinking) {
      const system = paragraphs(instructions, !hermes && tools.length > 0 && toolsPrompt(tools));
      const prompt = fill({
        messages: merged([
          ...(system ? [{ role: systemRole, content: system }] : []),
          ...messages.flatMap(hermes ? hermesTurns : listTurns),
          ...(output ? [{ role: 'user', content: outputPrompt(output) }] : []),
        ]),
        ...(hermes && tools.length > 0 && { tools: tools.map(toolDefinition) }),
        enable_thinking: thinking,
      });
      // Templates differ in whether they open the thinking block. Here it is open exactly when thinking is on.
      const open = prompt.trimEnd().endsWith('<think>');
      return (open === thinking ? prompt : prompt + (thinking ? '<think>\n' : '\n</think>\n\n')).split(CUT);
    },
  };
}

import { Template } from '@huggingface/jinja';
import type { ModelRequest } from '@mull/core';
import type { Vocabulary } from '../engine.js';
import type { CallSyntax } from '../grammar.js';
import { probe } from './probe.js';
import { callsPrompt, outputPrompt, thinkingPrompt, toolsPrompt } from './prompts.js';
import { type Defuse, merged, paragraphs, turnsOf } from './turns.js';

/** How one model's conversations are written out. */
export interface Chat {
  calls: CallSyntax;
  canThink(request: ModelRequest): boolean;
  /** After thinking, the model puts its answer in `<response>` tags. */
  wrapsAnswer: boolean;
  /** The prompt, in pieces to tokenise apart: it is cut inside every control token that the request spells. */
  render(request: ModelRequest, thinking: boolean): string[];
}

/** A noncharacter, which Unicode sets aside for a program's own use. */
const CUT = '\ufdd0';

export function createChat({ template: source, controlTokens, bos, eos }: Vocabulary): Chat {
  const template = new Template(source);
  const thinks = source.includes('</think>');
  const wrapsAnswer = thinks && source.includes('</response>');
  // SmolLM3's template obeys and deletes words such as `/think`, even in the middle of a path.
  const switches = source.match(/(?<=["'])\/\w+(?=["'])/g) ?? [];
  const spelled =
    [...controlTokens, ...switches].map((token) => token.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|') || '(?!)';
  const controlStart = new RegExp(`(?=${spelled}).`, 'gsu');

  function defused(value: unknown): unknown {
    if (typeof value === 'string') return value.replace(controlStart, `$&${CUT}`);
    if (Array.isArray(value)) return value.map(defused);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map((entry) => entry.map(defused)));
  }
  const defuse = defused as Defuse;

  const fill = (variables: object) =>
    template.render({ ...variables, bos_token: bos, eos_token: eos, add_generation_prompt: true });
  const abilities = probe(source, fill);
  const { takesSystem, calls, tools: native } = abilities;

  return {
    calls,
    // A template that drops calls marks a model that was not trained to think between them. Made to think after a
    // result, SmolLM3 and Granite start the task again and repeat the call.
    canThink: ({ messages }) =>
      thinks && (native?.writesCalls !== false || !messages.at(-1)?.content.some(({ type }) => type === 'result')),
    wrapsAnswer,
    render({ instructions, messages, tools, output }, thinking) {
      const system = paragraphs(
        defuse(instructions),
        tools.length > 0 && (native ? !native.explainsCalls && callsPrompt(calls) : toolsPrompt(defuse(tools))),
        thinking && wrapsAnswer && thinkingPrompt,
      );
      const prompt = fill({
        messages: merged([
          ...(system ? [{ role: takesSystem ? 'system' : 'user', content: system }] : []),
          ...messages.flatMap((message) => turnsOf(message, abilities, defuse)),
          ...(output ? [{ role: 'user', content: defuse(outputPrompt(output)) }] : []),
        ]),
        ...(native && tools.length > 0 && { tools: defuse(tools).map(native.define) }),
        enable_thinking: thinking,
      });
      // Templates differ in whether they open the thinking block. Here it is open exactly when thinking is on.
      const open = prompt.trimEnd().endsWith('<think>');
      return (open === thinking ? prompt : prompt + (thinking ? '<think>\n' : '\n</think>\n\n')).split(CUT);
    },
  };
}

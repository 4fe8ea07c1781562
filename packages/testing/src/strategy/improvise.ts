import type { ModelRequest, ToolSpec } from '@mull/core';
import type { ScriptedReply } from '../scripted-model.js';
import { sample } from './sample.js';

/**
 * `agreeable` uses a tool once, approves and answers. `stubborn` uses a tool once, never approves and never gives the
 * same answer twice. `restless` is stubborn, and calls a tool whenever it may. `rambling` writes only prose.
 */
export type Mood = 'agreeable' | 'stubborn' | 'restless' | 'rambling';

const ARGUMENT = 'improvised argument';

/** A plausible reply to any strategy's request. `mark` shows whose run the words belong to. */
export function improvise(request: ModelRequest, mood: Mood, mark: string, known: readonly ToolSpec[]): ScriptedReply {
  const { instructions = '', messages, tools, toolChoice, output } = request;
  if (mood === 'rambling') return `Well, that depends {on "a lot (${mark})`;
  const agreeable = mood === 'agreeable';
  const said = instructions + JSON.stringify(messages);
  const called = said.includes(ARGUMENT) || messages.some(({ content }) => content.some(({ type }) => type === 'call'));
  const eager = mood === 'restless' || !called;
  const callOf = ({ name, input }: ToolSpec) => ({ name, input: sample(input, `${ARGUMENT} ${said.length}`, true) });

  if (toolChoice !== 'none' && (eager || toolChoice !== 'auto')) {
    // A tool that the strategy added itself, such as one to stop with, is the way out of a forced choice.
    const wanted = (tool: ToolSpec) =>
      typeof toolChoice === 'object'
        ? tool.name === toolChoice.name
        : known.some(({ name }) => name === tool.name) === eager;
    const tool = tools.find(wanted) ?? tools[0];
    if (tool) return { calls: [callOf(tool)] };
  }
  if (output) return JSON.stringify(sample(output, `Improvised ${mark} ${said.length}`, agreeable));
  const described = tools.length
    ? undefined
    : known.find(({ name }) => instructions.includes(name) || said.includes(`${name}(`));
  if (!described || !eager) return `An improvised reply (${mark}). The answer is ${agreeable ? 42 : said.length}.`;
  const { name, input } = callOf(described);
  return `I will use a tool.\n<tool_call>${JSON.stringify({ name, arguments: input })}</tool_call>`;
}

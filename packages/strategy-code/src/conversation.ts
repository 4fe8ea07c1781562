import { type ContentPart, type Message, type StrategyContext, textOf } from '@mull/core';
import { withLines } from '@mull/core/strategy';
import { asked, EXAMPLES, turn } from './examples.js';
import type { CodePrompts } from './prompts.js';
import { askForType } from './result.js';

/** A task that is no longer than this is said again after the notes. */
const SHORT_TASK_CHARS = 400;

interface State {
  task: ContentPart[];
  declarations: string;
  /** The programs that printed, and what they printed. */
  looks: readonly Message[];
  notes: readonly string[];
}

/** What the model is sent when it is asked for a program. */
export function conversation(
  { task, declarations, looks, notes }: State,
  { act, compute, writeToAct, writeToCompute, notes: heading }: CodePrompts,
  { instructions, history, output }: StrategyContext,
): { instructions: string; messages: Message[] } {
  const own = declarations ? act.replace('{tools}', () => declarations) : compute;
  const told = notes.length ? [heading, ...notes].join('\n- ') : '';
  const user = (content: ContentPart[], ...lines: string[]): Message => ({
    role: 'user',
    content: withLines(content, [...askForType(output), ...lines].filter(Boolean)),
  });
  const write = declarations ? writeToAct : writeToCompute;
  const since = [...looks, ...(looks.length && told ? [turn('user', told)] : [])];
  const send = (...messages: Message[]) => ({
    instructions: [instructions, own].filter(Boolean).join('\n\n'),
    messages,
  });
  if (!declarations || act.includes('{tools}'))
    return send(...history, user(task, looks.length ? '' : told, write), ...since);

  const text = textOf(task);
  const [first, ...rest] = task;
  const [opening, others] = first?.type === 'text' ? [first.text, rest] : ['', task];
  const content: ContentPart[] = [{ type: 'text', text: asked(opening, declarations) }, ...others];
  // After worked examples, a small model passes over notes that follow the task. It heeds a turn of their own.
  const again = `${told}\n\nNow write the program for the task${text.length > SHORT_TASK_CHARS ? '.' : `: ${text}`}`;
  const retry = told && !looks.length ? [turn('assistant', 'What do the functions give?'), turn('user', again)] : [];
  return send(...EXAMPLES, ...history, user(content, write), ...since, ...retry);
}

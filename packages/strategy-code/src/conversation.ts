import { type ContentPart, type Message, type StrategyContext, textOf } from '@mull/core';
import { mayWrite, withLines } from '@mull/core/strategy';
import { dateIn } from './clock.js';
import { ACTING, asked, END_OF_EXAMPLES, functions, READING, turn, wrote } from './examples.js';
import type { CodePrompts } from './prompts.js';
import { askForType } from './result.js';

/** A task that is no longer than this is said again after the notes. */
const SHORT_TASK_CHARS = 400;

interface State {
  task: ContentPart[];
  declarations: string;
  /** The programs that printed or acted, and what came of them. */
  looks: readonly Message[];
  notes: readonly string[];
}

/** What the model is sent when it is asked for a program. */
export function conversation(
  { task, declarations, looks, notes }: State,
  { act, compute, writeToAct, writeToCompute, notes: heading }: CodePrompts,
  { instructions, history, output, tools, examples }: StrategyContext,
): { instructions: string; messages: Message[] } {
  const own = declarations ? act.replace('{tools}', () => declarations) : compute;
  const told = notes.length ? [heading, ...notes].join('\n- ') : '';
  const user = (content: ContentPart[], ...lines: string[]): Message => ({
    role: 'user',
    content: withLines(content, [...askForType(output), ...lines].filter(Boolean)),
  });
  const solved = (word: (input: string, at: number) => string) =>
    examples
      .filter(({ program }) => program)
      .flatMap(({ input, program = '' }, at) => [turn('user', word(input, at)), wrote(program)]);
  const write = declarations ? writeToAct : writeToCompute;
  const since = [...looks, ...(looks.length && told ? [turn('user', told)] : [])];
  const send = (...messages: Message[]) => ({
    instructions: [instructions, own].filter(Boolean).join('\n\n'),
    messages,
  });
  if (!declarations || act.includes('{tools}')) {
    return send(...solved((input) => input), ...history, user(task, looks.length ? '' : told, write), ...since);
  }

  // The date is said again, or a small model takes the one in the worked examples.
  const facts = [functions(declarations), dateIn(instructions)];
  const users = solved((input, at) => asked(input, ...(at ? [] : facts)));
  const text = textOf(task);
  const [first, ...rest] = task;
  const [opening, others] = first?.type === 'text' ? [first.text, rest] : ['', task];
  const content: ContentPart[] = [{ type: 'text', text: asked(opening, ...(users.length ? [] : facts)) }, ...others];
  // After worked examples, a small model passes over notes that follow the task. It heeds a turn of their own.
  const again = `${told}\n\nNow write the program for the task${text.length > SHORT_TASK_CHARS ? '.' : `: ${text}`}`;
  const retry = told && !looks.length ? [turn('assistant', 'What do the functions give?'), turn('user', again)] : [];
  const stock = tools.some(mayWrite) ? ACTING : READING;
  return send(...stock, ...users, ...END_OF_EXAMPLES, ...history, user(content, write), ...since, ...retry);
}

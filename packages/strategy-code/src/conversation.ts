import type { ContentPart, Message, StrategyContext } from '@mull/core';
import { mayWrite, withLines } from '@mull/core/strategy';
import { dateIn } from './clock.js';
import { ACTING, asked, END_OF_EXAMPLES, functions, READING, turn, wrote } from './examples.js';
import type { CodePrompts } from './prompts.js';
import { askForType } from './result.js';

interface State {
  task: ContentPart[];
  declarations: string;
  /** The programs that printed or acted, and what came of them. */
  looks: readonly Message[];
  notes: readonly string[];
}

/** A model copies the calls in an example, even those of tools that this run does not have. */
const canRun = (program: string, declarations: string) =>
  [...program.matchAll(/\bawait ([\w$]+\()/g)].every(
    ([, call]) => `\n${declarations}`.includes(`\n${call}`) || program.includes(`function ${call}`),
  );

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
      .filter(({ program }) => program && canRun(program, declarations))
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
  const [first, ...rest] = task;
  const [opening, others] = first?.type === 'text' ? [first.text, rest] : ['', task];
  // Notes come before the task, so that a retry ends as the examples do and the model keeps to their form.
  const text = asked(opening, ...(users.length ? [] : facts), looks.length ? '' : told);
  const stock = tools.some(mayWrite) ? ACTING : READING;
  return send(
    ...stock,
    ...users,
    ...END_OF_EXAMPLES,
    ...history,
    user([{ type: 'text', text }, ...others], write),
    ...since,
  );
}

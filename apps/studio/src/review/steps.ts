import { readArguments } from '../run/arguments';
import type { Asked } from '../run/use-asked';
import { stepsUsedBy } from './groups';

/** What the reviewer has made of a step so far. `text` is its edited arguments. */
export interface Choice {
  dropped?: boolean;
  text?: string;
}

/** A step with the `input` that it was given, or will be. */
export interface Step extends Asked {
  choice: Choice;
  /** Its arguments as they were planned. */
  planned: Asked['input'];
  /** Why its edit cannot be used. */
  problem?: string;
  /** A step that is left out, and whose result this one uses. The runtime then leaves it out too. */
  needs?: number;
}

export function withChoices(steps: readonly Asked[], choices: Record<string, Choice | undefined>): Step[] {
  const leftOut = new Set<number | undefined>();
  return steps.map((asked) => {
    // Until a step has begun, the server has no record of its edit.
    const choice = (/^(waiting|checking|queued)$/.test(asked.state) && choices[asked.id]) || {};
    const { edit = asked.edit, problem } = readEdit(choice.text, asked);
    const input = edit ?? asked.input;
    const needs = leftOut.size ? stepsUsedBy(input).find((step) => leftOut.has(step)) : undefined;
    if (choice.dropped || needs || asked.state === 'denied') leftOut.add(asked.step);
    return { ...asked, planned: asked.input, input, edit, choice, problem, needs };
  });
}

function readEdit(text: string | undefined, { input }: Asked): Pick<Step, 'edit' | 'problem'> {
  if (text === undefined) return {};
  try {
    const edit = readArguments(text);
    return JSON.stringify(edit) === JSON.stringify(input) ? {} : { edit };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

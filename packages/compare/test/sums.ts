import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineStrategy, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { onTestFinished } from 'vitest';

export const sums = (count) =>
  Array.from({ length: count }, (_, at) => ({ input: `Double ${at + 1}`, expected: 2 * (at + 1) }));

/** Right about even numbers, and about any once it is told to check. `first` may reply in its place. */
export const doubler = (first = (_text, _index) => undefined) =>
  scriptedModel(async ({ messages }, index) => {
    const text = textOf(messages.at(-1).content);
    const number = Number(/\d+/.exec(text)[0]);
    const right = number % 2 === 0 || text.startsWith('Check');
    const usage = { inputTokens: 90, outputTokens: 10 };
    return (await first(text, index)) ?? { text: `It is ${right ? 2 * number : 0}.`, usage };
  });

export const careful = defineStrategy({
  name: 'careful',
  async reason(task, context) {
    await context.model(textOf(task));
    return (await context.model(`Check: ${textOf(task)}`)).text;
  },
});

/** A path that lasts until the test ends. */
export function scratch(name, content = undefined) {
  const dir = mkdtempSync(join(tmpdir(), 'mull-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  if (content !== undefined) writeFileSync(join(dir, name), content);
  return join(dir, name);
}

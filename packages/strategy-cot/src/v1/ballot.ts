import type { JsonObject, JsonSchema, Reply } from '@mull/core';
import { askForShape, closedObject, jsonReader } from '@mull/core/strategy';

// How a run in journal format 1 asked for a sample, and read it.

/** The schema of a sample, and the line that asks for it. With `output`, its answer is of that shape. */
export function ballotForm(output: JsonSchema | undefined, explained: boolean): { shape: JsonSchema; line: string } {
  // References are from the root, which the caller's schema no longer is.
  const moved = JSON.stringify(output ?? { type: 'string' }).replace(/"\$ref":"#(?!\/\$defs)/g, '$&/properties/answer');
  const { $defs, $schema, ...answer } = JSON.parse(moved);
  const shape = { ...closedObject(explained ? { explanation: { type: 'string' }, answer } : { answer }), $defs };
  const line = output
    ? askForShape(shape).join()
    : `Reply with JSON alone: {${explained ? '"explanation": a few sentences, ' : ''}"answer": string}`;
  return { shape, line };
}

export function readSample(reply: Reply, typed: boolean) {
  const json = jsonReader(1)(reply.text);
  const { answer, explanation } = (json ?? {}) as JsonObject;
  if (answer !== undefined) return { value: answer, explanation };
  if (reply.truncated || (!typed && /^(```\w*\s*)?\{/.test(reply.text))) return {};
  return { value: typed ? json : lastAnswer(reply.text), explanation: reply.text };
}

function lastAnswer(text: string): string {
  const boxed = [...text.matchAll(/\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}/g)].at(-1);
  const labelled = [...text.matchAll(/\banswer(?: is\b:?|\*{0,2}:)(?:\*\*(?=\s))?\s*(.+)/gi)].at(-1);
  return (boxed ?? labelled)?.[1] ?? text;
}

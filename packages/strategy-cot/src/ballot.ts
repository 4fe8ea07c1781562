import { type Json, type JsonObject, type JsonSchema, MullError, type Reply, readJson } from '@mull/core';
import type { Settings } from './options.js';
import { closedObject, section } from './prompts.js';

/** What one sample says. */
export interface Ballot {
  answer: string;
  /** Equal for answers that vote together. */
  key: string;
  explanation: string;
}

/** The schema of a sample, and the line that asks for it. With `output`, its answer is of that shape. */
export function ballotForm(output: JsonSchema | undefined, explained: boolean): { shape: JsonSchema; line: string } {
  // References are from the root, which the caller's schema no longer is.
  const moved = JSON.stringify(output ?? { type: 'string' }).replace(/"\$ref":"#(?!\/\$defs)/g, '$&/properties/answer');
  const { $defs, $schema, ...answer } = JSON.parse(moved);
  const shape = { ...closedObject(explained ? { explanation: { type: 'string' }, answer } : { answer }), $defs };
  const line = output
    ? section('Reply with JSON alone, matching this schema', shape)
    : `Reply with JSON alone: {${explained ? '"explanation": a few sentences, ' : ''}"answer": string}`;
  return { shape, line };
}

/** Nothing, when the reply was cut off or holds no answer. */
export function readBallot(reply: Reply, typed: boolean, normalize: Settings['normalize']): Ballot | undefined {
  const json = readJson(reply.text);
  const { answer: given, explanation } = (json ?? {}) as JsonObject;
  if (given === undefined && (reply.truncated || (!typed && /^(```\w*\s*)?\{/.test(reply.text)))) return undefined;
  const value = given !== undefined ? given : typed ? json : lastAnswer(reply.text);
  if (value === undefined || value === null) return undefined;
  const keyOf = (text: string) => {
    const key = normalize(text);
    if (typeof key === 'string') return key;
    throw new MullError('bad_config', `chainOfThought: normalize returned ${key}, but must return a string.`);
  };
  const whole = typeof value === 'object';
  const answer = whole ? JSON.stringify(value) : `${value}`.trim();
  const key = whole ? JSON.stringify(canonical(value, keyOf)) : answer && keyOf(answer);
  const said = given === undefined ? reply.text : explanation;
  return key ? { answer, key, explanation: typeof said === 'string' ? said : '' } : undefined;
}

/** For a model that ignores the form: what it last boxed or called the answer, or else all that it said. */
function lastAnswer(text: string): string {
  const boxed = [...text.matchAll(/\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}/g)].at(-1);
  const labelled = [...text.matchAll(/\banswer(?: is\b:?|\*{0,2}:)(?:\*\*(?=\s))?\s*(.+)/gi)].at(-1);
  return (boxed ?? labelled)?.[1] ?? text;
}

function canonical(value: Json | undefined, keyOf: (text: string) => string): unknown {
  if (typeof value === 'string') return keyOf(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => canonical(item, keyOf));
  const names = Object.keys(value).sort();
  return Object.fromEntries(names.map((name) => [name, canonical(value[name], keyOf)]));
}

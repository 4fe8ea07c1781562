import { type Json, type JsonObject, type JsonSchema, MullError, type Reply, readJson } from '@mull/core';
import { markedAnswer, readAnswer, section } from '@mull/core/strategy';

/** What one sample says. */
export interface Ballot {
  answer: string;
  /** Equal for answers that vote together. */
  key: string;
  explanation: string;
}

interface Sample {
  value?: Json;
  explanation?: Json;
}

/** The line that asks for the answer at the end. No schema is enforced, as a model reasons worse inside JSON. */
export const ballotForm = (output: JsonSchema | undefined): { line: string; shape?: JsonSchema } => ({
  line: output
    ? section('End with "Answer: " and JSON that matches this schema', output)
    : 'End with "Answer: " and the bare answer.',
});

export function readSample({ text, truncated }: Reply, typed: boolean): Sample {
  if (truncated) return {};
  // A user's own prompt may ask for `{ explanation, answer }`.
  const json = /^(```\w*\s*)?\{/.test(text) ? ((readJson(text) ?? {}) as JsonObject) : undefined;
  if (json && (!typed || Object.keys(json).sort().join() === 'answer,explanation')) {
    return { value: json.answer, explanation: json.explanation };
  }
  if (!typed) return { value: markedAnswer(text) ?? readAnswer(text) ?? text, explanation: text };
  const ending = text.slice(Math.max(0, text.search(/^\W*answer\W*:/im)));
  return { value: readJson(ending), explanation: text };
}

/** Nothing, when the sample holds no answer. */
export function toBallot({ value, explanation }: Sample, normalize: (answer: string) => string): Ballot | undefined {
  if (value === undefined || value === null) return undefined;
  const keyOf = (text: string) => {
    const key = normalize(text);
    if (typeof key === 'string') return key;
    throw new MullError('bad_config', `chainOfThought: normalize returned ${key}, but must return a string.`);
  };
  const whole = typeof value === 'object';
  const answer = whole ? JSON.stringify(value) : `${value}`.trim();
  const key = whole ? JSON.stringify(canonical(value, keyOf)) : answer && keyOf(answer);
  return key ? { answer, key, explanation: typeof explanation === 'string' ? explanation : '' } : undefined;
}

function canonical(value: Json | undefined, keyOf: (text: string) => string): unknown {
  if (typeof value === 'string') return keyOf(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => canonical(item, keyOf));
  const names = Object.keys(value).sort();
  return Object.fromEntries(names.map((name) => [name, canonical(value[name], keyOf)]));
}

import type { Json, JsonSchema } from '@mull/core';
import { validate } from '@mull/core/strategy';
import { typeOf } from './signatures.js';

/** The runtime asks for any shape but an object as `{ value }`. A program may return it bare. */
const isWrapper = ({ properties = {} }: JsonSchema) => Object.keys(properties as object).join() === 'value';

export const askForType = (output: JsonSchema | undefined): string[] =>
  output ? [`The program must return a value of this type: ${typeOf(output)}`] : [];

/** The answer that a returned value makes, or a note on why it makes none. */
export async function toAnswer(
  json: string,
  output: JsonSchema | undefined,
): Promise<{ answer?: string; note?: string }> {
  const value: Json = JSON.parse(json);
  if (output) {
    const { problem } = await validate(output, value);
    if (problem === undefined) return { answer: json };
    if (isWrapper(output) && !(await validate(output, { value })).problem) return { answer: `{"value":${json}}` };
    return { note: `An earlier program returned a value of the wrong type (${problem}).` };
  }
  // Past fifteen digits, a fraction shows only the error of binary arithmetic.
  if (typeof value === 'number')
    return { answer: `${Number.isInteger(value) ? value : Number(value.toPrecision(15))}` };
  const answer = typeof value === 'string' ? value.trim() : json;
  if (answer && value !== null && !answer.includes('[object ')) return { answer };
  return { note: `An earlier program returned ${json.slice(0, 80)}, which is no answer.` };
}

import type { Json, JsonSchema, Reply } from '@mull/core';
import { closedObject, section } from '@mull/core/strategy';
import { progress } from './prompts.js';
import type { Proposal } from './tree.js';

/** Sends the task, then these lines, and asks for JSON of this shape. The reply comes with any JSON that it holds. */
export type Ask = (lines: string[], output: JsonSchema) => Promise<Reply & { json: Json | undefined }>;

const OPTION = closedObject({ text: { type: 'string' }, final: { type: 'boolean' } });
const RATING = { type: 'integer', enum: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10] };

const field = (value: Json | undefined, name: string) => (value as Record<string, Json> | null | undefined)?.[name];

/**
 * One request lists all of a state's options, so that they differ at any temperature. Unless the list is bounded in
 * the schema, a small model may add to it until the reply is cut off.
 */
export async function askForThoughts(ask: Ask, prompt: string, path: string[], most: number): Promise<Proposal[]> {
  const count = most === Infinity ? '' : `Give ${most} options if there are that many. `;
  const form = `${count}Reply with JSON alone: {"options": [{"text": string, "final": boolean}]}`;
  const shape = closedObject({
    options: { type: 'array', items: OPTION, ...(most !== Infinity && { maxItems: most }) },
  });
  const { text, json, truncated } = await ask([...progress(path), prompt, form], shape);
  const listed = Array.isArray(json) ? json : field(json, 'options');
  const options = Array.isArray(listed) ? listed : truncated || /^(```\w*\s*)?[[{]/.test(text) ? [] : listItems(text);
  return options.flatMap(toProposal).slice(0, most);
}

/** A model that ignores the form tends to write a list, or else one thought. */
const listItems = (text: string): string[] => text.match(/(?<=^ {0,3}(?:\d{1,3}[.)]|[-*•]) ).+/gm) ?? [text];

function toProposal(option: Json): Proposal[] {
  const text = typeof option === 'string' ? option : field(option, 'text');
  const thought = typeof text === 'string' || typeof text === 'number' ? `${text}`.trim() : '';
  return thought ? [{ thought, final: `${field(option, 'final')}` === 'true' }] : [];
}

/** A score from 0 to 1 for each thought, or `undefined` where none can be read. */
export async function askForScores(ask: Ask, prompt: string, path: string[], thoughts: string[]) {
  // Named fields, because every provider can require those, and not all can fix an array's length.
  const names = thoughts.map((_, at) => `option${at + 1}`);
  const options = Object.fromEntries(names.map((name, at) => [name, thoughts[at]]));
  const form = `Reply with JSON alone: {${names.map((name) => `"${name}": rating`).join(', ')}}`;
  const shape = closedObject(Object.fromEntries(names.map((name) => [name, RATING])));
  const { text, json } = await ask([...progress(path), section('Options', options), prompt, form], shape);
  const ratings = json ?? (names.length === 1 ? [text] : undefined);
  return names.map((name, at) => toScore(Array.isArray(ratings) ? ratings[at] : field(ratings, name)));
}

function toScore(rating: Json | undefined): number | undefined {
  const value = Number(/^(\d+(?:\.\d+)?)(?: ?\/ ?10)?$/.exec(`${rating}`)?.[1]);
  return value <= 10 ? value / 10 : undefined;
}

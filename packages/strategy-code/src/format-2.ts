// A run in journal format 2 must be asked in the same words, or it could not replay.
import type { Json } from '@mull/core';
import { COMPUTE_EXAMPLES } from './prompts.js';
import type { Made, Runner } from './run-program.js';
import { brief, isRecord, mentions } from './values.js';

const MAX_FIELDS = 24;
const MAX_DEPTH = 4;

export const PROMPTS_IN_FORMAT_2 = {
  compute: `Solve the task with a short JavaScript program in a \`\`\`js fence. It will be run, and the one value that it returns is your answer. Leave all arithmetic, counting and sorting to the program. Never copy out a long list: read it from the variable task, which holds the task's text.

${COMPUTE_EXAMPLES.join('\n\n')}`,
  act: `Solve the task with a short JavaScript program in a \`\`\`js fence. It will be run, and what it returns is your answer. Only if you must see a value first, print it with console.log instead.

Example, with other functions. How heavy is the load of the truck Bertha?
\`\`\`js
const truck = await find_truck("Bertha");
const crateIds = await list_crates(truck.id);
let total = 0;
for (const crateId of crateIds) {
  const crate = await get_crate(crateId);
  for (const { part_id, count } of crate.parts) {
    const part = await get_part(part_id);
    total += count * part.weight;
  }
}
return total;
\`\`\`

These functions are already defined. Get all data from them, read only the fields that they give, and never guess an id or a value:
{tools}`,
  writeToAct: 'Reply with the program alone.',
};

export const namesInBraces = (description = '', field: string) => mentions(/\{.*\}/s.exec(description)?.[0], field);

/** Its model was told the type of what each tool returned, and no value. */
export function shapeNotes(made: readonly Made[], { bindings }: Runner): [string, string][] {
  return bindings.flatMap(({ name, identifier }): [string, string][] => {
    const values = made.filter((call) => call.name === name && call.error === undefined).map(({ value }) => value);
    return values.length ? [[name, `${identifier} returns ${shapeOf(values)}.`]] : [];
  });
}

/** The type that these values share. It holds none of their text but the names of fields. */
function shapeOf(values: readonly (Json | undefined)[], depth = 0): string {
  const records = values.filter(isRecord);
  const arrays = values.filter((value) => Array.isArray(value));
  if (depth > MAX_DEPTH || !values.length) return 'any';
  if (arrays.length) return `Array<${shapeOf(arrays.flat().slice(0, 100), depth + 1)}>`;
  if (!records.length) return [...new Set(values.map(scalarType))].join(' | ');
  const fields = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_FIELDS).map((key) => {
    const held = records.filter((record) => Object.hasOwn(record, key)).map((record) => record[key]);
    const name = /^[\w$]+$/.test(key) ? key : JSON.stringify(brief(key, 40));
    return `${name}${held.length < records.length ? '?' : ''}: ${shapeOf(held, depth + 1)}`;
  });
  return `{ ${fields.join(', ')} }`;
}

function scalarType(value: Json | undefined): string {
  if (typeof value === 'string' && /^\s*[[{]"?[\s\S]*[\]}]\s*$/.test(value))
    return 'string (JSON text, for JSON.parse)';
  return value === null ? 'null' : typeof value;
}

import type { JsonObject } from '@mull/core';
import { tokenizer } from 'acorn';
import type { Setting } from '../diagnose.js';
import type { Made } from '../run-program.js';
import { isNothing, recordsIn } from '../values.js';

/** What a dry run shows of a program's writes. */
export interface Plan extends Setting {
  made: readonly Made[];
  writes: Made[];
  /** Those that found something, each with its records and the ones among them that a write names by id. */
  reads: (Made & { records: JsonObject[]; changed: JsonObject[] })[];
  /** The source without its comments, where a model often lists a condition that it then leaves out. */
  code: string;
}

const ID = /(^id|_id|Id)$/;

const idsIn = (row: JsonObject) => Object.entries(row).flatMap(([key, value]) => (ID.test(key) ? [`${value}`] : []));

function withoutComments(source: string): string {
  let [code, end] = ['', 0];
  for (const token of tokenizer(source, { ecmaVersion: 'latest' })) {
    code += source.slice(end, token.start).replace(/\S/g, '') + source.slice(token.start, token.end);
    end = token.end;
  }
  return code;
}

export function planOf(made: readonly Made[], setting: Setting): Plan {
  const writes = made.filter(({ held }) => held);
  const ids = new Set(writes.flatMap(({ input }) => idsIn(input)));
  const reads = made
    .filter(({ writes, value }) => !writes && !isNothing(value))
    .map((call) => {
      const records = recordsIn(call.value);
      return { ...call, records, changed: records.filter((record) => idsIn(record).some((id) => ids.has(id))) };
    });
  return { ...setting, made, writes, reads, code: withoutComments(setting.source) };
}

/** The part of a task that says what to change, without any text that it dictates or a topic that it names. */
export const selecting = (task: string) =>
  task
    .replace(/(?<=\s)['"“].*['"”]/s, '')
    .replace(/\b(about|regarding|say(ing)?|tell(ing)?|ask(ing)?|called|named|titled|because|note that)\b[^.?!]*/gi, '');

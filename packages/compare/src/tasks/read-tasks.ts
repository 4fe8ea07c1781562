import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { checkOptions } from '@mull/core';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { ComparisonTask } from '../comparison.js';
import { asText, badConfig, quoted } from '../messages.js';
import type { Columns } from './columns.js';
import { csvRows } from './csv-rows.js';
import { jsonRows } from './json-rows.js';
import { checkUnshown, isTotal, taskOf } from './task-of-row.js';

const MOST_MB = 50;
const MOST_TASKS = 100_000;
const ENCODINGS = ['utf-8', 'utf-16', 'windows-1252'];
/** A thousand and more, or one and a bit, depending on where the file was saved. */
const AMBIGUOUS = /^[-−+\p{Sc}\s(]*[1-9]\d{0,2}[.,]\d{3}[\p{Sc}\s%)]*$/u;
const DECIMAL_COMMA = /^[-−+\p{Sc}\s(]*\d[\d.\s]*,(\d{1,2}|\d{4,})[\p{Sc}\s%)]{0,4}$/u;

export interface ReadTasksOptions extends Columns {
  /** Settles an expected answer such as `1,234`, where the file leaves it in doubt. */
  decimal?: '.' | ',';
  /** Reads only this many tasks, from the top. */
  limit?: number;
  /** Told of a row that was left out, and of text that the model will not be shown. Default: `process.emitWarning`. */
  onWarning?(message: string): void;
}

/** Reads JSON Lines, a JSON array, or CSV as spreadsheets save it. */
export async function readTasks(file: string, options: ReadTasksOptions = {}): Promise<ComparisonTask[]> {
  const bytes = await buffer(createReadStream(file, { end: MOST_MB * 1e6 })).catch((error: Error) => {
    throw badConfig(`${file} cannot be read (${error.message}): check the path.`);
  });
  return parseTasks(bytes, file, options);
}

/** The same for a file's bytes, such as an upload. Its name is for messages. */
export function parseTasks(bytes: Uint8Array, file: string, options: ReadTasksOptions = {}): ComparisonTask[] {
  checkOptions('readTasks', options, {
    input: 'string',
    expected: 'string',
    decimal: ['.', ','],
    limit: 'count',
    onWarning: 'function',
  });
  const { limit = Infinity, onWarning: warn = process.emitWarning } = options;
  if (bytes.length > MOST_MB * 1e6) throw badConfig(`${file} is over ${MOST_MB} MB: take a sample of it.`);
  const text = unfenced(decode(Buffer.from(bytes)).replace(/\r\n?/g, '\n'));
  if (!text.trim()) throw badConfig(`${file} is empty: add some tasks.`);
  const { rows, delimiter = '' } =
    /\.(jsonl?|ndjson)$/i.test(file) || /^\s*(\[\s*)?\{/.test(text)
      ? { rows: jsonRows(text, file, MOST_TASKS + 1) }
      : csvRows(text, file, options, MOST_TASKS);
  if (Math.min(rows.length, limit) > MOST_TASKS) {
    throw badConfig(`${file} has over ${MOST_TASKS.toLocaleString('en')} tasks: take some with --limit.`);
  }

  const read = rows
    .map((row) => ({ where: row.where, task: taskOf(row, options) }))
    .filter(({ where, task }) => {
      const total = !!delimiter && isTotal(task);
      if (total) warn(`${where} is left out, as ${quoted(task.input)} sums up other rows.`);
      return !total;
    });
  if (!read.length) throw badConfig(`${file} holds no tasks: add some.`);
  if (!options.input) checkUnshown(rows, file, warn);
  const inDoubt = delimiter === ';' || read.some(({ task }) => DECIMAL_COMMA.test(asText(task.expected)));
  return read.slice(0, limit).map(({ where, task }) => {
    const { expected } = task;
    if (typeof expected !== 'string' || !AMBIGUOUS.test(expected)) return task;
    if (options.decimal === ',') return { ...task, expected: expected.replace('.', '').replace(',', '.') };
    if (options.decimal || !inDoubt) return task;
    const fix = 'name the decimal mark with --decimal , or --decimal .';
    throw badConfig(`${where}: ${quoted(expected)} may be a whole number or a decimal, so ${fix}`);
  });
}

/** What is copied from a chat comes in a code fence. Its lines are blanked, so that the others keep their numbers. */
const unfenced = (text: string) => /^```\w*(\n.*\n)```$/s.exec(text.trimEnd())?.[1] ?? text;

const decode = (bytes: Buffer) =>
  iconv.decode(
    bytes,
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8',
  );

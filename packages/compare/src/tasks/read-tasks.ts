import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { checkOptions } from '@mull/core';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { ComparisonTask } from '../comparison.js';
import { asText, badConfig, quoted } from '../messages.js';
import { type Columns, columnOf, type Row } from './columns.js';
import { csvRows } from './csv-rows.js';
import { jsonRows } from './json-rows.js';

const MOST_MB = 50;
const ENCODINGS = { includeEncodings: ['ascii', 'utf-8', 'utf-16', 'windows-1252'], preferSuperset: false };
/** A thousand and more, or one and a bit, depending on where the file was saved. */
const AMBIGUOUS = /^[-−+\p{Sc}\s(]*[1-9]\d{0,2}[.,]\d{3}[\p{Sc}\s%)]*$/u;
const DECIMAL_COMMA = /^[-−+\p{Sc}\s(]*\d[\d.\s]*,(\d{1,2}|\d{4,})[\p{Sc}\s%)]{0,4}$/u;
const SHEET_ERROR = /^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!)$/;

export interface ReadTasksOptions extends Columns {
  /** Settles an expected answer such as `1,234`, where the file leaves it in doubt. */
  decimal?: '.' | ',';
  /** Told when the file is not Unicode, so that its encoding is a guess. Default: `process.emitWarning`. */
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
    onWarning: 'function',
  });
  const text = unfenced(decode(Buffer.from(bytes), file, options.onWarning).replace(/\r\n?/g, '\n'));
  if (!text.trim()) throw badConfig(`${file} is empty: add some tasks.`);
  const { rows, delimiter = '' } =
    /\.(jsonl?|ndjson)$/i.test(file) || /^\s*(\[\s*)?\{/.test(text)
      ? { rows: jsonRows(text, file) }
      : csvRows(text, file, options);
  if (!rows.length) throw badConfig(`${file} holds no tasks: add some.`);

  const read = rows.map((row) => ({ where: row.where, task: taskOf(row, options) }));
  const inDoubt = delimiter === ';' || read.some(({ task }) => DECIMAL_COMMA.test(asText(task.expected)));
  return read.map(({ where, task }) => {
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

function decode(bytes: Buffer, file: string, warn: (message: string) => void = process.emitWarning): string {
  if (bytes.length > MOST_MB * 1e6) throw badConfig(`${file} is over ${MOST_MB} MB: take a sample of it.`);
  const { encoding } = chardet.detect(bytes, { ...ENCODINGS, maxBytes: bytes.length + 1 });
  const fix = 'save it as UTF-8 ("CSV UTF-8" in a spreadsheet)';
  // Text with many control characters, such as a log in colour, is given no encoding.
  const text = iconv.decode(bytes, encoding ?? 'utf-8');
  if (!encoding && /[\0\ufffd]/.test(text)) throw badConfig(`${file} is not text: ${fix}.`);
  if (encoding?.startsWith('Windows'))
    warn(`${file} is not Unicode, and was read as ${encoding}: if letters are wrong, ${fix}.`);
  return text;
}

function taskOf(row: Row, columns: Columns): ComparisonTask {
  const keys = (['id', 'input', 'expected'] as const).map((role) => columnOf(role, row, columns));
  const [id, input, expected] = keys.map((key) => (key === undefined ? undefined : row.cells[key]));
  if (typeof input !== 'string' || !input.trim()) {
    throw badConfig(
      `${row.where} has no text under "${keys[1]}": write the question, or remove a row that is no task, such as a total.`,
    );
  }
  if (SHEET_ERROR.test(asText(expected))) {
    throw badConfig(`${row.where} expects ${quoted(expected)}, which is a spreadsheet's error: mend the formula.`);
  }
  const others = Object.entries(row.cells).filter(([key]) => !keys.includes(key));
  return {
    ...(asText(id ?? '') && { id: asText(id) }),
    input: input.trim(),
    expected,
    ...(others.length > 0 && { fields: Object.fromEntries(others) }),
  };
}

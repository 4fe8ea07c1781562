import { readJson } from '@mull/core';
import type { ComparisonTask } from '../comparison.js';
import { isRecord } from '../expected.js';
import { asText, badConfig, quoted } from '../messages.js';
import { readNumber } from '../numbers.js';
import { type Columns, columnOf, inputColumns, plain, type Row } from './columns.js';

const SHEET_ERROR = /^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!)$/;
const TOTAL = /^((grand|sub)?total[es]?|sum|average|mean|count|summe|gesamt(summe|ergebnis)?|somme|totaal|合計|合计)$/;
/** Where data sets keep the facts that a question is about. */
const PART_OF_QUESTION =
  /^(body|contexts?|passages?|story|table|documents?|article|paragraphs?|premise|facts|instruction|text)$/;
/** Prose that is rightly kept from the model. */
const ABOUT_THE_ANSWER = /solution|rationale|explanation|reasoning|note|comment|answer|expected|output|response|rubric/;
const PROSE = /^\s*(\S+\s+){5}/;
const SAMPLE_ROWS = 200;

export function taskOf(row: Row, columns: Columns): ComparisonTask {
  const { where, cells } = row;
  const parts = inputColumns(row, columns);
  const keys = (['id', 'expected'] as const).map((role) => columnOf(role, row, columns));
  const [id, expected] = keys.map((key) => (key === undefined ? undefined : cells[key]));
  const texts = parts.map((key) => (parts.length > 1 ? asText(cells[key] ?? '') : questionIn(row, key)).trim());
  const input = texts.filter(Boolean).join('\n\n');
  if (!input) {
    throw badConfig(
      `${where} has no text under "${parts[0]}": write the question, or remove a row that is no task, such as a total.`,
    );
  }
  if (SHEET_ERROR.test(asText(expected))) {
    throw badConfig(`${where} expects ${quoted(expected)}, which is a spreadsheet's error: fix the formula.`);
  }
  const others = Object.entries(cells).filter(([key]) => !keys.includes(key) && !parts.includes(key));
  return {
    ...(asText(id ?? '') && { id: asText(id) }),
    input,
    // A spreadsheet's cell can hold an object only as text.
    expected: (typeof expected === 'string' && /^\{\s*(".*)?\}$/s.test(expected) && readJson(expected)) || expected,
    ...(others.length > 0 && { fields: Object.fromEntries(others) }),
  };
}

/** Text, or a chat of one message from the user. */
function questionIn({ where, cells }: Row, key: string): string {
  const cell = cells[key];
  if (typeof cell === 'string' || cell === null) return cell ?? '';
  const [only] = Array.isArray(cell) && cell.length === 1 ? cell : [];
  if (isRecord(only) && only.role === 'user' && typeof only.content === 'string') return only.content;
  const held = Array.isArray(cell) ? `a list of ${cell.length} items` : quoted(cell);
  throw badConfig(`${where} has ${held} under "${key}": write the question as text, or as one message from the user.`);
}

export const isTotal = ({ input, expected }: ComparisonTask) =>
  TOTAL.test(plain(input)) && (expected === '' || readNumber(expected) !== undefined);

/** A model that is not shown half of its question is scored on guesses. */
export function checkUnshown(rows: readonly Row[], file: string, warn: (message: string) => void): void {
  const warned = new Set<string>();
  for (const row of rows.slice(0, SAMPLE_ROWS)) {
    const used = (['input', 'id', 'expected'] as const).map((role) => columnOf(role, row, {}));
    const [question = ''] = used;
    for (const [name, cell] of Object.entries(row.cells)) {
      const text = asText(cell ?? '');
      if (used.includes(name) || warned.has(name) || asText(row.cells[question]).includes(text)) continue;
      const message = `${file} has text under "${name}" that the model would not see: show it with --input "${name},${question}", or leave it out with --input "${question}".`;
      if (PART_OF_QUESTION.test(plain(name))) throw badConfig(message);
      if (!PROSE.test(text) || ABOUT_THE_ANSWER.test(plain(name))) continue;
      warned.add(name);
      warn(message);
    }
  }
}

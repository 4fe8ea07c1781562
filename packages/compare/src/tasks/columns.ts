import { suggest } from '@mull/core';
import { badConfig } from '../messages.js';

export interface Columns {
  /** The column, or key, of the question. Several, with commas between them, are joined in that order. */
  input?: string;
  /** That of the right answer. */
  expected?: string;
}

/** One task as a file has it. `where` names the file and the line. */
export interface Row {
  where: string;
  cells: Record<string, unknown>;
}

const USUAL = {
  id: ['id', 'task id'],
  input: ['input', 'question', 'prompt', 'task', 'query', 'problem'],
  expected: ['expected', 'answer', 'expected answer', 'expected output', 'correct answer', 'target', 'gold'],
};

type Role = keyof typeof USUAL;

export const plain = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Those of the names that could play the role. */
export function candidates(role: Role, names: readonly string[], columns: Columns): string[] {
  const chosen = role === 'id' ? undefined : columns[role];
  const wanted = (chosen ? [chosen, ...(role === 'input' ? chosen.split(',') : [])] : USUAL[role]).map(plain);
  return names.filter((name) => wanted.includes(plain(name)));
}

/** The columns that make up the question. */
export function inputColumns(row: Row, columns: Columns): string[] {
  const { input } = columns;
  const whole = !input || Object.keys(row.cells).some((name) => plain(name) === plain(input));
  return (whole ? [input] : input.split(',')).map((part) => columnOf('input', row, { input: part }) as string);
}

/** Never guesses between two, as data sets often split one question over `question` and `input`. */
export function columnOf(role: Role, { where, cells }: Row, columns: Columns): string | undefined {
  const names = Object.keys(cells);
  const found = candidates(role, names, columns);
  if (role === 'id') return found[0];
  // Beside `expected`, an `answer` is what some model said.
  const [first, second] = found.some((name) => plain(name) === 'expected')
    ? found.filter((name) => plain(name) === 'expected')
    : found;
  if (second) throw badConfig(`${where}: both "${first}" and "${second}" could be the ${role}. Choose with --${role}.`);
  if (!first && (role === 'input' || columns[role])) throw noColumn(role, where, names, columns);
  return first;
}

export function noColumn(role: keyof Columns, where: string, names: readonly string[], columns: Columns) {
  const chosen = columns[role];
  const shown = names.slice(0, 12).map((name) => name.slice(0, 40));
  return badConfig(
    chosen
      ? `${where} has no column "${chosen}": ${suggest(chosen, shown)}`
      : `${where} has no column named ${USUAL[role].join(', ')} (it has ${JSON.stringify(shown)}): add a header, or name the column with --${role}.`,
  );
}

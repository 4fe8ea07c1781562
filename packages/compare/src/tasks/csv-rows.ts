import { type Info, parse } from 'csv-parse/sync';
import { badConfig, quoted } from '../messages.js';
import { type Columns, candidates, noColumn, type Row } from './columns.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** A title and notes may stand above the header. */
const HEADER_WITHIN = 20;

function records(text: string, delimiter: string, to: number) {
  const options = { delimiter, to, info: true, relax_column_count: true, skip_records_with_empty_values: true };
  // Text above the header, or split by the wrong delimiter, need not be well formed.
  const lenient = { trim: true, relax_quotes: true, skip_records_with_error: to === HEADER_WITHIN };
  const parsed = parse(text, { ...options, ...lenient }) as unknown as { record: string[]; info: Info }[];
  return parsed.map(({ record, info }) => ({ line: info.lines, cells: record.map((cell) => cell.trim()) }));
}

/** The header is the row, under any delimiter, that names the most of our columns. */
function findHeader(text: string, file: string, columns: Columns) {
  const rows = DELIMITERS.flatMap((delimiter) =>
    records(text, delimiter, HEADER_WITHIN).map(({ cells: names }, at) => {
      const has = (role: 'id' | keyof Columns) => Math.min(1, candidates(role, names, columns).length);
      return { delimiter, at, names, fit: has('input') * (1 + has('expected') + has('id')) };
    }),
  );
  const [best] = rows.toSorted((a, b) => b.fit - a.fit || a.at - b.at || b.names.length - a.names.length);
  if (!best?.fit) throw noColumn('input', file, best?.names ?? [], columns);
  return best;
}

export function csvRows(
  text: string,
  file: string,
  columns: Columns,
  most: number,
): { rows: Row[]; delimiter: string } {
  const { delimiter, at, names } = findHeader(text, file, columns);
  const twice = names.find((name, column) => name && names.indexOf(name) < column);
  if (twice) throw badConfig(`${file} has two columns named ${quoted(twice)}: rename one.`);
  let body: ReturnType<typeof records>;
  try {
    body = records(text, delimiter, HEADER_WITHIN + 2 * most).slice(at + 1);
  } catch (error) {
    throw badConfig(`${file} is not valid CSV (${(error as Error).message}): check its quotes.`);
  }
  const rows = body
    // Joined exports repeat their header.
    .filter(({ cells }) => cells.some((cell, column) => cell && cell !== names[column]))
    .map(({ line, cells }) => {
      const where = `${file}, line ${line}`;
      const stray = cells.slice(names.findLastIndex(Boolean) + 1).find(Boolean);
      if (stray) {
        const fix = `name its column, or put quotes around text that holds ${quoted(delimiter)}`;
        throw badConfig(`${where} has ${quoted(stray)} past the last column: ${fix}.`);
      }
      const named = names.flatMap((name, column) => (name ? [[name, cells[column] ?? '']] : []));
      return { where, cells: Object.fromEntries(named) };
    });
  return { rows, delimiter };
}

import { stripVTControlCharacters } from 'node:util';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof STYLES;

/** Text from a model, a tool or a file, less whatever could drive the terminal or reorder the line. */
export const printable = (text: string) =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, '');

/** Makes the text printable, and styles it where the stream is a terminal and NO_COLOR is not set. */
function paint(style: Style | undefined, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  const coloured = style && stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return coloured ? `\x1b[${STYLES[style]}m${printable(text)}\x1b[0m` : printable(text);
}

/** A line of the result, on stdout. */
export const print = (text: string, style?: Style) =>
  void process.stdout.write(`${paint(style, text, process.stdout)}\n`);

/** A line about the work, on stderr. */
export const note = (text: string, style?: Style) => void process.stderr.write(`${paint(style, text)}\n`);

/** JSON that shows every character, so that nothing is lost and nothing drives the terminal. */
export const visibleJson = (value: unknown, indent?: number) =>
  JSON.stringify(value, null, indent).replace(/[\x7f-\x9f\p{Cf}\u2028\u2029]/gu, (hidden) =>
    hidden.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

export const printJson = (value: unknown) => void process.stdout.write(`${visibleJson(value, 2)}\n`);

/** Rows in aligned columns, each on one line. */
export function table(rows: string[][], indent = ''): string {
  const cells = rows.map((row) => row.map((cell) => printable(cell).replace(/\s+/g, ' ')));
  const widths = cells[0]?.map((_, at) => cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0)) ?? [];
  const line = (row: string[]) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ');
  return cells.map((row) => indent + line(row).trimEnd()).join('\n');
}

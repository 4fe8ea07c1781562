import { badConfig } from '../messages.js';
import type { Row } from './columns.js';

/** One object on each line, or one array of them. */
export function jsonRows(text: string, file: string, most: number): Row[] {
  if (text.trimStart().startsWith('[')) {
    const items = parsed(text, file, 'mend the array, or write one object on each line') as unknown[];
    return items.slice(0, most).map((item, at) => rowOf(item, `${file}, item ${at + 1}`));
  }
  let read = 0;
  return text.split('\n').flatMap((line, at) => {
    const where = `${file}, line ${at + 1}`;
    const fix = 'write one whole object on each line, with no comment or trailing comma';
    return line.trim() && read++ < most ? [rowOf(parsed(line.trim(), where, fix), where)] : [];
  });
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** An integer that a number would round is kept as its digits. */
const exactly = (token: string) => (/^-?\d{16,}$/.test(token) && `${Number(token)}` !== token ? `"${token}"` : token);

function parsed(json: string, where: string, fix: string): unknown {
  try {
    return JSON.parse(/\d{16}/.test(json) ? json.replace(TOKEN, exactly) : json);
  } catch (error) {
    throw badConfig(`${where} is not JSON (${(error as Error).message}): ${fix}.`);
  }
}

function rowOf(cells: unknown, where: string): Row {
  if (typeof cells === 'object' && cells && !Array.isArray(cells)) return { where, cells: cells as Row['cells'] };
  throw badConfig(`${where} is not an object: write each task as {"input": "…", "expected": "…"}.`);
}

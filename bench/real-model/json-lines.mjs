import { appendFileSync, existsSync, readFileSync } from 'node:fs';

export const readLines = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

export const linesSoFar = (path) => (existsSync(path) ? readLines(path) : []);

export const appendLine = (path, value) => appendFileSync(path, `${JSON.stringify(value)}\n`);

import type { Binding } from './sandbox/protocol.js';

const pattern = (name: string) => name.replaceAll('$', '\\$');

/** Mends slips that would throw, and whose meaning is plain. That spares a request, which might bring new ones. */
export function mend(source: string, bindings: readonly Binding[]): string {
  // Lines inside a template are text, and may be code that is the answer.
  if (source.split('\n').some((line) => line.split('`').length % 2 === 0)) return source;
  return bindings.reduce(unshadow, source.replace(/(?<=^[ \t]*)const(?= ([\w$]+) =)/gm, keywordFor));
}

/** `const total = 0` is meant as `let`, if the total is then assigned to. */
function keywordFor(keyword: string, name: string, _at: number, source: string): string {
  const assigned = String.raw`(?<![\w$.]|(?:const|let|var) )${pattern(name)} ?(?:[-+*/]?=(?![=>])|\+\+|--)`;
  return new RegExp(assigned).test(source) ? 'let' : keyword;
}

/** In `const book = await book(1)`, the variable hides the tool that is called. */
function unshadow(source: string, { identifier }: Binding): string {
  const name = pattern(identifier);
  if (!new RegExp(String.raw`^\s*(?:const|let|var) ${name} = (?:await )?${name}\(`, 'm').test(source)) return source;
  return source.replace(new RegExp(String.raw`(?<=(?:[=(]|\bawait|\breturn) ?)${name}\(`, 'g'), 'globalThis.$&');
}

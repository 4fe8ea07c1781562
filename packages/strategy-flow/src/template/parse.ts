import { type Expression, MAX_NESTING, parseExpression } from './expression.js';
import { isTrue, toText, type Variables } from './values.js';

export type Template = (string | Expression | Choice)[];

interface Choice {
  test: Expression;
  whenTrue: Template;
  whenFalse: Template;
}

/** The author's text, or a value. They are kept apart to the end, so a value is never read as template or markup. */
export type Piece = string | { value: unknown };

const MAX_CHARS = 100_000;
const ACTION = /\{\{(-\s)?(\/\*.*?\*\/|(?:"(?:[^"\\]|\\.)*"|`[^`]*`|[^"`])*?)(\s-)?\}\}/sy;

/** Parses the subset of Go's text/template that flows use. Throws an error that quotes the action at fault. */
export function parseTemplate(source: string, known: readonly string[]): Template {
  if (source.length > MAX_CHARS) throw new Error(`it is over ${MAX_CHARS} characters long.`);
  const root: Template = [];
  const open: { choice: Choice; outer: Template; chained: boolean }[] = [];
  let current = root;

  function begin(test: string, chained: boolean): void {
    const choice = { test: parseExpression(test, known), whenTrue: [], whenFalse: [] };
    if (open.push({ choice, outer: current, chained }) > MAX_NESTING) throw new Error('it is nested too deeply.');
    current.push(choice);
    current = choice.whenTrue;
  }

  function act(action: string): void {
    const [, keyword, rest = ''] = /^(if|else\s+if|else$|end$|range|with)\b(.*)$/s.exec(action) ?? [];
    const innermost = open.at(-1);
    if (!keyword) current.push(parseExpression(action, known));
    else if (keyword === 'if') begin(rest, false);
    else if (keyword === 'range' || keyword === 'with') throw new Error(`there is no ${keyword}: use if or toJson.`);
    else if (!innermost) throw new Error('there is no {{if}} before it.');
    else if (keyword === 'end') {
      const [first] = open.splice(open.findLastIndex(({ chained }) => !chained));
      current = first?.outer ?? root;
    } else if (current === innermost.choice.whenFalse) throw new Error('it follows an {{else}}.');
    else {
      current = innermost.choice.whenFalse;
      if (keyword !== 'else') begin(rest, true);
    }
  }

  let trim = false;
  for (let at = 0; at < source.length; ) {
    const start = source.indexOf('{{', at);
    ACTION.lastIndex = start;
    const match = start < 0 ? undefined : ACTION.exec(source);
    if (match === null) throw new Error(`${source.slice(start, start + 40)} is never closed: check its quotes and }}.`);
    let text = source.slice(at, match ? start : undefined);
    if (trim) text = text.trimStart();
    if (match?.[1]) text = text.trimEnd();
    if (text) current.push(text);
    if (!match) break;
    const [whole, , action = '', trimAfter] = match;
    try {
      if (!action.startsWith('/*')) act(action.trim());
    } catch (error) {
      throw new Error(`in ${whole.slice(0, 80)}, ${(error as Error).message}`);
    }
    trim = Boolean(trimAfter);
    at = start + whole.length;
  }
  if (open.length) throw new Error('an {{if}} has no {{end}}.');
  return root;
}

export function evaluate(template: Template, variables: Variables): Piece[] {
  return template.flatMap((part): Piece[] => {
    if (typeof part === 'string') return [part];
    if (typeof part === 'function') return [{ value: part(variables) }];
    return evaluate(isTrue(part.test(variables)) ? part.whenTrue : part.whenFalse, variables);
  });
}

export const joinText = (pieces: readonly Piece[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : toText(piece.value))).join('');

const MAX_OUTLINES = 64;

/** What a template can come to, with its values blank: the first few ways through its conditions. */
export function outlines(template: Template): Piece[][] {
  let found: Piece[][] = [[]];
  for (const part of template) {
    if (typeof part === 'object') {
      const endings = [...outlines(part.whenTrue), ...outlines(part.whenFalse)];
      found = found.flatMap((start) => endings.map((ending) => [...start, ...ending])).slice(0, MAX_OUTLINES);
    } else for (const outline of found) outline.push(typeof part === 'string' ? part : { value: undefined });
  }
  return found;
}

import { suggest } from '@mull/core';
import { FUNCTIONS, VERB, VERBS } from './functions.js';
import { fieldAt, type Variables } from './values.js';

/** `constant` is set for a literal. */
export type Expression = ((variables: Variables) => unknown) & { constant?: unknown };

export const MAX_NESTING = 32;

const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|\)[^\s()|]*|[(|]|[^\s()|]+/gs;
const FIELDS = /^(\.[\p{L}\p{N}_-]+)+$/u;
const WORDS = new Map<string, unknown>(Object.entries({ true: true, false: false, nil: null }));

/** Compiles what stands between `{{` and `}}`. `known` is the variables that it may read. */
export function parseExpression(source: string, known: readonly string[]): Expression {
  const tokens: string[] = source.match(TOKEN) ?? [];
  let at = 0;
  const atEnd = () => at >= tokens.length || tokens[at] === '|' || tokens[at]?.startsWith(')');

  function pipeline(depth: number): Expression {
    let value = command(depth, []);
    while (tokens[at] === '|') {
      at++;
      value = command(++depth, [value]);
    }
    return value;
  }

  function command(depth: number, piped: Expression[]): Expression {
    if (depth > MAX_NESTING) throw new Error(`it is nested over ${MAX_NESTING} deep.`);
    if (atEnd()) throw new Error('a value is missing.');
    const name = tokens[at] as string;
    const called = FUNCTIONS.get(name);
    if (!called) {
      const value = operand(depth);
      if (atEnd() && !piped.length) return value;
      throw new Error(`${name} is not a function: put the function first, as in eq .a "b".`);
    }
    const inputs: Expression[] = [];
    for (at++; !atEnd(); ) inputs.push(operand(depth));
    inputs.push(...piped);
    const [least, most] = name === 'printf' ? formatTakes(inputs[0]?.constant) : called.takes;
    if (inputs.length < least || inputs.length > most) {
      throw new Error(`${name} takes ${least}${most > least ? ' or more' : ''} value(s), but has ${inputs.length}.`);
    }
    return (variables) => called.call(...inputs.map((input) => input(variables)));
  }

  function operand(depth: number): Expression {
    const token = tokens[at++] as string;
    if (token === '(') {
      const inner = pipeline(depth + 1);
      const close = tokens[at++];
      if (!close) throw new Error('a ( is never closed.');
      return close === ')' ? inner : select(inner, close.slice(1));
    }
    if (token === '.') return (variables) => variables;
    if (!token.startsWith('.')) {
      const constant = literal(token, known);
      return Object.assign(() => constant, { constant });
    }
    const value = select((variables) => variables, token);
    const name = token.split('.')[1] as string;
    if (!known.includes(name)) throw new Error(`no node has "${name}" as its output: ${suggest(name, known)}`);
    return value;
  }

  const expression = pipeline(0);
  if (at < tokens.length) throw new Error('a ) has no ( before it.');
  return expression;
}

function select(holder: Expression, path: string): Expression {
  if (!FIELDS.test(path)) throw new Error(`${path} is not a list of fields: write .a.b, or index .a 0.`);
  const fields = path.split('.').slice(1);
  return (variables) => fieldAt(holder(variables), fields);
}

function literal(token: string, known: readonly string[]): unknown {
  if (WORDS.has(token)) return WORDS.get(token);
  if (/^`.*`$/s.test(token)) return token.slice(1, -1);
  if (/^-?\d+(\.\d+)?$/.test(token)) return Number(token);
  if (/^['“”‘’]/.test(token)) throw new Error(`${token} needs straight double quotes.`);
  if (FUNCTIONS.has(token)) throw new Error(`the call of ${token} needs parentheses round it.`);
  if (known.includes(token.split('.')[0] as string)) throw new Error(`a variable starts with a dot: write .${token}.`);
  if (!token.startsWith('"'))
    throw new Error(`there is no function "${token}": ${suggest(token, [...FUNCTIONS.keys()])}`);
  try {
    return JSON.parse(token);
  } catch {
    throw new Error(`${token} is not a valid string.`);
  }
}

/** A format must be the author's own text, or a value could rearrange the others. */
function formatTakes(format: unknown): [number, number] {
  if (typeof format !== 'string') throw new Error('printf needs a format in quotes first, as in printf "%q" .a.');
  const verbs = [...format.matchAll(VERB)].map(([, , verb]) => verb as string);
  const unknown = verbs.find((verb) => !VERBS.includes(verb));
  if (unknown !== undefined) throw new Error(`printf has no %${unknown}: use %s, %v, %q, %d or %.2f.`);
  const count = verbs.filter((verb) => verb !== '%').length + 1;
  return [count, count];
}

import { suggest } from '@mull/core';
import { CONSTANTS, FUNCTIONS, factorial } from './functions.js';
import {
  add,
  divide,
  floor,
  fromDecimal,
  modulo,
  multiply,
  negate,
  power,
  type Quantity,
  ratio,
  subtract,
} from './quantity.js';
import { tokenize } from './tokens.js';

const MAX_LENGTH = 1000;

type Operators = Map<string, (a: Quantity, b: Quantity) => Quantity>;
const SUMS: Operators = new Map([
  ['+', add],
  ['-', subtract],
]);
const PRODUCTS: Operators = new Map([
  ['*', multiply],
  ['/', divide],
  ['//', (a, b) => floor(divide(a, b))],
  ['mod', modulo],
]);

/** Recursive descent, loosest binding first. The cap on length also caps the depth. */
export function evaluate(expression: string): Quantity {
  if (expression.length > MAX_LENGTH) throw new Error(`The expression is over ${MAX_LENGTH} characters. Split it.`);
  const tokens = tokenize(expression);
  const next = () => tokens[0] ?? '';
  const take = (token: string) => next() === token && tokens.shift();

  function chain(operators: Operators, operand: (after?: string) => Quantity): Quantity {
    let value = operand();
    for (let apply = operators.get(next()); apply; apply = operators.get(next())) {
      value = apply(value, operand(tokens.shift()));
    }
    return value;
  }

  /** A pocket calculator makes 220 of `200 + 10%`, and a spreadsheet 200.1, so that is refused. */
  function sum(): Quantity {
    let onlyShares = true;
    return chain(SUMS, () => {
      const share = tokens[1] === '%' && !PRODUCTS.has(tokens[2] ?? '');
      if (share && !onlyShares)
        throw new Error('Adding or taking away a percentage can be read two ways. Multiply, as in 200 * 110%.');
      onlyShares &&= share || (tokens[0] === '1' && SUMS.has(tokens[1] ?? ''));
      return chain(PRODUCTS, sideBySide);
    });
  }

  /** `2(3 + 4)` and `2pi`. People disagree about `6/2(1 + 2)`, so that is refused. */
  function sideBySide(after = '*'): Quantity {
    let value = signed();
    while (/^[(a-z]/.test(next()) && next() !== 'mod') {
      value = multiply(value, signed());
      if (after !== '*')
        throw new Error(`A product with no sign after "${after}" can be read two ways. Write * or add brackets.`);
    }
    return value;
  }

  function signed(): Quantity {
    if (take('-')) return negate(signed());
    if (take('+')) return signed();
    let value = atom();
    if (take('!')) value = factorial(value);
    if (take('%')) value = divide(value, ratio(100n));
    if (take('°')) value = multiply(value, Math.PI / 180);
    return take('^') ? power(value, signed()) : value;
  }

  function atom(): Quantity {
    if (take('(')) return closed(sum());
    if (!/^(\.?\d|[a-z])/.test(next())) throw unexpected('a number');
    const token = tokens.shift() ?? '';
    if (/^[.\d]/.test(token)) return fromDecimal(token);
    return CONSTANTS.get(token) ?? call(token);
  }

  function call(name: string): Quantity {
    const found = FUNCTIONS.get(name);
    if (!found) {
      const hint = take('(') ? suggest(name, [...FUNCTIONS.keys()]) : 'use numbers only, with no units or variables.';
      throw new Error(`"${name}" is unknown: ${hint}`);
    }
    if (!take('(')) throw unexpected(`"(" after ${name}`);
    const values = [sum()];
    while (take(',')) values.push(sum());
    if (values.length < found.takes[0] || values.length > found.takes[1]) {
      throw new Error(`${name} takes ${[...new Set(found.takes)].join(' or ')} argument(s), not ${values.length}.`);
    }
    return found.apply(...closed(values));
  }

  function closed<T>(inside: T): T {
    if (!take(')')) throw unexpected('")"');
    return inside;
  }

  function unexpected(wanted: string): Error {
    const hint = next() === ',' ? ' Write decimals with a point, as in 1.5.' : '';
    return new Error(`Expected ${wanted}, but found ${next() ? `"${next()}"` : 'the end'}.${hint}`);
  }

  const value = sum();
  if (next()) throw unexpected('an operator');
  return value;
}

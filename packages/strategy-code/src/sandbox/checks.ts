import { NOTHING } from '../values.js';

/**
 * Runs inside the sandbox, as part of the prelude. `rewrite` sends a program's operators and reads through these checks.
 * Where JavaScript would give a wrong value in silence, each gives the one value that can be meant, or raises a doubt.
 */
export const CHECKS = String.raw`
  const ROUNDED = 'A whole number of over 15 digits was rounded. Use BigInt, as in 12n ** 34n, or keep an id as a string.';
  const NOTHING = ${NOTHING};
  // The numbers that tools gave as text, and the tool behind each text that was a whole result.
  const figures = new Set(), texts = new Map();
  const keyOf = (text) => text.length + text.slice(0, 200);
  // 1e18 is exact, or as exact as it was meant to be.
  const isRounded = (n) => (n > 9007199254740991 || n < -9007199254740991) && /\.\d{12}/.test(n.toExponential());

  /** JSON.parse, but for a whole number too long for a double, which stays as text. */
  const parseExactly = (text, reviver) =>
    parse(text, function (key, value, { source } = {}) {
      const exact = typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? source : value;
      return reviver ? reviver.call(this, key, exact) : exact;
    });
  JSON.parse = (text, reviver) => (need(text), /\d{16}/.test(text) ? parseExactly(text, reviver) : parse(text, reviver));

  /** The data in a tool's text: all of it, or the last line, where an MCP server's structured result is. */
  function dataIn(text, { name }) {
    try {
      const json = /^\s*[[{]/.test(text) ? text : text.slice(text.lastIndexOf('\n') + 1);
      return /^\s*[[{]/.test(json) ? parseExactly(json, watch(name)) : undefined;
    } catch {}
  }

  /** What a value stands for when this field of it is read. The field is '' for an index, a loop or a pattern. */
  function use(value, field) {
    const origin = typeof value === 'string' && texts.get(keyOf(value));
    if (!origin || (field !== 'length' && hasOwn(String.prototype, field) && !/^(at|slice)$/.test(field))) return value;
    if (NOTHING.test(value)) return [];
    const { identifier, givesList } = origin.binding;
    if (origin.text !== value) Object.assign(origin, { text: value, data: dataIn(value, origin.binding) });
    const suitsText = hasOwn(String.prototype, field);
    if (!origin.data && givesList && !value.includes('\n') && value.endsWith('.')) {
      throw fault(identifier + ' gave no list, but said ' + stringify(value.slice(0, 200)));
    }
    if (!origin.data || (suitsText && !isArray(origin.data))) return value;
    if (!suitsText || givesList) return origin.data;
    throw fault(identifier + ' gives JSON text. Use JSON.parse(…) for its items, or String(…) for its characters.');
  }

  /** Two operands, as what they stand for: "30" from a tool beside a number is 30, and a list of one is its item. */
  function operands(operator, a, b) {
    if (operator !== '+' || typeof a === 'number' || typeof b === 'number') need(a), need(b);
    const [isFigureA, isFigureB] = [figures.has(a), figures.has(b)];
    if (isFigureA && isFigureB && operator === '+') doubts.add(stringify(a) + ' is text. Use Number(…) to add it.');
    else if ((isFigureA || typeof a === 'number') && (isFigureB || typeof b === 'number') && !(isFigureA && isFigureB && /^[=!]/.test(operator))) return [+a, +b];
    if (/^[<>]/.test(operator) && (a instanceof Date || b instanceof Date)) return [new Date(a), new Date(b)];
    return typeof a === 'string' ? [a, single(b)] : typeof b === 'string' ? [single(a), b] : [a, b];
  }
  const single = (value) => (isArray(value) && value.length === 1 && typeof value[0] !== 'object' ? value[0] : value);

  function checkRounding(large, a, b) {
    if (Number.isInteger(a) && Number.isInteger(b) && typeof large === 'number' && isRounded(large)) doubts.add(ROUNDED);
  }

  const $$ = {
    use,
    large: (value) => (checkRounding(value, 0, 0), value),
    same: (value) => value,
    last: (value) => void (printed || value === undefined || print(value)),
    /** An array method whose callback waits. The items take turns. */
    async each(given, method, callback, ...initial) {
      const list = use(given, ''), items = [], results = [];
      list.forEach((...item) => items.push(item));
      if (method === 'reduce') {
        let total = initial.length ? initial[0] : items.shift()[0];
        for (const item of items) total = await callback(total, ...item);
        return total;
      }
      for (const item of items) {
        const result = results[results.push(await callback(...item)) - 1];
        if (/^(find|some)/.test(method) ? result : method === 'every' && !result) break;
      }
      let at = 0;
      return list[method](() => results[at++]);
    },
  };
  for (const operator of ['+', '-', '*', '/', '%', '**', '<', '<=', '>', '>=', '==', '!=', '===', '!==']) {
    // Each is compiled with its operator in place, as it may run millions of times.
    $$[operator] = new Function('operands', 'check', [
      'return (a, b) => {',
      '  if (typeof a !== "number" || typeof b !== "number") [a, b] = operands("' + operator + '", a, b);',
      '  const value = a ' + operator + ' b, large = ' + (operator === '%' ? 'a' : 'value') + ';',
      '  if (large > 9e15 || large < -9e15) check(large, a, b);',
      '  return value;',
      '}',
    ].join(''))(operands, checkRounding);
  }
  Math.pow = $$['**'];
  globalThis.$$ = $$;

  // QuickJS has no Intl, and would ignore a locale and its options, so the host does these.
  for (const [type, ...methods] of [[Date, 'toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'], [Number, 'toLocaleString'], [BigInt, 'toLocaleString'], [String, 'localeCompare']]) {
    for (const method of methods) {
      const own = type.prototype[method];
      type.prototype[method] = function (...values) {
        if (type === Date && !values.length) return own.call(this);
        return parse(localize(stringify([type.name, method, String(this.valueOf()), values])));
      };
    }
  }
`;

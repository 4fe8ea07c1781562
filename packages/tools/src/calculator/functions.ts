import {
  add,
  divide,
  floor,
  gcd,
  isNegative,
  log10,
  multiply,
  negate,
  power,
  type Quantity,
  ratio,
  real,
  subtract,
  toFloat,
} from './quantity.js';

export interface MathFunction {
  /** The fewest and the most arguments. */
  takes: readonly [number, number];
  apply(...values: Quantity[]): Quantity;
}

function whole(x: Quantity): bigint {
  if (typeof x === 'number' || x.d !== 1n) throw new Error('Factorials, gcd and lcm take whole numbers only.');
  return x.n;
}

export function factorial(x: Quantity): Quantity {
  if (isNegative(x)) throw new Error('A negative number has no factorial.');
  let product = ratio(1n);
  for (let n = whole(x); n > 1n; n--) product = ratio(product.n * n);
  return product;
}

const abs = (x: Quantity) => (isNegative(x) ? negate(x) : x);

/** Halves go away from zero, as at school. */
function round(x: Quantity, places: Quantity = ratio(0n)): Quantity {
  const scale = power(ratio(10n), places);
  const size = divide(floor(add(multiply(abs(x), scale), ratio(1n, 2n))), scale);
  return isNegative(x) ? negate(size) : size;
}

/** Pi is inexact, which would leave sin(pi) at 1.2e-16. */
const wave = (curve: (angle: number) => number) => (x: Quantity) => {
  const angle = toFloat(x);
  return Math.abs(curve(angle)) < Math.min(Math.abs(angle), 100) * 1e-15 ? 0 : curve(angle);
};
const [sin, cos] = [wave(Math.sin), wave(Math.cos)];

const unary = (apply: (x: Quantity) => Quantity): MathFunction => ({ takes: [1, 1], apply });
const float = (apply: (x: number) => number) => unary((x) => real(apply(toFloat(x))));
const fold = (pair: (a: Quantity, b: Quantity) => Quantity): MathFunction => ({
  takes: [1, Infinity],
  apply: (...values) => values.reduce(pair),
});

export const FUNCTIONS = new Map<string, MathFunction>(
  Object.entries({
    sqrt: unary((x) => power(x, ratio(1n, 2n))),
    cbrt: unary((x) => power(x, ratio(1n, 3n))),
    pow: { takes: [2, 2], apply: power },
    abs: unary(abs),
    floor: unary(floor),
    ceil: unary((x) => negate(floor(negate(x)))),
    round: { takes: [1, 2], apply: round },
    factorial: unary(factorial),
    min: fold((a, b) => (isNegative(subtract(a, b)) ? a : b)),
    max: fold((a, b) => (isNegative(subtract(a, b)) ? b : a)),
    sum: fold(add),
    gcd: fold((a, b) => ratio(gcd(whole(a), whole(b)))),
    lcm: fold((a, b) => abs(ratio(whole(a) * whole(b), gcd(whole(a), whole(b)) || 1n))),
    exp: float(Math.exp),
    ln: unary((x) => real(log10(x) * Math.LN10)),
    log: { takes: [1, 2], apply: (x: Quantity, base: Quantity = Math.E) => real(log10(x) / real(log10(base))) },
    log2: unary((x) => real(log10(x) / Math.log10(2))),
    log10: unary((x) => real(log10(x))),
    sin: unary(sin),
    cos: unary(cos),
    tan: unary((x) => real(sin(x) / cos(x))),
    asin: float(Math.asin),
    acos: float(Math.acos),
    atan: float(Math.atan),
  }),
);

export const CONSTANTS = new Map([
  ['pi', Math.PI],
  ['e', Math.E],
]);

/** A fraction in lowest terms, with a positive denominator. */
export interface Ratio {
  readonly n: bigint;
  readonly d: bigint;
}

/** Exact for as long as the sum allows, and a float after a root, a logarithm or the like. */
export type Quantity = Ratio | number;

const MAX_DIGITS = 3000;
const CEILING = 10n ** BigInt(MAX_DIGITS);
const tooLong = () => new Error(`The result needs more than ${MAX_DIGITS} digits. Work with logarithms instead.`);

const magnitude = (n: bigint) => (n < 0n ? -n : n);
const digitsOf = (n: bigint) => String(magnitude(n)).length;

export function gcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return magnitude(a);
}

export function ratio(n: bigint, d = 1n): Ratio {
  if (!d) throw new Error('Division by zero has no value.');
  const common = d < 0n ? -gcd(n, d) : gcd(n, d);
  if (magnitude(n / common) >= CEILING || d / common >= CEILING) throw tooLong();
  return { n: n / common, d: d / common };
}

export function fromDecimal(text: string): Ratio {
  const [mantissa = '', exponent = '0'] = text.split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  const shift = Number(exponent) - fraction.length;
  if (Math.abs(shift) > MAX_DIGITS) throw tooLong();
  const scale = 10n ** BigInt(Math.abs(shift));
  return shift < 0 ? ratio(BigInt(whole + fraction), scale) : ratio(BigInt(whole + fraction) * scale);
}

export function real(x: number): number {
  if (Number.isNaN(x)) throw new Error('The result is not a real number.');
  if (!Number.isFinite(x)) throw new Error('The result is infinite, or too large to work out.');
  return x;
}

/** The first 20 or 21 digits of a ratio, and the power of ten that they are multiplied by. */
function leading({ n, d }: Ratio): [bigint, number] {
  const shift = 20 - digitsOf(n) + digitsOf(d);
  return [shift < 0 ? n / (d * 10n ** BigInt(-shift)) : (n * 10n ** BigInt(shift)) / d, -shift];
}

export function toFloat(x: Quantity): number {
  if (typeof x === 'number') return x;
  const float = real(Number(leading(x).join('e')));
  if (x.n && !float) throw new Error('A number is too close to zero to work with.');
  return float;
}

export function log10(x: Quantity): number {
  if (typeof x === 'number' || Math.abs(digitsOf(x.n) - digitsOf(x.d)) < 300) return Math.log10(toFloat(x));
  const [digits, exponent] = leading(x);
  return Math.log10(Number(digits)) + exponent;
}

const operator =
  (exact: (a: Ratio, b: Ratio) => Ratio, float: (a: number, b: number) => number) =>
  (a: Quantity, b: Quantity): Quantity =>
    typeof a === 'number' || typeof b === 'number' ? real(float(toFloat(a), toFloat(b))) : exact(a, b);

export const add = operator(
  (a, b) => ratio(a.n * b.d + b.n * a.d, a.d * b.d),
  (a, b) => a + b,
);
export const multiply = operator(
  (a, b) => ratio(a.n * b.n, a.d * b.d),
  (a, b) => a * b,
);
export const divide = operator(
  (a, b) => ratio(a.n * b.d, a.d * b.n),
  (a, b) => a / b,
);
export const negate = (x: Quantity): Quantity => (typeof x === 'number' ? -x : { n: -x.n, d: x.d });
export const subtract = (a: Quantity, b: Quantity) => add(a, negate(b));
export const isNegative = (x: Quantity) => (typeof x === 'number' ? x : x.n) < 0;

export function floor(x: Quantity): Quantity {
  // A float is read as it would be shown, so that floor(sqrt(3)^2) is 3.
  if (typeof x === 'number') return Math.abs(x) < 1e15 ? ratio(BigInt(Math.floor(shown(x)))) : Math.floor(x);
  return ratio(x.n / x.d - (x.n % x.d < 0n ? 1n : 0n));
}

export const modulo = (a: Quantity, b: Quantity) => subtract(a, multiply(b, floor(divide(a, b))));

/** The whole number whose `degree`th power is `n`, if there is one. */
function wholeRoot(n: bigint, degree: bigint): bigint | undefined {
  if (n < 2n) return n;
  let root = 1n << (BigInt(n.toString(2).length) / degree + 1n);
  for (;;) {
    const next = ((degree - 1n) * root + n / root ** (degree - 1n)) / degree;
    if (next >= root) return root ** degree === n ? root : undefined;
    root = next;
  }
}

export function power(base: Quantity, exponent: Quantity): Quantity {
  if (typeof exponent !== 'number' && isNegative(base) && exponent.d % 2n) {
    const size = power(negate(base), exponent);
    return exponent.n % 2n ? negate(size) : size;
  }
  if (typeof base === 'number' || typeof exponent === 'number' || base.n < 0n || exponent.d > 16n) {
    return real(toFloat(base) ** toFloat(exponent));
  }
  const [n, d] = [wholeRoot(base.n, exponent.d), wholeRoot(base.d, exponent.d)];
  if (n === undefined || d === undefined) return real(toFloat(base) ** toFloat(exponent));
  const times = magnitude(exponent.n);
  // The size is known before the work is done, which is what bounds 9^9^9.
  if (Math.max(log10(ratio(n)), log10(ratio(d))) * Number(times) < MAX_DIGITS || (n < 2n && d === 1n)) {
    return exponent.n < 0n ? ratio(d ** times, n ** times) : ratio(n ** times, d ** times);
  }
  const float = Math.exp(Math.log1p(toFloat(subtract(base, ratio(1n)))) * toFloat(exponent));
  if (!float || !Number.isFinite(float)) throw tooLong();
  return float;
}

const shown = (x: number) => Number(x.toPrecision(15));

/** Every digit where the decimal ends. Otherwise 15 digits, and the fraction if it is short. */
export function format(x: Quantity): string {
  if (typeof x === 'number') return String(shown(x));
  if (x.d === 1n) return String(x.n);
  const places = 100;
  const scaled = magnitude(x.n) * 10n ** BigInt(places);
  const digits = String(scaled / x.d).padStart(places + 1, '0');
  const whole = `${x.n < 0n ? '-' : ''}${digits.slice(0, -places)}`;
  if (scaled % x.d === 0n) return `${whole}.${digits.slice(-places).replace(/0+$/, '')}`;
  const [first, exponent] = leading(x);
  const near =
    whole.length > 12
      ? `${whole}.${digits.slice(-places, 6 - places)}…`
      : exponent < -300
        ? `${shown(Number(first) / 1e20)}e${exponent + 20}`
        : String(shown(toFloat(x)));
  return digitsOf(x.n) + digitsOf(x.d) > 40 ? near : `${near} (exactly ${x.n}/${x.d})`;
}

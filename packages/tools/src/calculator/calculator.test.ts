import fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculator } from './calculator.js';

const work = (expression) => calculator().execute({ expression }, {} as never);

test.each([
  ['0.1+0.2', '0.3'],
  ['2^100', '1267650600228229401496703205376'],
  ['9007199254740993 + 2', '9007199254740995'],
  ['1/3', '0.333333333333333 (exactly 1/3)'],
  ['10^20/3', '33333333333333333333.333333… (exactly 100000000000000000000/3)'],
  ['8/(3-8/3)', '24'],
  ['-1/8', '-0.125'],
  ['-2^2', '-4'],
  ['2**3**2', '512'],
  ['2^-2', '0.25'],
  ['1,234,567.5 × 2 =', '2469135'],
  ['$1,200 ÷ 4 − 1 = ?', '299'],
  ['3 x 4', '12'],
  ['１２＋３', '15'],
  ['2² + 1½ + 10⁻¹', '5.6'],
  ['15% of 80', '12'],
  ['200 * 15% - 1', '29'],
  ['50% x 4', '2'],
  ['200 * (1 + 10%)', '220'],
  ['200 + 10% of 200', '220'],
  ['17 % 5', '2'],
  ['-7 mod 3', '2'],
  ['7 % -3', '-2'],
  ['7 // 2', '3'],
  ['2(3+4)[1+1]', '28'],
  ['1.5E3 + 1_000', '2500'],
  ['20!', '2432902008176640000'],
  ['sqrt(1,000,000)', '1000'],
  ['sqrt(10^40) + 1', '100000000000000000001'],
  ['Math.sqrt(2)', '1.4142135623731'],
  ['(-8)^(1/3)', '-2'],
  ['floor(√3^2)', '3'],
  ['max(100,200,3)', '200'],
  ['max(1,200,3000)', '3000'],
  ['round(2.675, 2)', '2.68'],
  ['round(-2.5)', '-3'],
  ['lcm(4, 6) + gcd(12, 18)', '18'],
  ['sin(π) + cos(60°)', '0.5'],
  ['log(8, 2) + log10(10^400)', '403'],
  ['round((1 + 0.05/365)^(365*30), 6)', '4.481229'],
  ['10^-400', '1e-400'],
  ['(-1)^(10^400 + 1)', '-1'],
])('%s is %s', (expression, answer) => expect(work(expression)).toBe(answer));

test.each([
  ['9^9^9', /more than 3000 digits/],
  ['99999999999!', /more than 3000 digits/],
  ['1e999999999', /more than 3000 digits/],
  ['round(1, 10^9)', /more than 3000 digits/],
  ['('.repeat(5000), /over 1000 characters/],
  ['('.repeat(1000), /Expected a number/],
  ['1/0', /Division by zero/],
  ['0^-1', /Division by zero/],
  ['sqrt(-1)', /not a real number/],
  ['tan(90°)', /infinite/],
  ['1,5 + 1', /decimals with a point/],
  ['0,125', /decimals with a point/],
  ['1.234,567', /decimals with a point/],
  ['max(1,000, 5)', /one number or several/],
  ['6/2(1+2)', /read two ways/],
  ['1 2', /Expected an operator/],
  ['0x10', /"x10" is unknown/],
  ['', /Expected a number/],
  ['sqr(4)', /did you mean "sqrt"/],
  ['pow(2)', /takes 2 argument/],
  ['process.exit(1)', /"process" is unknown/],
  ['constructor(1)', /"constructor" is unknown/],
  ['200 + 10%', /two ways/],
])('%s is refused', (expression, reason) => expect(() => work(expression)).toThrow(reason));

test('agrees with BigInt on whole numbers of any size', () => {
  const agrees = (a, b, c) => work(`${a} * ${b} - ${c.toLocaleString('en')}`) === String(a * b - c);
  fc.assert(fc.property(fc.bigInt(), fc.bigInt(), fc.bigInt(), agrees), { seed: 1 });
});

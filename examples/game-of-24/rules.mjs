// The rules of the Game of 24. They check the model's moves, and never look for a move themselves.

const TARGET = 24;
const NUMBER = String.raw`\(?(-?\d+(?:\.\d+)?(?:/\d+)?)\)?`;
const MOVE = new RegExp(`^${NUMBER} ?([-+*/×÷x]) ?${NUMBER} ?[=≈].*left: ?([^)]*)`);
const OPERATIONS = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b };
const SIGNS = { '×': '*', x: '*', '÷': '/' };
// Models write 2/3 as 0.66 or 0.67. The exact value is what is carried forward.
const ROUNDING = 0.011;

function toNumber(text) {
  const [top, bottom = 1] = text.split('/');
  return top / bottom;
}

/** The four numbers in a task such as "4 5 6 10" or "Make 24 from 4, 5, 6 and 10". */
function deal(task) {
  const numbers = (task.match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
  while (numbers.length > 4 && numbers.includes(TARGET)) numbers.splice(numbers.indexOf(TARGET), 1);
  if (numbers.length !== 4) throw new Error(`The task has ${numbers.length} numbers: give four, as in "4 5 6 10".`);
  return numbers.map((value) => ({ value, expression: `${value}` }));
}

/** Removes the term that is written this way, and returns it. */
function take(terms, written) {
  const gaps = terms.map(({ value }) => Math.abs(value - toNumber(written)));
  const least = Math.min(...gaps);
  return least < ROUNDING ? terms.splice(gaps.indexOf(least), 1)[0] : undefined;
}

/** The terms after a move, or nothing if it uses a number that is not there or misstates what is left. */
function apply(terms, move) {
  const [, first, written, second, left] = MOVE.exec(move) ?? [];
  if (!first) return undefined;
  const sign = SIGNS[written] ?? written;
  const rest = [...terms];
  const [a, b] = [take(rest, first), take(rest, second)];
  if (!a || !b) return undefined;
  const after = [
    ...rest,
    { value: OPERATIONS[sign](a.value, b.value), expression: `(${a.expression} ${sign} ${b.expression})` },
  ];
  const unlisted = [...after];
  const listed = left.split(/[\s,]+/).filter(Boolean);
  return listed.length === after.length && listed.every((number) => take(unlisted, number)) ? after : undefined;
}

const play = ({ task, path }) => path.reduce((terms, move) => terms && apply(terms, move), deal(task));

export function verify(state) {
  const terms = play(state);
  if (!terms) return 'dead-end';
  if (terms.length > 1) return false;
  const [{ value, expression }] = terms;
  return Math.abs(value - TARGET) < 1e-9 ? { answer: `${expression.slice(1, -1)} = ${TARGET}` } : 'dead-end';
}

/** The numbers left, however they were reached. */
export const key = (state) =>
  play(state)
    .map(({ value }) => value.toFixed(6))
    .sort()
    .join(' ');

import { DAY_MS } from '../clock.js';
import { leavesOf, wordsOf } from '../values.js';
import { type Plan, selecting } from './plan.js';

/** Signs that a plan changes records of another time than the task names. */
export const wrongTimes = (plan: Plan): string[] => [...wrongDay(plan), ...wrongOrder(plan)].slice(0, 1);

const DATE = /^\d{4}-\d\d-\d\d/;
const WEEKDAYS = 'sun mon tues wednes thurs fri satur'.split(' ');
const MONTH_NAMES = 'january february march april may june july august september october november december'.split(' ');
const MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3));
const MONTH = `(?:${[...MONTH_NAMES, ...MONTHS, 'sept'].join('|')})`;
const ON_DAY = new RegExp(
  `\\bon ((?:${WEEKDAYS.join('|')})day|${MONTH}\\.? \\d\\d?(?:st|nd|rd|th)?|\\d\\d?(?:st|nd|rd|th)? ${MONTH})\\b`,
  'gi',
);

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

/** What a search calls the ends of a span of time. A small model follows a note that names the argument. */
function rangeOf(tool: string | undefined, bindings: Plan['bindings']) {
  const parameters = bindings.find(({ name }) => name === tool)?.parameters ?? [];
  const [from, until] = [/min|from|after|since|start/i, /max|until|before|end|(^|_)to$/i].map(
    (words) => parameters.find(({ name }) => words.test(name))?.name,
  );
  return from && until ? { from: `${from}:`, until: `${until}:` } : { from: 'times from', until: 'until' };
}

/** Whether `date` could be the day that is named, as in "Friday" or "8 December". */
function isDay(named: string, date: string): boolean {
  const day = new Date(date.slice(0, 10));
  const [number] = /\d+/.exec(named) ?? [];
  if (!number) return named.toLowerCase() === `${WEEKDAYS[day.getUTCDay()]}day`;
  return Number(number) === day.getUTCDate() && named.toLowerCase().includes(`${MONTHS[day.getUTCMonth()]}`);
}

/** The task says "on Friday", and neither the changed records nor the writes have anything to do with a Friday. */
function wrongDay({ task, reads, writes, now, bindings }: Plan): string[] {
  const named = [...selecting(task).matchAll(ON_DAY)].map(([, day = '']) => day);
  const [first] = named;
  // The day of a condition need not be the day of the change.
  if (!first || /\b(if|unless|except)\b/i.test(task)) return [];
  const changed = leavesOf(reads.flatMap(({ changed }) => changed)).map(String);
  const values = [...changed, ...writes.flatMap(({ input }) => leavesOf(input).map(String))];
  // A time in UTC may fall on another day for the user.
  if (!changed.some((value) => DATE.test(value) && !value.endsWith('Z'))) return [];
  const fits = (day: string, value: string) =>
    DATE.test(value) ? isDay(day, value) : wordsOf(value).includes(wordsOf(day));
  if (named.some((day) => values.some((value) => fits(day, value)))) return [];
  // A weekday is the coming one, and a date is the nearest one.
  const start = /\d/.test(first) ? now - 182 * DAY_MS : now;
  const day = Array.from({ length: 366 }, (_, at) => dayOf(start + at * DAY_MS)).find((date) => isDay(first, date));
  const { from, until } = rangeOf(reads.find(({ changed }) => changed.length)?.name, bindings);
  return day ? [`The task says "${first}", so search with ${from} "${day} 00:00" and ${until} "${day} 23:59".`] : [];
}

interface Order {
  words: RegExp;
  /** `dates` are those of the record's list. */
  fits(date: string, dates: string[], today: string): boolean;
  advice(field: string, from: string): string;
  /** It holds only if the program took one record of the whole list. */
  ofAll?: boolean;
}

/** "Last" may mean the latest so far, and "first" the earliest from now on. */
const ORDERS: Order[] = [
  {
    words: /\b(next|future|upcoming)\b/i,
    fits: (date, _, today) => date >= today,
    advice: (_, from) => `search with ${from} now`,
  },
  {
    words: /\b(overdue|past due|expired)\b/i,
    fits: (date, _, today) => date.slice(0, 10) <= today,
    advice: (field) => `keep only those whose ${field} < today`,
  },
  {
    words: /\b(latest|newest|most recent|last)\b/i,
    fits: (date, dates, today) => dates.every((other) => other <= date || (date < today && other.slice(0, 10) > today)),
    advice: (field) => `pick it with maxBy(list, "${field}")`,
    ofAll: true,
  },
  {
    words: /\b(earliest|oldest|first)\b/i,
    fits: (date, dates, today) => dates.every((other) => other >= date || (date >= today && other < today)),
    advice: (field) => `pick it with minBy(list, "${field}")`,
    ofAll: true,
  },
  {
    words: /\bnext\b/i,
    fits: (date, dates, today) => dates.every((other) => other >= date || other.slice(0, 10) <= today),
    advice: (field, from) => `search with ${from} now, and pick it with minBy(list, "${field}")`,
    ofAll: true,
  },
];

/** In "move it to the first slot", "next week" and "last name", the word does not say which record to change. */
const NO_ORDER =
  /\b(to|until|for|by|in|at) (the )?(next|first|last|future|earliest|latest)\b|\b(next|first|last) (\d+|few|two|three|name|thing|time|night|week|month|year|quarter|weekend|\w*day)s?\b/gi;

/** Writes to a record whose one date does not fit a word of the task, such as a past one for "next". */
function wrongOrder({ reads, writes, code, task, now, bindings }: Plan): string[] {
  // The first or last of a list that the program has narrowed, or of several, need not be that of the whole.
  const narrowed = writes.length > 2 || /\.(filter|find|slice)\(/.test(code);
  const asked = selecting(task).replace(NO_ORDER, '');
  return reads.flatMap(({ name, records, changed }) => {
    const [field, another] = Object.keys(changed[0] ?? {}).filter((key) => DATE.test(`${changed[0]?.[key]}`));
    if (!field || another) return [];
    const dates = records.flatMap((record) => (record[field] ? [`${record[field]}`] : []));
    return ORDERS.flatMap(({ words, fits, advice, ofAll }) => {
      const word = !(ofAll && narrowed) && words.exec(asked)?.[0];
      return word && !changed.every((record) => fits(`${record[field]}`, dates, dayOf(now)))
        ? [`The task says "${word}", so ${advice(field, rangeOf(name, bindings).from)}.`]
        : [];
    });
  });
}

const STATES_DATE =
  /^\W*(today('s date)?|it is (now|today)|(the )?current (date|time)( and time)?|the (date|time) is)\b.{0,80}\b\d{4}\b.{0,60}$/i;
export const DAY_MS = 24 * 60 * 60_000;

/** The sentence of the instructions that says what day it is. */
export const dateIn = (instructions = ''): string =>
  instructions.split(/(?<=[.!?])\s+|\n/).find((sentence) => STATES_DATE.test(sentence)) ?? '';

/** The time for a program. Where the instructions say that it is another day, that is the one that the task means. */
export function clockFor(instructions: string | undefined, now: number): number {
  const sentence = dateIn(instructions);
  const day = /\d{4}-\d\d-\d\d/.exec(sentence)?.[0];
  const time = /(?<![\d:])\d\d:\d\d(?![\d:]* ?[ap]\.?m)/i.exec(sentence)?.[0] ?? '00:00';
  const stated = Date.parse(`${day}T${time}Z`);
  return Math.abs(stated - now) > 2 * DAY_MS ? stated : now;
}

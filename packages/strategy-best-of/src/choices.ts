import type { Json } from '@mull/core';
import { normalizeAnswer, sameAnswer } from '@mull/core/strategy';

/** The line of the question, such as "(B) two", that an answer picks. */
export function optionOf(said: Json | undefined, question: string): string | undefined {
  const options = [...question.matchAll(/(?<=^ *)\(?([A-Z])[).] .+/gm)];
  return options.find(([, letter]) => sameAnswer(said, letter, question))?.[0];
}

const CALCULATION = /\d\)? ?(?:[-+*×/÷^]|\\times|\\div) ?\(?\d[^\n=]{0,40}=/;
/** A number with its unit, or a date. */
const FIGURE = /^\D{0,3}\d[\d\s/.,:-]*\D{0,12}$/;

/**
 * Whether a reply settles a question by judgement: it says yes or no, or picks an option that is no figure, and works
 * nothing out. A program can add nothing to that, as it could only return the model's own opinion.
 */
export function isJudgement(reply: string, said: Json, question: string): boolean {
  if (typeof said !== 'string' || CALCULATION.test(reply)) return false;
  const answer = normalizeAnswer(said);
  const listed = question.match(/(?<=^ *[-*•] ).+/gm)?.find((item) => normalizeAnswer(item) === answer);
  const option = optionOf(said, question)?.replace(/^\S+ /, '') ?? listed;
  return option ? !FIGURE.test(normalizeAnswer(option)) : /^\W*(yes|not?)\b/.test(answer);
}

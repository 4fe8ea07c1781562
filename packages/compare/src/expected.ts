import { markedAnswer } from '@mull/core/strategy';
import type { Call, ComparisonTask } from './comparison.js';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The writes that a task expects, if it is written as `expected: { calls }`. */
export const expectedCalls = ({ expected }: ComparisonTask) =>
  isRecord(expected) &&
  Array.isArray(expected.calls) &&
  Object.keys(expected).every((key) => /^(calls|answer)$/.test(key))
    ? (expected.calls as Call[]).map((call) => ({ name: call?.name?.trim?.(), input: call?.input ?? {} }))
    : undefined;

/** The answer that a task expects, which one with calls may give beside them. */
export const expectedAnswer = (task: ComparisonTask): unknown =>
  expectedCalls(task) ? (task.expected as { answer?: unknown }).answer : task.expected;

/** GSM8K and MATH publish a worked solution, which ends in "#### 18" or holds the answer in a box. */
const published = (expected: unknown) =>
  typeof expected === 'string' && /^####|\\boxed/m.test(expected) ? (markedAnswer(expected) ?? expected) : expected;

/** Each answer that counts as right. */
export const acceptedAnswers = (task: ComparisonTask): unknown[] => [expectedAnswer(task)].flat().map(published);

import { type JsonObject, type Reply, readJson } from '@mull/core';
import { closedObject } from '@mull/core/strategy';

/** One step of a solution. */
export interface Point {
  text: string;
  /** From 0 to 1: the model's own rating, or whether its arithmetic holds. */
  confidence?: number;
  done: boolean;
}

export const POINT = closedObject({
  point: { type: 'string' },
  confidence: { type: 'integer', enum: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10] },
  done: { type: 'boolean' },
});

export const POINT_FORM =
  'Reply with JSON alone: {"point": a full sentence, "confidence": 0 (a guess) to 10 (certain), "done": true once the task is answered}';

export function readPoint({ text }: Reply): Point {
  const { point, confidence, done } = (readJson(text) ?? {}) as JsonObject;
  // A model that ignores the form has usually written the whole solution.
  if (typeof point !== 'string') return { text, done: true };
  const rating = Number.parseFloat(`${confidence}`);
  // Asked for a whole number, a model that gives 0.9 means a share.
  const share = rating < 1 ? rating : rating / 10;
  return { text: point.trim(), confidence: share >= 0 && share <= 1 ? share : undefined, done: `${done}` === 'true' };
}

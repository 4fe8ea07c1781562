import { findKeywords, formSignals, type Signal } from './signals.js';

/** How a run in journal format 1 was routed: a point for each sign and each keyword. Leave those lists as they are. */
export const signalsInFormat1 = (query: string): Signal[] => [
  ...formSignals(query),
  ...findKeywords(query).map((word): Signal => [`"${word}"`, 1]),
];

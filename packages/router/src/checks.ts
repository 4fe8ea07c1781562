import { MullError } from '@mull/core';

export const badConfig = (message: string) => new MullError('bad_config', message);

/** Refuses a wrong part as the router is built, not on the first query that happens to need it. */
export function checkPart(owner: string, option: string, kind: 'model' | 'strategy' | 'classifier', part: unknown) {
  const [method, source] = {
    model: ['generate', 'a provider package'],
    strategy: ['reason', 'a strategy package or defineStrategy()'],
    classifier: ['classify', 'learnedClassifier() or new ComplexityClassifier()'],
  }[kind] as [string, string];
  if (typeof (part as Record<string, unknown> | undefined)?.[method] === 'function') return;
  if (typeof part === 'function') throw badConfig(`${owner}: ${option} is a function: call it to get the ${kind}.`);
  const found = part === undefined ? 'missing' : `not a ${kind}`;
  throw badConfig(`${owner}: ${option} is ${found}: pass one from ${source}.`);
}

export function checkQuery(query: unknown): void {
  if (typeof query !== 'string') throw badConfig(`The query is of type ${typeof query}, but must be a string.`);
}

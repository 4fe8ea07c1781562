/** One test, for any runner: `test(name, run)`. */
export interface Check {
  name: string;
  /** Rejects with what went wrong, and how to mend it. */
  run(): Promise<void>;
}

export function ensure(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Whether `work` settles in time. */
export function settlesWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const done = () => {
      clearTimeout(timer);
      resolve(true);
    };
    work.then(done, done);
  });
}

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const show = (value: unknown) => JSON.stringify(value)?.slice(0, 200) ?? 'missing';

/** The first place where two JSON values differ, in words. */
function difference(path: string, actual: unknown, expected: unknown): string | undefined {
  if (typeof actual === 'string' && typeof expected === 'string' && actual !== expected) {
    // Long texts are shown from just before the place where they part.
    let at = 0;
    while (actual[at] === expected[at]) at++;
    if (at > 100) return difference(path, `…${actual.slice(at - 40)}`, `…${expected.slice(at - 40)}`);
  }
  if (!isNested(actual) || !isNested(expected)) {
    return actual === expected ? undefined : `${path} is ${show(actual)}, but should be ${show(expected)}`;
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    const found = difference(
      Array.isArray(expected) ? `${path}[${key}]` : `${path}.${key}`,
      actual[key],
      expected[key],
    );
    if (found) return found;
  }
  return undefined;
}

export function ensureSame(path: string, actual: unknown, expected: unknown, fix: string): void {
  const found = difference(path, actual, expected);
  ensure(!found, `${found}: ${fix}.`);
}

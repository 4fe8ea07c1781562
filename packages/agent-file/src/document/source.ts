import { suggest } from '@mull/core';
import { z } from 'zod';
import { isError, messageOf, type Problem, refusal } from '../problem.js';
import { type Path, readYaml } from './read-yaml.js';
import { type Report, type Shape, tidy } from './tidy.js';

/** A file that fits its schema, and the means to point at a key in it. */
export interface Source<T> {
  file: string;
  value: T;
  /** Grows with each `report`. */
  problems: Problem[];
  report: Report;
  /** Reports whatever `work` throws as an error at this key. */
  attempt<R>(path: Path, work: () => R | Promise<R>): Promise<R | undefined>;
}

const shapes = new WeakMap<z.ZodType, Shape>();

export async function readSource<T>(file: string, schema: z.ZodType<T>): Promise<Source<T>> {
  const { value, typed, warnings: problems, lineOf } = await readYaml(file);
  const report: Report = (severity, path, message) => {
    const key = z.core.toDotPath(path) || undefined;
    if (problems.some((known) => known.key === key && known.message === message)) return;
    problems.push({ severity, file, line: lineOf(path), key, message });
  };
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: 'input' }) as Shape);
  shapes.set(schema, shape);
  const parsed = schema.safeParse(tidy({ value: value ?? {}, typed }, shape, [], report), { error: explain });
  for (const { path, message } of parsed.error?.issues ?? []) report('error', path, message);
  if (!parsed.success || problems.some(isError)) throw refusal(problems);
  return {
    file,
    value: parsed.data,
    problems,
    report,
    async attempt(path, work) {
      try {
        return await work();
      } catch (error) {
        report('error', path, messageOf(error));
        return undefined;
      }
    },
  };
}

const KINDS: Record<string, string> = {
  object: 'a block of keys and values',
  record: 'a block of keys and values',
  array: 'a list',
  string: 'text',
  int: 'a whole number',
  boolean: 'true or false',
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  const kind = Array.isArray(input) ? 'a list' : typeof input === 'object' && input ? 'a block' : undefined;
  const is = `This is ${kind ?? JSON.stringify(input)?.slice(0, 60)}`;
  if (input === undefined) return 'This key is required: add it.';
  if (issue.code === 'invalid_type') return `${is}, but must be ${KINDS[issue.expected] ?? `a ${issue.expected}`}.`;
  if (issue.code === 'invalid_value') return `${is}: ${suggest(String(input), issue.values.map(String))}`;
  if (issue.code === 'too_big') return `${is}, but must be at most ${issue.maximum}.`;
  if (issue.code !== 'too_small') return undefined;
  if (issue.origin !== 'number') return 'This is empty: fill it in.';
  return `${is}, but must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}.`;
}

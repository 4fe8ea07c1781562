import { MullError, type Strategy, suggest } from '@mull/core';
import { z } from 'zod';
import type { FlowGraph, FlowGraphError } from './graph.js';

export type Path = FlowGraphError['path'];

const MAX_NODES = 1000;
const MAX_EDGES = 10_000;
// A cycle of branches waits for nothing, so no deadline could interrupt it.
const MAX_VISITS = 10_000;

const must = (wanted: string) => ({ error: `must be ${wanted}` });
const name = z
  .union([z.string(), z.number().transform(String)], must('a name'))
  .pipe(z.string().trim().min(1, must('a name')));
const count = z.int(must('a whole number from 1')).min(1, must('a whole number from 1'));
const code = z.custom((value) => typeof value === 'function', must('a function'));
const object = z.record(z.string(), z.unknown(), must('an object'));
const template = z.union([z.string(), code], must('a template (in YAML, in quotes) or a function'));
const strategy = z.custom((value) => typeof (value as Strategy)?.reason === 'function', must('a strategy'));

/** A key with nothing after it in YAML is `null`, and counts as left out. */
const record = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(
    (value) =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).filter(([, inner]) => inner !== null))
        : value,
    z.strictObject(shape, {
      error: (issue) =>
        issue.code === 'unrecognized_keys' ? suggest(issue.keys[0] ?? '', Object.keys(shape)) : 'must be an object',
    }),
  );

const node = record({
  id: name,
  description: z.string(must('text')).optional(),
  tool: name.optional(),
  agent: name.optional(),
  prompt: template.optional(),
  strategy: strategy.optional(),
  run: code.optional(),
  input: z.union([z.string(), code, object], must('a template, an object or a function')).optional(),
  schema: object.refine(({ type }) => type === 'object', must('a JSON Schema of type "object"')).optional(),
  output: name.optional(),
  onError: z.enum(['abort', 'skip', 'retry'], must('"abort", "skip" or "retry"')).optional(),
});

const edge = record({
  from: name,
  to: z.union([z.literal('').transform(() => undefined), name], must('a name')).optional(),
  if: z.union([z.boolean(), template], must('a template (in YAML, in quotes) or a function')).optional(),
  maxIterations: count.optional(),
});

const graph = record({
  nodes: z
    .array(node, must('a list of nodes'))
    .min(1, must('a list of one node or more'))
    .max(MAX_NODES, must(`a list of at most ${MAX_NODES}`)),
  edges: z
    .array(edge, must('a list of edges'))
    .max(MAX_EDGES, must(`a list of at most ${MAX_EDGES}`))
    .optional(),
  entry: name.optional(),
  output: z.union([name, code], must('a name, a template or a function')).optional(),
  maxNodeExecutions: count.max(MAX_VISITS, must(`at most ${MAX_VISITS}`)).optional(),
});

/** Checks the shape of a graph, which may come from a file. */
export function parseGraph(given: unknown): FlowGraph {
  const { data, error } = graph.safeParse(given, { reportInput: true });
  if (data) return data as FlowGraph;
  // A misspelt key explains the missing one beside it.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? (error.issues[0] as z.core.$ZodIssue);
  const path = issue.path as Path;
  if (issue.code === 'unrecognized_keys') {
    throw graphError(given, [...path, issue.keys[0] ?? ''], `is not a known key: ${issue.message}`);
  }
  throw graphError(given, path, `is ${show(issue.input)}, but ${issue.message}.`);
}

function show(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return Object(value) === value ? `of type ${typeof value}` : String(value);
}

/** An error whose message starts with the node or edge, and the key, that `path` leads to. */
export function graphError(graph: unknown, path: Path, problem: string): FlowGraphError {
  const [list, index, ...keys] = path;
  let subject = path.join('.') || 'the graph';
  if (typeof index === 'number') {
    const { id, from, to }: Record<string, unknown> = Object(Object(graph)[list as string][index]);
    const edge = `edge ${index + 1}${from ? ` (${from} → ${to || 'end'})` : ''}`;
    const owner = list === 'edges' ? edge : `node ${id ? `"${id}"` : index + 1}`;
    subject = keys.length ? `${owner}: ${keys.join('.')}` : owner;
  }
  return Object.assign(new MullError('bad_config', `flow: ${subject} ${problem}`), { path });
}

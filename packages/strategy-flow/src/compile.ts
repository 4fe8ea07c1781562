import { type StrategyContext, suggest } from '@mull/core';
import type { FlowFunction, FlowGraph, FlowNode } from './graph.js';
import { graphError, type Path } from './graph-format.js';
import { compileCondition, compileObject, compileText } from './template/compile.js';
import type { Variables } from './template/values.js';

/** A template or a function, ready to run. */
export type Source = (variables: Variables, context: StrategyContext) => unknown;

const KINDS = ['tool', 'agent', 'prompt', 'strategy', 'run'] as const;
const END = 'end';

export interface Node extends Omit<FlowNode, 'prompt' | 'run' | 'input'> {
  kind: (typeof KINDS)[number] | 'branch';
  prompt?: Source;
  run?: Source;
  input?: Source;
  edges: Edge[];
  /** The nodes that lead here, less those that close a cycle, so that a viewer can lay the graph out in layers. */
  parents: string[];
}

export interface Edge {
  /** None for the end. */
  to?: Node;
  test?: Source;
  /** The condition, for people. */
  label?: string;
  maxIterations: number;
}

export interface Program {
  /** Each comes after its `parents`. */
  nodes: Node[];
  entry: Node;
  /** The nodes whose latest result is the answer, or what makes it. */
  output?: Node[] | Source;
  maxNodeExecutions: number;
}

/** Links a graph and parses its templates. Throws for the first fault. */
export function compile(graph: FlowGraph): Program {
  const known = [...new Set(['trigger', ...graph.nodes.flatMap(({ output }) => output ?? [])])];
  const nodes = new Map<string, Node>();
  const refuse = (path: Path, problem: string) => graphError(graph, path, problem);

  function at<T>(path: Path, parse: () => T): T {
    try {
      return parse();
    } catch (error) {
      throw refuse(path, `cannot be used: ${(error as Error).message}`);
    }
  }

  function source(given: unknown, path: Path, parse: (text: string) => Source = (text) => compileText(text, known)) {
    if (given === undefined) return undefined;
    if (typeof given === 'function') return journaled(path.join('.'), given as Code);
    if (typeof given === 'object') return compileObject(given, known, (keys, part) => at([...path, ...keys], part));
    return at(path, () => parse(String(given)));
  }

  function find(id: string, path: Path, others: string[] = []): Node {
    const node = nodes.get(id);
    if (node) return node;
    throw refuse(path, `is "${id}", but there is no such node: ${suggest(id, [...nodes.keys(), ...others])}`);
  }

  for (const [index, node] of graph.nodes.entries()) {
    const path = (key: string) => ['nodes', index, key];
    if (nodes.has(node.id)) throw refuse(path('id'), 'is used twice: give each node its own.');
    const kind = kindOf(node, (key, problem) => refuse(path(key), problem));
    nodes.set(node.id, {
      ...node,
      kind,
      prompt: source(node.prompt, path('prompt')),
      run: source(node.run, path('run')),
      input: source(node.input, path('input'), (text) => compileText(text, known, kind === 'tool')),
      edges: [],
      parents: [],
    });
  }

  for (const [index, { from, to = END, if: test, maxIterations = 1 }] of (graph.edges ?? []).entries()) {
    const path = (key: string) => ['edges', index, key];
    const always = test === undefined || test === '';
    find(from, path('from')).edges.push({
      to: to === END ? undefined : find(to, path('to'), [END]),
      test: source(test, path('if'), (text) => compileCondition(text, known)),
      label: always ? undefined : typeof test === 'function' ? `${test.name === 'if' ? 'code' : test.name}` : `${test}`,
      maxIterations,
    });
  }

  const entry = find(graph.entry ?? graph.nodes[0]?.id ?? '', ['entry']);
  const reached = layOut(entry);
  const stranded = [...nodes.values()].findIndex((node) => !reached.includes(node));
  if (stranded >= 0) throw refuse(['nodes', stranded], `cannot be reached from "${entry.id}": add an edge to it.`);

  function output(given: FlowGraph['output']): Program['output'] {
    if (typeof given !== 'string' || given.includes('{{')) return source(given, ['output']);
    const setters = reached.filter((node) => node.output === given);
    const named = nodes.has(given) || !setters.length ? [find(given, ['output'], known.slice(1))] : setters;
    if (named[0]?.kind === 'branch') throw refuse(['output'], `is "${given}", a branch: name a node with a result.`);
    return named;
  }

  return { nodes: reached, entry, output: output(graph.output), maxNodeExecutions: graph.maxNodeExecutions ?? 100 };
}

function kindOf(node: FlowNode, refuse: (key: string, problem: string) => Error): Node['kind'] {
  const [first, second] = KINDS.filter((key) => node[key] !== undefined);
  const kind = first ?? 'branch';
  if (second) throw refuse(second, `cannot go with ${kind}: keep one, or make two nodes.`);
  if (node.id === END) throw refuse('id', 'is the word that finishes a flow: choose another.');
  if (node.output === 'trigger') throw refuse('output', 'is "trigger", which holds the task: choose another name.');
  if (node.schema && kind !== 'prompt' && kind !== 'strategy') throw refuse('schema', 'needs a prompt or a strategy.');
  if (node.input !== undefined && (kind === 'branch' || kind === 'run')) {
    throw refuse('input', 'has nowhere to go: give the node a tool, an agent, a prompt or a strategy.');
  }
  if (node.output && kind === 'branch') throw refuse('output', 'is never set, as a branch has no result: remove it.');
  return kind;
}

type Code = FlowFunction<unknown, Record<string, unknown>, unknown>;

/** The function gets a copy of the variables, as a replay would not repeat a change that it made to them. */
const journaled =
  (name: string, code: Code): Source =>
  (variables, context) =>
    context.effect(name, (signal) => code(JSON.parse(JSON.stringify(variables)), { signal, context: context.data }));

/** The nodes that `entry` leads to, parents first. Fills in `parents`. */
function layOut(entry: Node): Node[] {
  const entered = new Set<Node>();
  const left = new Set<Node>();
  (function visit(node: Node) {
    entered.add(node);
    for (const { to } of node.edges.toReversed()) {
      if (to && !entered.has(to)) visit(to);
      if (to && left.has(to) && !to.parents.includes(node.id)) to.parents.unshift(node.id);
    }
    left.add(node);
  })(entry);
  return [...left].reverse();
}

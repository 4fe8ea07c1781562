import type { Json, JsonObject, JsonSchema, MullError, Strategy } from '@mull/core';

/** `trigger` is the task's text. Each of the others is `undefined` until a node sets it. */
export type FlowVariables<V> = Partial<V> & { trigger: string };

/** Its result is journaled, so it must be JSON, and the function may be slow or impure. */
export type FlowFunction<T, V, C> = (
  variables: FlowVariables<V>,
  run: { signal: AbortSignal; context: C },
) => T | Promise<T>;

/** Give at most one of `tool`, `agent`, `prompt`, `strategy` and `run`. With none, the node is a branch. */
export interface FlowNode<V = Record<string, unknown>, C = unknown> {
  id: string;
  description?: string;
  /** The name of one of the agent's tools. */
  tool?: string;
  /** A peer: the tool `agent__<name>`, or else the tool of this very name. */
  agent?: string;
  /** One model call. */
  prompt?: string | FlowFunction<string, V, C>;
  /** A sub-run, with the agent's tools. */
  strategy?: Strategy<C>;
  run?: FlowFunction<unknown, V, C>;
  /** A tool's arguments, the message for a peer or a strategy, or text to follow a prompt. Strings are templates. */
  input?: string | JsonObject | FlowFunction<Json, V, C>;
  /** The JSON that a `prompt` or `strategy` should reply with. */
  schema?: JsonSchema;
  /** The variable that takes the result. */
  output?: keyof V & string;
  /** `retry` tries once more, then aborts. Default `abort`. */
  onError?: 'abort' | 'skip' | 'retry';
}

export interface FlowEdge<V = Record<string, unknown>, C = unknown> {
  from: string;
  /** `end`, or none, finishes the flow. */
  to?: string;
  if?: string | boolean | FlowFunction<unknown, V, C>;
  /** How often a run may take this edge. Default 1. */
  maxIterations?: number;
}

/** `V` types the variables, and `C` the run's `context` option. */
export interface FlowGraph<V = Record<string, unknown>, C = unknown> {
  nodes: readonly FlowNode<V, C>[];
  /** After a node, the first of its edges that is true and has iterations left is taken. */
  edges?: readonly FlowEdge<V, C>[];
  /** Defaults to the first node. */
  entry?: string;
  /** The answer: a node's id, a variable, a template or a function. Defaults to the latest result. */
  output?: string | FlowFunction<unknown, V, C>;
  /** Node visits in one run. Default 100, and at most 10,000. */
  maxNodeExecutions?: number;
}

/** What `flow` throws for a bad graph. */
export interface FlowGraphError extends MullError {
  /** Where in the graph, such as `['edges', 2, 'to']`. */
  path: (string | number)[];
}

import type { Middleware } from '../contracts/agent.js';

/** Calls `inner` through each middleware's hook of the given kind. */
export function around<In, Out>(
  middleware: readonly Middleware[],
  kind: keyof Middleware,
  input: In,
  context: object,
  inner: (input: In) => Promise<Out>,
): Promise<Out> {
  type Hooks = { [Kind in keyof Middleware]?: (input: In, next: typeof inner, context: object) => Promise<Out> };
  const wrap = (next: typeof inner, hooks: Hooks): typeof inner =>
    hooks[kind] ? async (value) => hooks[kind]?.(value, next, context) as Promise<Out> : next;
  return (middleware as readonly Hooks[]).reduceRight(wrap, inner)(input);
}

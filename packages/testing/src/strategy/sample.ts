import type { Json, JsonObject, JsonSchema } from '@mull/core';

interface Node {
  $ref?: string;
  type?: string | string[];
  const?: Json;
  enum?: Json[];
  anyOf?: Node[];
  oneOf?: Node[];
  properties?: Record<string, Node>;
  required?: string[];
  items?: Node;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
}

const MAX_DEPTH = 6;

/** A value that fits a schema: with `high`, of true, maximums and first choices; else of their opposites. */
export function sample(schema: JsonSchema, words: string, high: boolean): JsonObject {
  let strings = 0;
  const pick = <T>(choices: T[]) => choices.at(high ? 0 : -1) as T;
  const follow = (ref: string) =>
    ref
      .split('/')
      .slice(1)
      .reduce((node, key) => (node[key] ?? {}) as JsonSchema, schema);

  function fill(node: Node, depth: number): Json {
    if (depth > MAX_DEPTH * 2) return null;
    const branches = node.anyOf ?? node.oneOf;
    if (node.$ref) return fill(follow(node.$ref), depth + 1);
    if (branches) return fill(pick(branches), depth + 1);
    if (node.const !== undefined) return node.const;
    if (node.enum) return pick(node.enum);
    const { minimum = 0, minItems = 0, maxItems = Infinity, minLength = 0, maxLength } = node;
    switch ([node.type].flat()[0]) {
      case 'object': {
        const required = Object.entries(node.properties ?? {}).filter(([key]) => node.required?.includes(key) ?? true);
        return Object.fromEntries(required.map(([key, inner]) => [key, fill(inner, depth + 1)]));
      }
      case 'array': {
        const length = Math.max(minItems, Math.min(maxItems, depth < MAX_DEPTH ? 2 : 0));
        return Array.from({ length }, () => fill(node.items ?? {}, depth + 1));
      }
      case 'number':
      case 'integer':
        // zod bounds each integer by the largest safe one, which no model would write.
        if (high) return (node.maximum ?? Infinity) < 1e6 ? (node.maximum as number) : Math.max(minimum, 1);
        return minimum > -1e6 ? minimum : 0;
      case 'boolean':
        return high;
      case 'null':
        return null;
      default:
        return `${words} ${++strings}`.padEnd(minLength, '.').slice(0, maxLength);
    }
  }
  return fill({ type: 'object', ...schema }, 0) as JsonObject;
}

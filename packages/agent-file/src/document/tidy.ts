import { near, spelled } from '../spelling.js';
import type { Path } from './read-yaml.js';

/** As much of JSON Schema as the format's own schema uses. */
export interface Shape {
  type?: string;
  enum?: string[];
  items?: Shape;
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
}

export type Report = (severity: 'error' | 'warning', path: Path, message: string) => void;

/** Passing over one of these would let an agent do what its author forbade. */
const UNHONOURED = ['policy', 'security', 'guardrails', 'dry_run', 'allowed_providers', 'allowed_models'];
const ALLOWLISTS = ['builtins', 'mcp_servers', 'mcp_tools', 'plugin_tools'];
const GUARDS = [...ALLOWLISTS, 'confirm_tools', 'budget', 'max_llm_calls', 'max_cost', 'require_isolation'];

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Rewrites what people type into what the schema asks for, wherever it can mean only one thing. */
export function tidy(value: unknown, shape: Shape, path: Path, report: Report): unknown {
  if (shape.type === 'array' && !isMap(value)) {
    const items = (Array.isArray(value) ? value : [value]).filter((item) => item !== null);
    return items.map((item, at) => tidy(item, shape.items ?? {}, [...path, at], report));
  }
  if (isMap(value)) return shape.type === 'object' ? tidyMap(value, shape, path, report) : value;
  if (Array.isArray(value)) return value;
  const text = String(value).trim();
  if (shape.enum) return spelled(text, shape.enum) ?? value;
  if (shape.type === 'string') return value === null ? value : String(value);
  if (shape.type === 'boolean' && /^(true|yes|on|false|no|off)$/i.test(text)) return /^(true|yes|on)$/i.test(text);
  if (/^(number|integer)$/.test(shape.type ?? '') && /^\d+(_\d{3})*(\.\d+)?$/.test(text)) {
    return Number(text.replaceAll('_', ''));
  }
  return value;
}

function tidyMap(map: Record<string, unknown>, shape: Shape, path: Path, report: Report): unknown {
  const { properties, additionalProperties: rest } = shape;
  if (!properties) {
    const each = typeof rest === 'object' ? rest : {};
    return Object.fromEntries(Object.entries(map).map(([key, v]) => [key, tidy(v, each, [...path, key], report)]));
  }
  const known = Object.keys(properties);
  const tidied = new Map<string, unknown>();
  for (const [written, value] of Object.entries(map)) {
    const key = spelled(written, known);
    const at = [...path, written];
    if (!key) {
      if (rest) tidied.set(written, value);
      else if (value !== null) reportUnknown(written, known, at, report);
    } else if (tidied.has(key)) report('error', at, `This is "${key}" again, in another spelling: keep one.`);
    else if (value !== null) tidied.set(key, tidy(value, properties[key] ?? {}, at, report));
    else if (ALLOWLISTS.includes(key)) {
      tidied.set(key, []);
      report('warning', at, 'This list is empty, so it allows nothing: write [] to say so, or "all".');
    }
  }
  return Object.fromEntries(tidied);
}

function reportUnknown(key: string, known: string[], path: Path, report: Report): void {
  const meant = near(key, known);
  const guards = meant && (GUARDS.includes(meant) || spelled(String(path.at(-2)), GUARDS));
  if (spelled(key, UNHONOURED)) {
    report('error', path, 'mull cannot enforce this, so it will not run the agent: remove the key.');
  } else if (spelled(key, ['api_key'])) {
    report('error', path, 'Keys come from the environment only: remove it, and name a variable in api_key_env.');
  } else if (guards) report('error', path, `There is no such key: did you mean "${meant}"?`);
  else if (spelled(key, GUARDS)) report('error', path, 'This key guards nothing here: check its place and indent.');
  else if (/confirm|approval/i.test(key)) report('error', path, 'There is no such key: use confirm_tools.');
  else report('warning', path, `This key has no effect in mull${meant ? `: did you mean "${meant}"?` : '.'}`);
}

import { fullName, near, spelled } from '../spelling.js';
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
const UNHONOURED = ['policy', 'security', 'dry_run', 'allowed_providers', 'allowed_models'];
const ALLOWLISTS = ['builtins', 'mcp_servers', 'mcp_tools', 'plugin_tools'];
const NAME_LISTS = [...ALLOWLISTS, 'confirm_tools'];
const GUARDS = [
  ...NAME_LISTS,
  'budget',
  'max_llm_calls',
  'max_cost',
  'require_isolation',
  'guardrails',
  'prepare_step',
];
const LIMITS = 'max_tokens max_turns max_steps run_timeout step_timeout total_timeout max_node_executions'.split(' ');
/** What other programs call their allowlists. */
const FOREIGN_LIST =
  /(allow|den[yi]|block|forbid|disable|exclude)[a-z]*[\s_-]?tools|(allow|deny|white|black)[\s_-]?list/i;

/** A value as YAML reads it, and with its numbers as they were typed. */
interface Written {
  value: unknown;
  typed: unknown;
}

const childOf = ({ value, typed }: Written, key: string | number): Written => ({
  value: Object(value)[key],
  typed: Object(typed)[key],
});

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Rewrites what people type into what the schema asks for, wherever it can mean only one thing. */
export function tidy(written: Written, shape: Shape, path: Path, report: Report): unknown {
  const { value, typed } = written;
  if (shape.type === 'array' && !isMap(value)) {
    const listed = Array.isArray(value) ? value.map((_, at) => childOf(written, at)) : [written];
    const items = listed.filter((item) => item.value !== null);
    const byCommas = spelled(String(path.at(-1)), NAME_LISTS) && typeof value === 'string' && value.includes(',');
    if (byCommas) return value.split(',').filter((name) => name.trim());
    return items.map((item, at) => tidy(item, shape.items ?? {}, [...path, at], report));
  }
  if (isMap(value)) return shape.type === 'object' ? tidyMap(written, shape, path, report) : value;
  if (Array.isArray(value)) return value;
  const text = String(value).trim();
  if (shape.enum) return spelled(fullName(text), shape.enum) ?? value;
  if (shape.type === 'string') return value === null ? value : String(typed);
  // Ten thousand in half of the world.
  if (shape.type === 'integer' && /^\d{1,3}\.\d{3}$/.test(String(typed))) return typed;
  if (shape.type === 'boolean' && /^(true|yes|on|false|no|off)$/i.test(text)) return /^(true|yes|on)$/i.test(text);
  if (/^(number|integer)$/.test(shape.type ?? '') && /^\d+(_\d{3})*(\.\d+)?$/.test(text)) {
    return Number(text.replaceAll('_', ''));
  }
  return value;
}

function tidyMap(block: Written, shape: Shape, path: Path, report: Report): unknown {
  const map = block.value as Record<string, unknown>;
  const { properties, additionalProperties: rest } = shape;
  if (!properties) {
    const each = typeof rest === 'object' ? rest : {};
    return Object.fromEntries(
      Object.keys(map).map((key) => [key, tidy(childOf(block, key), each, [...path, key], report)]),
    );
  }
  const known = Object.keys(properties);
  const tidied = new Map<string, unknown>();
  for (const [written, value] of Object.entries(map)) {
    const key = spelled(written, known);
    const at = [...path, written];
    if (!key) {
      if (rest) tidied.set(written, value);
      else if (value !== null) reportUnknown(written, value, known, at, report);
    } else if (tidied.has(key)) report('error', at, `This is "${key}" again, in another spelling: keep one.`);
    else if (value !== null) tidied.set(key, tidy(childOf(block, written), properties[key] ?? {}, at, report));
    else if (ALLOWLISTS.includes(key)) {
      tidied.set(key, []);
      report('warning', at, 'This list is empty, so it allows nothing: write [] to say so, or "all".');
    } else if (!/^(budget|guardrails)$/.test(key) && [...GUARDS, ...LIMITS].includes(key)) {
      report('warning', at, 'This is empty, so it holds nothing back: fill it in, check its indent, or remove it.');
    }
  }
  return Object.fromEntries(tidied);
}

function reportUnknown(key: string, value: unknown, known: string[], path: Path, report: Report): void {
  const meant = near(key, known);
  const guarding = (name: string) => spelled(name, [...GUARDS, ...LIMITS]);
  const inGuard = guarding(String(path.at(-2)));
  const guards = meant && !guarding(key) && (guarding(meant) === meant || inGuard);
  const buried = isMap(value) && Object.keys(value).find((name) => spelled(name, GUARDS));
  if (spelled(key, UNHONOURED)) {
    report('error', path, 'mull cannot enforce this, so it will not run the agent: remove the key.');
  } else if (spelled(key, ['api_key'])) {
    report('error', path, 'Keys come from the environment only: remove it, and name a variable in api_key_env.');
  } else if (guards) report('error', path, `There is no such key: did you mean "${meant}"?`);
  else if (guarding(key)) report('error', path, 'This key guards nothing here: check its place and indent.');
  else if (buried) report('error', path, `There is no such key, so the ${buried} in it guards nothing: move that.`);
  else if (inGuard) report('error', path, `mull cannot enforce this: choose from ${known.join(', ')}.`);
  else if (FOREIGN_LIST.test(key)) report('error', path, `There is no such key: use ${ALLOWLISTS.join(', ')}.`);
  else if (/confirm|approval/i.test(key)) report('error', path, 'There is no such key: use confirm_tools.');
  else report('warning', path, `This key has no effect in mull${meant ? `: did you mean "${meant}"?` : '.'}`);
}

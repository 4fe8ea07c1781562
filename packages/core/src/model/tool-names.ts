import type { ToolSpec } from '../contracts/model.js';
import { hash } from '../hash.js';
import { wellFormed } from '../parts.js';

export const NO_TOOLS: readonly ToolSpec[] = [];

const ALLOWED = /^[\w-]{1,64}$/;

/** Maps any tool name to one that every provider allows, and back. */
export class ToolNames {
  readonly specs: ToolSpec[];
  private readonly wire = new Map<string, string>();
  private readonly own = new Map<string, string>();

  constructor(tools: readonly ToolSpec[]) {
    // Names that need no change claim themselves first.
    for (const { name } of tools) if (ALLOWED.test(name)) this.toWire(name);
    this.specs = tools.map(({ name, description, input }) => ({
      name: this.toWire(name),
      description: wellFormed(description ?? ''),
      input,
    }));
  }

  toWire(name: string): string {
    let safe = this.wire.get(name);
    if (safe) return safe;
    safe = name.replace(/[^\w-]/g, '_');
    if (!ALLOWED.test(safe) || this.own.has(safe)) safe = `${safe.slice(0, 56)}_${hash(name).toString(36)}`;
    this.wire.set(name, safe);
    this.own.set(safe, name);
    return safe;
  }

  fromWire(name: string): string {
    return this.own.get(name) ?? name;
  }

  /** For a name in the history, which may be no tool's. It is not remembered, as a model can invent any number. */
  inHistory(name: string): string {
    return this.wire.get(name) ?? (name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unknown');
  }
}

const known = new WeakMap<readonly ToolSpec[], ToolNames>();

export function namesFor(tools: readonly ToolSpec[]): ToolNames {
  const names = known.get(tools) ?? new ToolNames(tools);
  known.set(tools, names);
  return names;
}

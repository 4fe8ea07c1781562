import type { RulebookStore } from '@mull/rulebook';
import type { Member } from './assemble.js';
import type { Makings } from './built-in-strategies.js';
import { importPackage } from './packages.js';

/** A `RulebookStore`, by as little of it as lets the types of this package do without that one. */
export interface Rulebooks {
  readonly contract: 1;
  versions(agent: string): unknown;
}

export async function rulebookOf({ definition, project }: Makings, given?: Rulebooks): Promise<Member['finish']> {
  const { enabled, auto_update: autoUpdate } = definition.brain_memory?.procedural ?? {};
  if (!enabled) return undefined;
  const { withRulebook, memoryRulebooks } = await importPackage('@mull/rulebook', project.dir);
  const store = (given as RulebookStore | undefined) ?? memoryRulebooks();
  return (options) => withRulebook(options, { store, autoUpdate });
}

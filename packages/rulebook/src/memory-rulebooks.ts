import type { RulebookStore, RulebookVersion } from './store.js';

/** Keeps rulebooks for as long as the process lives. */
export function memoryRulebooks(): RulebookStore {
  const books = new Map<string, RulebookVersion[]>();
  const locks = new Set<string>();
  return {
    contract: 1,
    read: (agent) => ({ locked: locks.has(agent), latest: books.get(agent)?.at(-1) }),
    versions: (agent) => [...(books.get(agent) ?? [])],
    append(agent, version) {
      const versions = books.get(agent) ?? [];
      if (locks.has(agent)) return 'locked';
      if (version.version !== versions.length + 1) return 'taken';
      books.set(agent, [...versions, Object.freeze({ ...version })]);
      return 'saved';
    },
    setLocked: (agent, locked) => void (locked ? locks.add(agent) : locks.delete(agent)),
  };
}

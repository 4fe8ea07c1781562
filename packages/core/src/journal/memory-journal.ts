import type { Journal, JournalEntry } from '../contracts/journal.js';

export interface MemoryJournal extends Journal {
  read(runId: string): JournalEntry[];
  delete(runId: string): void;
}

/** Keeps each run until it is deleted. */
export function memoryJournal(): MemoryJournal {
  // As text, so that a caller who changes a result cannot change the record.
  const runs = new Map<string, string[]>();
  return {
    contract: 1,
    append(runId, index, entry) {
      const lines = runs.get(runId) ?? [];
      if (index !== lines.length) throw new Error(`entry ${index} is already taken`);
      lines.push(JSON.stringify(entry));
      runs.set(runId, lines);
    },
    read: (runId) => (runs.get(runId) ?? []).map((line) => JSON.parse(line)),
    delete: (runId) => void runs.delete(runId),
  };
}

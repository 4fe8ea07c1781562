import type { Journal, JournalEntry } from '../contracts/journal.js';
import type { Message } from '../contracts/message.js';

export interface MemoryJournal extends Journal {
  read(runId: string): JournalEntry[];
  delete(runId: string): void;
}

/** Keeps each run until it is deleted. */
export function memoryJournal(): MemoryJournal {
  // As text, so that a caller who changes a result cannot change the record.
  const runs = new Map<string, { lines: string[]; history: string[] }>();
  // The turns of a session share the text of their messages.
  const texts = new WeakMap<Message, string>();
  const textOf = (message: Message) =>
    texts.get(message) ?? (texts.set(message, JSON.stringify(message)).get(message) as string);
  return {
    contract: 1,
    append(runId, index, entry) {
      const run = runs.get(runId) ?? { lines: [], history: [] };
      if (index !== run.lines.length) throw new Error(`entry ${index} is already taken`);
      const history = entry.type === 'header' && entry.history;
      if (history) run.history = history.map(textOf);
      run.lines.push(JSON.stringify(history ? { ...entry, history: [] } : entry));
      runs.set(runId, run);
    },
    read(runId) {
      const { lines = [], history = [] } = runs.get(runId) ?? {};
      const entries = lines.map((line) => JSON.parse(line));
      for (const text of history) entries[0].history.push(JSON.parse(text));
      return entries;
    },
    last(runId) {
      const { lines = [] } = runs.get(runId) ?? {};
      return lines.length > 1 ? JSON.parse(lines.at(-1) as string) : this.read(runId)[0];
    },
    delete: (runId) => void runs.delete(runId),
  };
}

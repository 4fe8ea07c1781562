import type { Awaitable, RunStore, StoredRuns } from './contract.js';
import { namingFailures } from './failures.js';
import { Recorder } from './recorder.js';
import { RunRows } from './run-rows.js';
import { keptResult, lastEntry, readJournal, runsIn } from './runs.js';
import type { Tables } from './tables.js';
import { perform, persist, Queues, type Work, wait } from './work.js';

export interface StoreParts {
  store: RunStore;
  /** The same runs, read without waiting for a result that is about to be stored. With synchronous tables, so is this. */
  immediateRuns: StoredRuns;
  /** Tells a run's watchers of a write by another process. */
  changed(id: string): void;
}

/** All of a store but its SQL. `onWritten` hears each write of a run, so that other processes can be told. */
export function createStore(given: Tables, onWritten?: (id: string) => void): StoreParts {
  const tables = namingFailures(given);
  const watchers = new Map<string, Set<() => void>>();
  // Later, so that a listener that throws cannot fail a write that has been made.
  const changed = (id: string) => watchers.get(id)?.forEach(queueMicrotask);
  const watch: StoredRuns['watch'] = (id, listener) => {
    const listeners = watchers.get(id) ?? new Set();
    watchers.set(id, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && !listeners.size) watchers.delete(id);
    };
  };
  const rows = new RunRows(tables, (id) => {
    changed(id);
    onWritten?.(id);
  });
  const recorder = new Recorder(rows);
  let closed = false;

  const locks = { held: new Set<string>(), queues: new Queues() };
  function* lock(name: string): Work<(() => Awaitable<void>) | undefined> {
    if (locks.held.has(name) || !(yield* wait(tables.lock(name)))) return undefined;
    locks.held.add(name);
    const add = (work: Work<void>) => locks.queues.add(name, work);
    const wanted = () => !closed && !locks.held.has(name);
    let released = false;
    return () => {
      if (released || closed) return;
      released = true;
      locks.held.delete(name);
      return add(persist(() => wait(tables.unlock(name)), wanted, add));
    };
  }

  function* close(): Work<void> {
    if (closed) return;
    closed = true;
    try {
      yield* recorder.close();
      yield* locks.queues.drain();
    } finally {
      yield* wait(tables.close());
    }
  }

  const store: RunStore = {
    contract: 1,
    journal: {
      contract: 1,
      append: (id, index, entry) => recorder.append(id, index, entry),
      read: (id) => perform(readJournal(tables, id)),
      last: (id) => perform(lastEntry(rows, id)),
      result: (id) => perform(keptResult(rows, id)),
      claim: (id) => recorder.claim(id),
    },
    onEvent: (event) => recorder.hear(event),
    runs: runsIn(rows, watch, true),
    rulebooks: tables.rulebooks,
    rulebookAgents: () => tables.rulebookAgents(),
    lock: (name) => locks.queues.add(name, lock(name)),
    broadcast: (message) => tables.broadcast(message),
    listen: (listener) => tables.listen(listener),
    close: () => perform(close()),
  };
  return { store, immediateRuns: runsIn(rows, watch, false), changed };
}

import type { JournalEntry, RunEvent } from '@mull/core';
import type { Awaitable } from './contract.js';
import { type Pass, Passes, unseen } from './passes.js';
import { isFinishing, newRow, withEntry, withEvents, withoutOwner } from './run-row.js';
import type { Change, Edit, RunRows } from './run-rows.js';
import type { RunRow } from './tables.js';
import { perform, persist, Queues, type Work, wait, warn } from './work.js';

const FLUSH_MS = 40;

/** Another runner got there first. Unlike a fault of the store, this says nothing of the run's own runner. */
class Conflict extends Error {
  readonly code = 'conflict';
}

/** Writes journals and events. Events wait a moment, or for their run's next entry, so a step costs one commit. */
export class Recorder {
  private readonly passes = new Passes();
  private readonly queues = new Queues();
  private readonly due = new Set<Pass>();
  private readonly claims = new Map<string, object>();
  private timer: NodeJS.Timeout | undefined;
  private heard: RunEvent | undefined;
  private closed = false;

  constructor(private readonly rows: RunRows) {}

  append(id: string, index: number, entry: JournalEntry): Awaitable<void> {
    return this.queues.add(id, this.addEntry(id, index, entry, this.passes.writer(id)));
  }

  claim(id: string): Awaitable<() => Awaitable<void>> {
    return this.queues.add(id, this.take(id));
  }

  hear(event: RunEvent): void {
    // An agent and one of its runs may both have been given this listener.
    if (this.heard === event) return;
    this.heard = event;
    const pass = this.passes.of(event);
    if (!pass || this.closed) return;
    if (event.type === 'reasoning.result') {
      this.conclude(pass, event);
      return;
    }
    const last = pass.waiting.at(-1);
    if (isDelta(event) && last?.type === event.type && last.scope === event.scope) last.text += event.text;
    // Only the newest progress of a call is of use, and a tool may report it thousands of times a second.
    else if (event.type === 'tool.progress' && last?.type === event.type && last.id === event.id)
      last.value = event.value;
    else pass.waiting.push({ ...event });
    if (!pass.writes && (event.replayed || !pass.retells)) return;
    this.due.add(pass);
    this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
  }

  /** Stores what is waiting, and gives up the runs that have not ended. */
  *close(): Work<void> {
    this.closed = true;
    this.flush();
    for (const id of [...this.rows.owned.keys()]) this.queues.add(id, this.release(id));
    yield* this.queues.drain();
  }

  private *addEntry(id: string, index: number, entry: JournalEntry, pass: Pass | undefined): Work<void> {
    const { tables } = this.rows;
    function* edit(found: RunRow | undefined): Work<Change> {
      const next = found?.entries ?? 0;
      if (index !== next)
        throw new Conflict(`entry ${index} ${index < next ? 'is already taken' : `would skip ${next}`}`);
      if (found?.owner && found.owner !== tables.owner) throw new Conflict('another process is running it');
      const before = found ?? (entry.type === 'header' ? newRow(id, entry) : undefined);
      if (!before) throw new Conflict('entry 0 must be the header');
      // With a pass, an ending is followed by a result event, and nobody else may come between the two.
      const row = { ...withEntry(before, entry), owner: entry.type === 'end' && !pass ? null : tables.owner };
      if (found && row.session !== null && (!found.owner || found.ended || entry.type === 'end')) {
        const { agent, session, user } = row;
        const [newest] = yield* wait(tables.runs({ agent: agent ?? undefined, session, user, limit: 1 }));
        row.resumedAfter = newest && newest.id !== id ? newest.id : null;
      }
      return { row, entries: [entry] };
    }
    try {
      yield* this.changeWithEvents(id, pass, (row) => perform(edit(row)));
    } catch (error) {
      // The run fails with this error, and must not look alive to a resume. A pass that writes says so as it ends.
      const fault = !(error instanceof Conflict) && (index > 0 || !this.rows.owned.has(id));
      if (fault && !pass?.writes) this.abandon(id);
      throw error;
    }
  }

  private *take(id: string): Work<() => Awaitable<void>> {
    const { owner } = this.rows.tables;
    const taken = yield* this.rows.change(id, (row) => {
      // A resume of a run that has its answer is a replay, which any number may do at once.
      if (!row || row.status === 'completed' || row.status === 'limited') return undefined;
      if (row.owner) throw new Conflict('it is running already: wait for it to end, or cancel it.');
      return { row: { ...row, status: 'running', owner } };
    });
    const claim = {};
    if (taken) this.claims.set(id, claim);
    return () => this.queues.add(id, this.giveUp(id, claim));
  }

  private *giveUp(id: string, claim: object): Work<void> {
    if (this.claims.get(id) !== claim) return;
    this.claims.delete(id);
    yield* this.release(id);
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const pass of this.due) this.queues.add(pass.id, this.addEvents(pass));
    this.due.clear();
  }

  private *addEvents(pass: Pass): Work<void> {
    if (!pass.waiting.length || this.passes.writer(pass.id) !== pass) return;
    const { owner } = this.rows.tables;
    try {
      yield* this.changeWithEvents(pass.id, pass, (row) => {
        if (row?.owner === owner) return { row };
        // A resume through a journal with no `claim` shows as running from its first new event.
        const free = row && !row.owner && !pass.writes && /^(paused|cancelled|interrupted)$/.test(row.status);
        return free ? { row: { ...row, status: 'running', owner } } : undefined;
      });
    } catch (error) {
      // The events stay waiting, and the run's next entry reports a lasting fault.
      warn(error);
    }
  }

  private conclude(pass: Pass, event: RunEvent & { type: 'reasoning.result' }): void {
    const { id } = pass;
    const { error } = event.result;
    this.passes.close(pass);
    this.due.delete(pass);
    // These two endings are not in the journal: the run itself has not ended.
    if (error?.code === 'journal_failed' || error?.code === 'replay_diverged') {
      if (!pass.writes) return;
      const { runId, scope, seq, at } = event;
      this.abandon(id, [{ type: 'warning', code: error.code, message: error.message, runId, scope, seq, at }]);
      return;
    }
    this.queues.add(id, this.addResult(pass, event));
  }

  private *addResult(pass: Pass, event: RunEvent & { type: 'reasoning.result' }): Work<void> {
    const { id, writes } = pass;
    const { owner } = this.rows.tables;
    const edit: Edit = (row) => {
      // A crash between the last entry and its events leaves them for a replay to supply.
      const owed = row?.ended === event.result.status && row.told < row.entries && (row.owner ?? owner) === owner;
      return owed ? { row: isFinishing(row) ? withoutOwner(row) : row } : undefined;
    };
    pass.waiting.push(event);
    yield* this.persist(id, () => this.changeWithEvents(id, pass, edit));
    if (writes) yield* this.release(id);
  }

  /** Frees a run at once for this store, and for others as soon as the database can be written. */
  private abandon(id: string, events: RunEvent[] = []): void {
    if (this.closed) return;
    this.rows.abandon(id);
    // Later, as this may be called from the run's own queue.
    queueMicrotask(() =>
      this.queues.add(
        id,
        this.persist(id, () => this.rows.release(id, events)),
      ),
    );
  }

  private *release(id: string): Work<void> {
    if (!this.rows.owned.has(id)) return;
    this.rows.abandon(id);
    yield* this.persist(id, () => this.rows.release(id, []));
  }

  private persist(id: string, work: () => Work<unknown>): Work<void> {
    return persist(
      work,
      () => !this.closed,
      (again) => this.queues.add(id, again),
    );
  }

  /** Makes a change, and stores with it the events that the pass has waiting. */
  private *changeWithEvents(id: string, pass: Pass | undefined, edit: Edit): Work<void> {
    const { tables } = this.rows;
    const taken = pass?.waiting.splice(0) ?? [];
    function* withTaken(row: RunRow | undefined): Work<Change | undefined> {
      const change = yield* wait(edit(row));
      if (!change) return undefined;
      let events = taken;
      if (pass?.retells && !pass.writes) {
        // After a pause whose result was stored, no replayed event can be missing, so none need be read.
        const whole = row?.ended === 'paused' && row.told === row.entries;
        const stored = whole ? [] : yield* wait(tables.events(id, 0, Number.MAX_SAFE_INTEGER));
        events = whole
          ? taken.filter(({ replayed }) => !replayed)
          : unseen(
              stored.map(({ json }) => JSON.parse(json)),
              taken,
            );
      }
      return { ...change, row: withEvents(change.row, events), events };
    }
    let stored = false;
    try {
      stored = yield* this.rows.change(id, (row) => perform(withTaken(row)));
    } finally {
      if (stored && pass) pass.writes = true;
      else if (pass) pass.waiting = [...taken, ...pass.waiting];
    }
  }
}

const isDelta = (event: RunEvent) => event.type === 'text.delta' || event.type === 'thinking.delta';

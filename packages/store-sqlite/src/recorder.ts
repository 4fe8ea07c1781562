import type { JournalEntry, RunEvent } from '@mull/core';
import type { Database } from './database.js';
import { readEvents, unseen, writeEvents } from './event-log.js';
import { HEARTBEAT_MS, isAlive, SELF } from './owner.js';
import { addRun, type RunRow, rowOf } from './run-list.js';

const FLUSH_MS = 40;

/** One call of `run`, `resume` or `replay`. */
interface Pass {
  id: string;
  seq: number;
  /** It began by retelling the journal. */
  retells: boolean;
  /** It is the one that continues the run. Until that is known its events are held back, as it may be a replay or a loser. */
  owns: boolean;
  waiting: RunEvent[];
}

/** Writes journals and events. Events wait a moment, or for their run's next entry, so a step costs one commit. */
export class Recorder {
  private readonly passes = new Map<string, Pass[]>();
  private readonly due = new Set<Pass>();
  private readonly heartbeat = setInterval(() => this.attempt(() => this.beat()), HEARTBEAT_MS).unref();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly db: Database,
    private readonly onStored: (id: string) => void,
  ) {}

  append(id: string, index: number, entry: JournalEntry): void {
    const { db } = this;
    const passes = this.passes.get(id);
    const pass = passes?.find(({ owns }) => owns) ?? passes?.at(-1);
    db.transaction('write', () => {
      let row = rowOf(db, id);
      const next = row?.entries ?? 0;
      if (index !== next) throw new Error(`entry ${index} ${index < next ? 'is already taken' : `would skip ${next}`}`);
      if (!row && entry.type !== 'header') throw new Error('entry 0 must be the header');
      if (entry.type === 'header' && !row) addRun(db, id, entry);
      row ??= rowOf(db, id) as RunRow;
      db.run('INSERT INTO journal VALUES (?, ?, ?)', row.n, index, JSON.stringify(entry));
      db.run(
        'UPDATE runs SET entries = entries + 1, status = ?, owner = ?, seen_at = ?, elapsed = ? WHERE n = ?',
        entry.type === 'end' ? entry.status : 'running',
        entry.type === 'end' ? null : SELF,
        Date.now(),
        'elapsed' in entry ? entry.elapsed : row.elapsed,
        row.n,
      );
      if (pass) this.write(pass, row);
    });
    if (pass) this.stored(pass);
  }

  hear(event: RunEvent): void {
    const pass = this.passOf(event);
    if (!pass || !this.db.open) return;
    const last = pass.waiting.at(-1);
    if (isDelta(event) && last?.type === event.type && last.scope === event.scope) last.text += event.text;
    else pass.waiting.push({ ...event });

    if (event.type === 'reasoning.result') this.conclude(pass, event);
    else if (pass.owns || (pass.retells && !event.replayed)) {
      this.due.add(pass);
      this.timer ??= setTimeout(() => this.attempt(() => this.flush()), FLUSH_MS);
    }
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.due.size) return;
    const written = this.db.transaction('write', () =>
      [...this.due].filter((pass) => {
        const row = rowOf(this.db, pass.id);
        if (!row || !(pass.owns ? row.owner === SELF : this.claim(row))) return false;
        this.write(pass, row);
        return true;
      }),
    );
    this.due.clear();
    for (const pass of written) this.stored(pass);
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.flush();
    for (const [id, passes] of this.passes) if (passes.some(({ owns }) => owns)) this.release(id);
  }

  /** Passes of one run may overlap, as in a replay of a live run. Their sequence numbers tell them apart. */
  private passOf({ runId: id, seq, replayed }: RunEvent): Pass | undefined {
    const passes = this.passes.get(id) ?? [];
    if (seq === 1) {
      passes.push({ id, seq: 0, retells: !!replayed, owns: false, waiting: [] });
      this.passes.set(id, passes);
    }
    const next = passes.filter((pass) => pass.seq === seq - 1);
    const pass = next.findLast(({ owns }) => owns !== !!replayed) ?? next.at(-1);
    if (pass) pass.seq = seq;
    return pass;
  }

  private conclude(pass: Pass, { result }: RunEvent & { type: 'reasoning.result' }): void {
    const others = this.passes.get(pass.id)?.filter((other) => other !== pass) ?? [];
    if (others.length) this.passes.set(pass.id, others);
    else this.passes.delete(pass.id);
    this.due.delete(pass);

    const row = rowOf(this.db, pass.id);
    // These endings are not in the journal: the run itself has not ended.
    if (!row || /^(journal_failed|replay_diverged)$/.test(result.error?.code ?? '')) {
      if (pass.owns && !others.length) this.release(pass.id);
      return;
    }
    // A crash between the last entry and its events leaves them for a replay to supply.
    const owed = (now = rowOf(this.db, pass.id)) => now?.status === result.status && now.told < now.entries;
    if (!owed(row)) return;
    this.db.transaction('write', () => owed() && this.write(pass, row));
    this.stored(pass);
  }

  /** A resume shows as running from its first new event, which may come long before its first entry. */
  private claim({ n, status, owner, seen_at }: RunRow): boolean {
    if (/^(completed|limited|failed)$/.test(status) || isAlive(owner, seen_at)) return false;
    this.db.run(`UPDATE runs SET status = 'running', owner = ?, seen_at = ? WHERE n = ?`, SELF, Date.now(), n);
    return true;
  }

  private release(id: string): void {
    this.db.run(`UPDATE runs SET status = 'interrupted', owner = NULL WHERE id = ? AND owner = ?`, id, SELF);
    this.onStored(id);
  }

  private write({ id, owns, retells, waiting }: Pass, row: RunRow): void {
    if (waiting.length)
      writeEvents(this.db, row, retells && !owns ? unseen(readEvents(this.db, id), waiting) : waiting);
  }

  private stored(pass: Pass): void {
    pass.owns = true;
    pass.waiting = [];
    this.due.delete(pass);
    this.onStored(pass.id);
  }

  private beat(): void {
    if (!this.db.get('SELECT 1 FROM runs WHERE owner = ?', SELF)) return;
    this.db.run(`UPDATE runs SET status = 'running', seen_at = ? WHERE owner = ?`, Date.now(), SELF);
  }

  /** On a timer there is nobody to throw to. The events stay waiting, and the run's next entry reports a lasting fault. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      process.emitWarning(`Could not write to the store: ${(error as Error).message}`, 'MullWarning');
    }
  }
}

const isDelta = (event: RunEvent) => event.type === 'text.delta' || event.type === 'thinking.delta';

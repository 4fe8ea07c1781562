import type { JournalCall } from '@mull/core';
import type { CallTicket } from './protocol.js';

/** How a call's activity ends. `failed` and `completed` both mean that its outcome is in the history. */
export type CallEnd = 'completed' | 'failed' | 'abandoned';

/** Holds each of a worker's calls until Temporal delivers the activity that runs it. */
export class Switchboard {
  private readonly held = new Map<number, () => Promise<CallEnd>>();
  private count = 0;

  /** `recorded` settles once the call's outcome is in the history. */
  hold<T>({ kind, name, key, signal }: JournalCall, work: () => Promise<T>, recorded: Promise<void>) {
    const ticket: CallTicket = { id: ++this.count, kind, name, key };
    let settle!: (outcome: Promise<T>) => void;
    let end!: (how: CallEnd) => void;
    const result = new Promise<T>((resolve) => (settle = resolve));
    const ended = new Promise<CallEnd>((resolve) => (end = resolve));
    let outcome: Promise<T> | undefined;

    const abandon = () => {
      if (!outcome) settle(Promise.reject(signal.reason));
      end('abandoned');
    };
    signal.addEventListener('abort', abandon);
    void ended.then(() => {
      signal.removeEventListener('abort', abandon);
      this.held.delete(ticket.id);
    });
    Promise.allSettled([result, recorded]).then(([call, record]) =>
      end(record.status === 'rejected' ? 'abandoned' : call.status === 'rejected' ? 'failed' : 'completed'),
    );
    this.held.set(ticket.id, () => {
      outcome ??= work();
      settle(outcome);
      return ended;
    });
    return { ticket, result, ended };
  }

  /** Runs the call, or joins it if it is running. */
  async answer({ id }: CallTicket): Promise<CallEnd> {
    return this.held.get(id)?.() ?? 'abandoned';
  }
}

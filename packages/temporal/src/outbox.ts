import { type JournalEntry, MullError, type PendingCall, type RunEvent } from '@mull/core';
import { sizeOf } from './history.js';
import { MAX_RECORD_BYTES, MB, tooLong } from './limits.js';
import { type Batch, type CallTicket, type Report, STEERING_KEY, VERSION } from './protocol.js';

/** Under 1 MB in any script, however it is escaped. */
const SLICE_CHARS = 128 * 1024;
const MAX_TICKETS = 500;
/** Events alone are sent this often, until the run has used this many reports. Then they wait for a call. */
const LIVE_MS = 250;
const LIVE_REPORTS = 1000;

const empty = (): Batch => ({ entries: [], events: [], asks: [] });

/**
 * Sends a pass's entries, events and calls to its workflow, in order. A call is scheduled by the report that
 * carries it, so it cannot start until everything before it is safe.
 */
export class Outbox {
  reports = 0;
  bytes = 0;
  private batch = empty();
  private calls: CallTicket[] = [];
  private sent = Promise.resolve();
  private upcoming: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private sealed = false;

  constructor(
    private readonly from: { pass: number; queue: string },
    private readonly send: (report: Report) => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  entry(entry: JournalEntry): Promise<void> {
    this.batch.entries.push(entry);
    return this.flush();
  }

  call(ticket: CallTicket): void {
    this.calls.push(ticket);
    void this.flush();
  }

  ask(call: PendingCall): void {
    this.batch.asks.push(call);
    void this.flush();
  }

  event(event: RunEvent): void {
    const { events } = this.batch;
    const last = events.at(-1);
    const delta = last?.type === 'text.delta' || last?.type === 'thinking.delta';
    if (delta && event.type === last.type && event.scope === last.scope) {
      events[events.length - 1] = { ...last, text: last.text + event.text };
    } else events.push(event);
    if (this.reports < LIVE_REPORTS) this.timer ??= setTimeout(() => void this.flush(), LIVE_MS);
  }

  /** Resolves once all that was added so far is in the history. After a failure, nothing more is sent. */
  flush(): Promise<void> {
    if (!this.upcoming) {
      // A turn of the event loop lets a result travel with the events and the calls that follow from it.
      this.sent = this.sent.then(() => new Promise(setImmediate)).then(() => this.post());
      this.upcoming = this.sent;
      this.sent.catch(this.onFailure);
    }
    return this.upcoming;
  }

  seal(): void {
    this.sealed = true;
    clearTimeout(this.timer);
  }

  private async post(): Promise<void> {
    const { batch, calls } = this;
    this.batch = empty();
    this.calls = calls.splice(MAX_TICKETS);
    clearTimeout(this.timer);
    this.upcoming = this.timer = undefined;
    if (this.sealed) throw new Error('The pass is over.');
    if (this.calls.length) void this.flush();

    const { pass, queue } = this.from;
    const text = JSON.stringify(batch);
    const reports: Report[] = [];
    for (let at = 0; at < text.length; at += SLICE_CHARS) {
      const report: Report = { version: VERSION, pass, text: text.slice(at, at + SLICE_CHARS) };
      if (at + SLICE_CHARS < text.length) report.more = true;
      else Object.assign(report, calls.length && { calls, queue }, summaryOf(batch));
      reports.push(report);
      this.bytes += sizeOf(report);
    }
    this.reports += reports.length;
    if (this.bytes > 2 * MAX_RECORD_BYTES) {
      const { code, message } = tooLong(`${(2 * MAX_RECORD_BYTES) / MB} MB with its result`);
      throw new MullError(code, message);
    }
    for (const report of reports) await this.send(report);
  }
}

/** What the workflow must know of a batch, which it never parses. */
function summaryOf({ asks, entries }: Batch): Pick<Report, 'asks' | 'external' | 'steered'> {
  const external = asks.filter((call) => call.external).map(({ id }) => id);
  const steered = steeringIn(entries);
  return {
    ...(asks.length && { asks: asks.map(({ id }) => id) }),
    ...(external.length && { external }),
    ...(steered && { steered }),
  };
}

export const steeringIn = (entries: readonly JournalEntry[]) =>
  entries.filter((entry) => entry.type === 'effect' && entry.key.startsWith(STEERING_KEY)).length;

import type { RunEvent } from '@mull/core';

/** One call of `run`, `resume` or `replay`. */
export interface Pass {
  id: string;
  seq: number;
  /** It began by retelling the journal, and whether its latest event was retold too. */
  retells: boolean;
  retelling: boolean;
  /** It is the one that continues the run. Until that is known its events are held back, as it may be a replay. */
  writes: boolean;
  waiting: RunEvent[];
}

/** Passes of one run may overlap, as in a replay of a live run. Their sequence numbers tell them apart. */
export class Passes {
  /** By run, with the pass that was heard from last at the end. */
  private readonly open = new Map<string, Pass[]>();

  of({ runId: id, seq, replayed }: RunEvent): Pass | undefined {
    const retelling = !!replayed;
    const passes = this.open.get(id) ?? [];
    if (seq === 1) passes.push({ id, seq: 0, retells: retelling, retelling, writes: false, waiting: [] });
    const next = passes.filter((pass) => pass.seq === seq - 1);
    const pass = next.findLast((pass) => pass.retelling === retelling) ?? next.at(-1);
    if (!pass) return undefined;
    this.open.set(id, [...passes.filter((other) => other !== pass), Object.assign(pass, { seq, retelling })]);
    return pass;
  }

  /** The pass that an entry of this run comes from. */
  writer(id: string): Pass | undefined {
    const passes = this.open.get(id);
    return passes?.find(({ writes }) => writes) ?? passes?.at(-1);
  }

  close(pass: Pass): void {
    const others = this.open.get(pass.id)?.filter((other) => other !== pass) ?? [];
    if (others.length) this.open.set(pass.id, others);
    else this.open.delete(pass.id);
  }
}

/** What a resume has to add: the retold events that a crash kept from the store, then its own. */
export function unseen(stored: readonly RunEvent[], events: readonly RunEvent[]): RunEvent[] {
  const counts = new Map<string, number>();
  for (const key of stored.map(identity)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const fresh = events.filter((event) => {
    if (!event.replayed || event.type === 'text.delta' || event.type === 'reasoning.result') return true;
    const key = identity(event);
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
  // A resume streams its answer from the start, so take back what the last pass had shown.
  const shown = stored.findLast(({ type }) => type === 'text.delta' || type === 'text.discard');
  if (shown?.type !== 'text.delta') return fresh;
  const { runId, scope, seq, at } = shown;
  return [{ type: 'text.discard', reason: 'retry', runId, scope, seq, at }, ...fresh];
}

/** The same in every pass, even under another model or a changed set of tools. */
function identity(event: RunEvent): string {
  if (event.type === 'reasoning.start' || event.type === 'reasoning.result') return event.type;
  if (event.type === 'model.call') return `${event.type} ${event.id}`;
  if (event.type === 'model.result') return `${event.type} ${event.id} ${event.error?.code}`;
  if (event.type === 'tool.call') return `${event.type} ${event.id}`;
  if (event.type === 'tool.result') return `${event.type} ${event.id} ${event.errorCode}`;
  return JSON.stringify({ ...event, seq: undefined, at: undefined, replayed: undefined });
}

import type { Pass } from './pass.js';
import { REASONS } from './prompts.js';
import { related, reworded } from './same-write.js';
import { quoted, type Write } from './write.js';

/** `resume` is for an attempt that picks up unfinished work, so that only a rewording of a write is suspect. */
export type Relation = 'retry' | 'continue' | 'resume';

/** The writes of a run, a sub-run or any other try at some work, and how it stands to the tries before it. */
export class Attempt {
  /** This attempt, then those that it is a part of. */
  readonly chain: readonly Attempt[];
  /** The dry runs and applies that it is inside, from the innermost. */
  readonly passes: readonly Pass[];
  /** In the order asked, those of its parts included. */
  readonly writes: Write[] = [];
  readonly earlier = new Map<Attempt, Relation>();
  /** Its parts that are still at work, or that made a write. */
  readonly parts = new Set<Attempt>();
  /** Whether it ended with an answer of its own. Nothing while it is at work. */
  completed: boolean | undefined;
  /** The calls that were sent back to its model for a made-up id, each with the number of model calls by then. */
  sentBack: Map<string, number> | undefined;
  /** The earlier writes that it has asked for again. */
  private repeated: Set<Write> | undefined;

  constructor(
    readonly parent?: Attempt,
    readonly task = '',
    readonly pass?: Pass,
  ) {
    this.chain = [this, ...(parent?.chain ?? [])];
    this.passes = [...(pass ? [pass] : []), ...(parent?.passes ?? [])];
    parent?.parts.add(this);
  }

  /** Says which of the attempts beside it this one comes after. Two that work at once each come after the other. */
  follow(relationTo: (sibling: Attempt) => Relation | undefined): void {
    for (const sibling of this.parent?.parts ?? []) {
      if (sibling === this || (this.pass && sibling.pass?.origin === this.pass.origin)) continue;
      const relation = sibling.completed === false ? 'retry' : relationTo(sibling);
      if (!relation) continue;
      this.earlier.set(sibling, relation);
      if (sibling.completed === undefined) sibling.earlier.set(this, relation);
    }
  }

  close(completed: boolean): void {
    this.completed = completed;
    if (!this.writes.length) this.parent?.parts.delete(this);
  }

  /** Makes all that it has written so far the work of an earlier attempt. */
  startOver(): void {
    const before = new Attempt();
    before.completed = false;
    for (const write of this.writes) before.writes.push(write);
    this.earlier.set(before, 'retry');
  }

  earlierWrites(): Set<Write> {
    return new Set([...this.earlier.keys()].flatMap(({ writes }) => writes));
  }

  /**
   * The earlier write that this one asks for again. Each is claimed only once, as a task may need a call twice. One whose
   * outcome is unknown is claimed every time, as asking for it again is then a retry.
   */
  claimRepeat(write: Write): Write | undefined {
    const free = (each: Write) => each.status === 'unknown' || !this.repeated?.has(each);
    for (const { writes } of this.earlier.keys()) {
      const same = writes.find((each) => (each.acted || each.open) && each.key === write.key && free(each));
      if (!same) continue;
      this.repeated ??= new Set();
      this.repeated.add(same);
      return same;
    }
    return undefined;
  }

  /** Why this write needs a person: it could do the work of one that an earlier attempt has made. */
  objectionTo(write: Write): string | undefined {
    for (const [attempt, relation] of write.harmless ? [] : this.earlier) {
      const replaces = replacementRule(attempt, relation);
      const rival = attempt.writes.find((each) => {
        // A rival that is still open counts only if it was asked for first.
        const counts = each.acted || (each.open && this.isBefore(each, write));
        return (
          counts && !each.harmless && (each.key === write.key || (!this.repeated?.has(each) && replaces(each, write)))
        );
      });
      if (rival) return REASONS.inPlaceOf(rival.name, quoted(rival.input), rival.status === 'done');
    }
    return undefined;
  }

  /** Whether a write has failed, was skipped or may have run, and no later one has made up for it. */
  get outstanding(): boolean {
    const open = new Map<string, Write>();
    for (const write of this.writes) {
      if (write.seen?.doubted) return true;
      // A person who said no has settled the matter. A write that nobody could be asked about is still open.
      if (write.harmless || !write.status || write.seen?.approved === false) continue;
      if (write.status !== 'done') open.set(write.key, write);
      else if (!open.delete(write.key)) {
        for (const [key, failed] of open) if (makesUpFor(write, failed)) open.delete(key);
      }
    }
    return open.size > 0;
  }

  private isBefore(one: Write, other: Write): boolean {
    const { writes } = this.chain.at(-1) as Attempt;
    const [at, otherAt] = [writes.lastIndexOf(one), writes.lastIndexOf(other)];
    return otherAt < 0 || at < otherAt;
  }
}

export const isRewording = (earlier: Write, write: Write) =>
  earlier.name === write.name && reworded(earlier.args, write.args);

/** The more finished an attempt was, the less room it has left for another write. */
function replacementRule(
  { completed, writes }: Attempt,
  relation: Relation,
): (earlier: Write, write: Write) => boolean {
  if (relation === 'continue' && completed) return () => false;
  // New work may well give an unmarked tool, such as a translator, a text much like the last.
  if (relation === 'resume')
    return (earlier, write) => isRewording(earlier, write) && (write.declared || related(earlier.args, write.args));
  if (writes.some(({ status, harmless }) => status === 'failed' && !harmless)) return isRewording;
  return (earlier, write) => {
    const sameTool = earlier.name === write.name;
    // An unmarked tool may well be a read, so it is held to less.
    if (!earlier.declared || !write.declared)
      return sameTool && (related(earlier.args, write.args) || isRewording(earlier, write));
    return !!completed || sameTool || related(earlier.args, write.args);
  };
}

/** A model that has seen an unmarked tool fail may have corrected any of its arguments. */
const makesUpFor = (write: Write, failed: Write) =>
  failed.status !== 'unknown' &&
  (write.declared ? isRewording(failed, write) : write.name === failed.name && write.turn > failed.turn);

import type { Ballot } from './ballot.js';

export interface Candidate {
  /** As its first voter wrote it. */
  answer: string;
  votes: number;
}

/** The votes so far. In a tie, the answer that reached that count first leads. */
export class Tally {
  /** Each with the keys of its ballots. */
  readonly candidates = new Map<Candidate, string[]>();
  leader: Candidate | undefined;
  /** Samples that came back, with or without an answer. */
  counted = 0;
  private runnerUp = 0;

  /** `same` lets an answer join one that is spelled otherwise. */
  constructor(private readonly same?: (one: string, other: string) => boolean) {}

  /** The leader's margin over the next answer. */
  get lead(): number {
    return (this.leader?.votes ?? 0) - this.runnerUp;
  }

  add(ballot: Ballot | undefined): void {
    this.counted++;
    if (!ballot) return;
    const joins = ([, keys]: [Candidate, string[]]) =>
      keys.every((key) => key === ballot.key || this.same?.(key, ballot.key));
    const [candidate, keys] = [...this.candidates].find(joins) ?? [{ answer: ballot.answer, votes: 0 }, []];
    this.candidates.set(candidate, [...keys, ballot.key]);
    candidate.votes++;
    if (candidate.votes > (this.leader?.votes ?? 0)) this.leader = candidate;
    else if (candidate !== this.leader) this.runnerUp = Math.max(this.runnerUp, candidate.votes);
  }

  /**
   * The fewest further samples that could settle the vote, by reaching `lead` or a margin that the rest could not
   * overturn. All of them would be needed one by one too, so they can run at once with none wasted.
   */
  needed(samples: number, lead: number): number {
    const left = samples - this.counted;
    return Math.max(0, Math.min(left, lead - this.lead, Math.floor((left - this.lead) / 2) + 1));
  }
}

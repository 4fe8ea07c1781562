import type { Json } from '../contracts/message.js';
import type { Reply } from '../contracts/strategy.js';
import type { Observation } from '../journal/observation.js';
import { fitsPlan, stepsIn } from './placeholder.js';
import { Tape } from './tape.js';
import type { Write } from './write.js';

/** Why a write needs a person. A `soft` one runs, and lowers the run's confidence, where there is nobody to ask. */
export interface Doubt {
  why?: string;
  soft?: true;
}

/** A write that a pass has held, for the next one to make. */
export interface Step {
  number: number;
  id: string;
  scope: string;
  write: Write;
  doubt?: Doubt;
  /** Puts it to a person. */
  review(why: string | undefined): Promise<Observation>;
  /** What the person made of it. */
  verdict?: Observation;
  /** Listeners were told of it at the review, and are still owed its result. */
  announced?: boolean;
  /** The next pass has come to it. */
  reached?: boolean;
}

/** What came of a tool call. `write` is set if that is one, and `held` if it is a step that has not run. */
export interface CallOutcome {
  seen: Observation;
  write?: Write;
  held?: number;
  repeated?: true;
  /** Its place in the plan. */
  step?: number;
}

export interface KeptReply {
  reply: Reply;
  /** Of the messages that it answered. */
  hash: number;
  hidden: readonly string[] | undefined;
}

/**
 * One run through an attempt whose writes are planned. The first is the dry run, which holds them all. Each later pass
 * makes the writes that the one before held, on the same model replies, and holds any others.
 */
export class Pass {
  readonly held: Step[] = [];
  /** Writes that are on their way to being held. */
  holdingNow = 0;
  /** The number of the next step. */
  next: number;
  failed = false;
  /** One of its model calls has failed for good. */
  modelFailed = false;
  readonly plan: readonly Step[];
  /** The steps that were left out, by number, and the writes that were left out or failed, by key. */
  readonly dropped: Set<number>;
  readonly refused = new Set<string>();
  readonly results: Map<number, Json>;
  /** How many of those the passes before it got. */
  readonly inherited: number;
  readonly calls: Tape<CallOutcome>;
  readonly clock: Tape<number>;
  /** The dry run. */
  readonly origin: Pass;
  /** The scope that it runs in. */
  path = '';
  private readonly replies: [scope: string, KeptReply][] = [];
  /** How many of those came before the last held write. Later ones were written for results that were not real. */
  private beforeLastHeld = 0;
  private readonly script = new Map<string, KeptReply[]>();
  private firstOpen = 0;

  /** `first` numbers its first step. With `holdsUnmarked`, a tool that does not say whether it writes is held too. */
  constructor(
    readonly options: { first: number; holdsUnmarked: boolean; onDifferent: 'hold' | 'ask' | 'run' },
    before?: Pass,
  ) {
    this.origin = before?.origin ?? this;
    this.next = options.first;
    this.plan = before?.held ?? [];
    this.dropped = new Set(before?.dropped);
    this.results = new Map(before?.results);
    this.inherited = this.results.size;
    this.calls = new Tape(before?.calls);
    this.clock = new Tape(before?.clock);
    for (const [scope, kept] of before?.replies.slice(0, before.beforeLastHeld) ?? []) {
      if (!this.script.get(scope)?.push(kept)) this.script.set(scope, [kept]);
    }
  }

  /** Once it holds one write it holds all that follow, which keeps them in order. */
  get holding(): boolean {
    return this.held.length + this.holdingNow > 0;
  }

  /** A scope inside this pass, by a name that it has in every pass. */
  inside(path: string): string {
    return path.slice(this.path.length);
  }

  hold(step: Omit<Step, 'number'>): number {
    this.held.push({ ...step, number: this.next });
    this.beforeLastHeld = this.replies.length;
    return this.next++;
  }

  /** The step of the plan that this write makes, which is then reached. */
  reach(write: Write): Step | undefined {
    const { plan, results } = this;
    while (plan[this.firstOpen]?.reached) this.firstOpen++;
    for (let at = this.firstOpen; at < plan.length; at++) {
      const step = plan[at] as Step;
      if (step.reached || step.write.name !== write.name) continue;
      if (step.write.key !== write.key && !fitsPlan(step.write.args, write.args, results)) continue;
      step.reached = true;
      return step;
    }
    return undefined;
  }

  needsDropped({ write, verdict }: Step): boolean {
    return this.dropped.size > 0 && stepsIn(verdict?.input ?? write.asked).some((step) => this.dropped.has(step));
  }

  keepReply(path: string, kept: KeptReply): void {
    this.replies.push([this.inside(path), kept]);
  }

  /** The reply that the pass before got here. Branches may ask in another order, so an unchanged request comes first. */
  takeReply(path: string, hash: number): KeptReply | undefined {
    const left = (!this.failed && this.script.get(this.inside(path))) || [];
    const same = left.findIndex((kept) => kept.hash === hash);
    return left.splice(Math.max(same, 0), 1)[0];
  }

  /** From here on, the model is asked again. */
  leaveScript(): void {
    this.script.clear();
  }
}

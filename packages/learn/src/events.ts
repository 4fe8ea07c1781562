import type { TaskOutcome } from '@mull/compare';

/** In the order in which they come, but a race's first round may precede `examples`. Those not needed are left out. */
export type Phase = 'examples' | 'race' | 'instructions' | 'check';

export interface Standing {
  candidate: string;
  /** The tasks that it has been scored on. */
  tasks: number;
  accuracy: number;
  state: 'racing' | 'dropped' | 'won';
}

/** Plain JSON. After an interruption, the events so far are told again, with `resumed` on each outcome. */
export type LearnEvent =
  /** Comes first, before any model call. */
  | { type: 'plan'; maxModelCalls: number; tasks: { learnFrom: number; checkOn: number } }
  | { type: 'phase'; phase: Phase }
  /** `outcome.strategy` names the candidate. `modelCalls` counts all of learning so far. */
  | { type: 'run'; outcome: TaskOutcome; modelCalls: number }
  /** A run has succeeded, and is kept as a worked example. */
  | { type: 'example'; task: string; count: number }
  /** After each round of a race. */
  | { type: 'standings'; standings: Standing[] }
  | { type: 'proposal'; instructions: string };

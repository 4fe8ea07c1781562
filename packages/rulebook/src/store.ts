/** Never changed once stored. */
export interface RulebookVersion {
  /** Counts from 1. */
  version: number;
  /** The whole rulebook, in Markdown. */
  text: string;
  source: 'auto_update' | 'manual' | 'rollback';
  /** Milliseconds since the epoch. */
  at: number;
  /** The run that proposed it. */
  runId?: string;
  /** The version that a rollback went back to. */
  restores?: number;
  /** Names the proposal, so that a resumed run does not make it twice. */
  key?: string;
}

type Maybe<T> = T | Promise<T>;

/** Where rulebooks are kept, by agent. */
export interface RulebookStore {
  readonly contract: 1;
  read(agent: string): Maybe<{ locked: boolean; latest?: RulebookVersion }>;
  /** Oldest first. */
  versions(agent: string): Maybe<RulebookVersion[]>;
  /** In one atomic step: refuses if the rulebook is locked or the number is not the next one, and stores it otherwise. */
  append(agent: string, version: RulebookVersion): Maybe<'saved' | 'locked' | 'taken'>;
  setLocked(agent: string, locked: boolean): Maybe<void>;
}

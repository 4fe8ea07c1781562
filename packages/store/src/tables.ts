import type { Json, Result } from '@mull/core';
import type { Awaitable, RunQuery, RunStatus, StoredRulebooks } from './contract.js';

/** A run's row. Free text is kept inside JSON, which survives NUL and lone surrogates where a database's text does not. */
export interface RunRow {
  id: string;
  /** New at each write, so that a writer can tell whether the row is still as it read it. */
  revision: string;
  agent: string | null;
  session: string | null;
  user: string | null;
  /** Stays `running` when the owner dies. */
  status: RunStatus;
  /** The status of the last entry, if that is an ending. */
  ended: Result['status'] | null;
  /** The open store that is running it, or that has stored its ending and not yet its result. */
  owner: string | null;
  entries: number;
  events: number;
  /** How many entries there were when a result event was last stored. */
  told: number;
  elapsed: number;
  tokens: number;
  cost: number | null;
  /** Model calls that used tokens and had no price. */
  unpriced: number;
  resumedAfter: string | null;
  /** When it was last written to. */
  seenAt: number;
  /** JSON: the parts of its summary that no query reads. */
  about: string;
}

export interface FoundRow extends RunRow {
  /** Grows in the order that runs were added. */
  n: number;
  /** Whether its owner is still open. */
  alive: boolean;
}

/** An entry or an event as JSON. If it holds a conversation, that is left out, and `head` is its last message's hash. */
export interface Packed {
  /** An entry's index, or an event's `seq`. */
  position: number;
  json: string;
  head: string | null;
}

export interface MessageRow {
  hash: string;
  parent: string | null;
  json: string;
}

export interface RunWrite {
  row: RunRow;
  /** The revision that this replaces. None for a new run. */
  replaces: string | undefined;
  entries: Packed[];
  events: Packed[];
  /** Oldest first. Another run may have stored some of them in the meantime. */
  messages: MessageRow[];
  /** A tool runs next. The write must be on disk first, or a power cut could make the tool run twice. */
  durable: boolean;
}

/** What a database has to do. `createStore` makes a store of it. */
export interface Tables {
  /** Names this open store in the rows that it owns. */
  readonly owner: string;
  run(id: string): Awaitable<FoundRow | undefined>;
  /** Newest first. `status` is matched against the column. */
  runs(query: RunQuery & { limit: number }): Awaitable<FoundRow[]>;
  /** From position `from` on. */
  entries(id: string, from?: number): Awaitable<Packed[]>;
  events(id: string, after: number, limit: number): Awaitable<Packed[]>;
  /** The JSON of each message up to `head`, oldest first. */
  messages(head: string): Awaitable<string[]>;
  /** Those of the hashes that are stored. */
  knownMessages(hashes: string[]): Awaitable<string[]>;
  /** All or nothing. False if the row's revision has changed, or a message that it builds on has been deleted. */
  write(write: RunWrite): Awaitable<boolean>;
  /** Deletes runs, and the messages that no other run holds. Says how many runs. */
  delete(ids: string[]): Awaitable<number>;
  /** Gives the room that deleted rows took back to the file system. */
  shrink?(): Awaitable<void>;
  /** Succeeds unless another owner, still open, has the name. */
  lock(name: string): Awaitable<boolean>;
  unlock(name: string): Awaitable<void>;
  broadcast(message: Json): Awaitable<void>;
  listen(listener: (message: Json) => void): () => void;
  rulebooks: StoredRulebooks;
  rulebookAgents(): Awaitable<string[]>;
  close(): Awaitable<void>;
}

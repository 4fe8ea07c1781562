import { setTimeout as delay } from 'node:timers/promises';
import {
  type Agent,
  checkOptions,
  createAgent,
  type Message,
  MullError,
  type Result,
  type ResumeOptions,
  type RunEvent,
  type RunOptions,
  type Task,
} from '@mull/core';
import type { Awaitable, RunFile, RunStore, RunSummary } from './contract.js';
import { historyAfter, historyBefore, lateNote, withNote } from './history.js';
import { importer } from './importer.js';
import { NOTES } from './prompts.js';

const HANDOVER_MS = 5000;

/** Two users, or two agents, may each have a session with the same id. */
export interface SessionKey {
  id: string;
  /** The agent's `name`. */
  agent: string;
  user?: string;
}

/** One conversation. Its turns are runs, so it is kept wherever they are. */
export interface Session {
  /** Oldest first. */
  turns(): Promise<RunSummary[]>;
  /**
   * The history for the next turn, with all that has taken effect. With `replacing`, the id of a turn, it is the
   * history for doing that turn again: it and later turns are left out, but for what their tools have done.
   */
  messages(options?: { replacing?: string }): Promise<Message[]>;
  /** Takes a turn, and stores it. Rejects with the code `session_busy` while another is under way, in any process. */
  run<C, O>(agent: Agent<C, O>, task: Task, options?: Omit<RunOptions<C, O>, 'history'>): Promise<Result<O>>;
  /** Continues one of its turns, as `agent.resume` does. */
  resume<C, O>(agent: Agent<C, O>, runId: string, options?: ResumeOptions<C, O>): Promise<Result<O>>;
  /**
   * Starts the session from a conversation that was held elsewhere, in any shape that `history` takes, or as
   * `useChat`'s messages. Gives the id of the run that holds it. Rejects with `conflict` if the session has turns.
   */
  import(messages: readonly unknown[]): Promise<string>;
  /** Keeps other turns out, for a caller that runs the agent itself. Gives the way to let them in again. */
  hold(): Promise<() => Awaitable<void>>;
  /** Deletes its turns, and says how many. */
  delete(): Promise<number>;
}

export function openSession(given: RunStore, key: SessionKey): Session {
  checkOptions(
    'openSession',
    { ...key, id: key.id || null, agent: key.agent ?? null },
    { id: 'string', agent: 'string', user: 'string' },
  );
  const store = given.nonBlocking ?? given;
  const { runs } = store;
  const filter = { agent: key.agent, session: key.id, user: key.user ?? null };
  const read = (list: RunSummary[]) => Promise.all(list.map(({ id }) => runs.export(id, { shared: true })));
  const turns = async () => (await runs.list({ ...filter, limit: Infinity })).reverse();
  const noSuchTurn = (id: string) =>
    new MullError('unknown_run', `Session "${key.id}" has no turn ${id}: check the id.`);

  async function messages({ replacing }: { replacing?: string } = {}): Promise<Message[]> {
    const all = replacing === undefined ? await runs.list({ ...filter, limit: 1 }) : await turns();
    const from = replacing === undefined ? 0 : all.findIndex(({ id }) => id === replacing);
    if (from < 0) throw noSuchTurn(replacing as string);
    const newest = all.slice(from);
    if (!newest.length) return [];
    const files = (await read(newest)) as [RunFile, ...RunFile[]];
    const resumed = await Promise.all(
      newest.map(({ id }) => runs.list({ ...filter, resumedAfter: id, limit: Infinity })),
    );
    const late = resumed.flatMap((list) => list.reverse()).filter(({ id }) => !newest.some((turn) => turn.id === id));
    const history = replacing === undefined ? historyAfter(files[0]) : historyBefore(files);
    return withNote(history, (await read(late)).flatMap(lateNote));
  }

  async function hold() {
    // A turn lets go a moment after its result can be read, and the next may come in that moment.
    for (const deadline = Date.now() + HANDOVER_MS; ; await delay(20)) {
      const release = await store.lock(JSON.stringify(filter));
      if (release) return release;
      const [busy] = await runs.list({ ...filter, status: 'running', limit: 1 });
      if (!busy && Date.now() < deadline) continue;
      const what = busy ? `run ${busy.id}` : 'a turn';
      throw new MullError('session_busy', `Session "${key.id}" is still on ${what}: wait for it, or cancel it.`);
    }
  }

  async function held<T>(work: () => Awaitable<T>): Promise<T> {
    const release = await hold();
    try {
      return await work();
    } finally {
      await release();
    }
  }

  function stored<C, O>({ options }: Agent<C, O>): Agent<C, O> {
    const onEvent = (event: RunEvent) => {
      store.onEvent(event);
      options.onEvent?.(event);
    };
    return createAgent({ ...options, name: key.agent, journal: store.journal, onEvent });
  }

  return {
    turns,
    messages,
    hold,
    run: (agent, task, options = {}) =>
      held(async () => {
        const metadata = { ...options.metadata, session: key.id, user: key.user };
        return stored(agent).run(task, { ...options, history: await messages(), metadata });
      }),
    resume: (agent, runId, options) =>
      held(async () => {
        const run = await runs.get(runId);
        if (run?.agent !== key.agent || run.user !== key.user || run.metadata.session !== key.id)
          throw noSuchTurn(runId);
        return stored(agent).resume(runId, options);
      }),
    import: (history) =>
      held(async () => {
        if ((await runs.list({ ...filter, limit: 1 })).length)
          throw new MullError('conflict', `Session "${key.id}" has turns already: delete it first, or use another id.`);
        const metadata = { session: key.id, user: key.user, imported: true };
        const { runId, error } = await stored(importer()).run(NOTES.imported, {
          history: history as Message[],
          metadata,
        });
        if (error) throw new MullError(error.code, error.message);
        return runId;
      }),
    delete: () => held(() => runs.deleteAll(filter)),
  };
}

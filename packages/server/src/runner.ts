import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import {
  type AgentOptions,
  createAgent,
  type JournalHeader,
  type JsonObject,
  type PendingCall,
  type ResumeOptions,
  type RunEvent,
  type RunOptions,
  type Task,
} from '@mull/core';
import { type Awaitable, openSession, type RunStore, type RunSummary } from '@mull/store';
import type { Caller } from './callers.js';
import type { Catalog } from './catalog.js';
import { isErased } from './erasure.js';
import { guard, wordsIn } from './guardrail.js';
import { refuse } from './http-error.js';
import { LiveRun, type Watching } from './live-run.js';
import { onModel } from './on-model.js';
import { withClientSchemas } from './openai/client-tools.js';
import { pendingIn, storedPending } from './pending.js';
import { shownTurns } from './use-chat/messages.js';

export interface RunnerOptions {
  maxRuns: number;
  maxRunsPerUser: number;
  approvalWaitMs: number;
  learnFromUsers: boolean;
  whenChatCloses: 'stop' | 'continue';
  contextFor: ((user: string) => unknown) | undefined;
  log(line: string): void;
}

interface Start extends Pick<RunOptions, 'history'> {
  /** The client is `useChat`, whose stop button only closes the connection. */
  chat?: boolean;
  session?: string;
  /** The turn of the session that this one does again. */
  replacing?: string;
  metadata?: JsonObject;
  /** Somebody is watching, so wait for their approval before pausing. */
  watched?: boolean;
}

interface Resume extends Pick<Start, 'chat'> {
  /** Pauses for an approval at once, even if a stream is open. */
  unwatched?: boolean;
  /** Changes the agent for this part of the run. */
  adapt?(agent: AgentOptions): AgentOptions;
}

export type Answers = Pick<ResumeOptions, 'approvals' | 'results' | 'retry' | 'takeOver'>;

/** Registers what to undo when the run ends, or fails to begin. */
type Hold = (release: () => Awaitable<unknown>) => void;

/** Starts and resumes runs in this process. All else about a run is in the store. */
export class Runner {
  readonly live = new Map<string, LiveRun>();
  /** One for each run that is live or about to be. Each settles when its run has let go of everything. */
  private readonly admitted = new Map<Promise<unknown>, string | undefined>();
  private readonly others = new Set<AbortController>();
  private stopping = false;

  constructor(
    private readonly store: RunStore,
    private readonly catalog: Catalog,
    private readonly options: RunnerOptions,
  ) {}

  start(caller: Caller, agent: AgentOptions, task: Task, start: Start): Promise<LiveRun> {
    const { user, context, operator } = caller;
    const { session: id, replacing, watched, chat } = start;
    const runId = `run_${Date.now().toString(36)}${randomBytes(8).toString('hex').slice(0, 10)}`;
    return this.launch(caller, async (hold) => {
      const session = id === undefined ? undefined : openSession(this.store, { id, agent: agent.name ?? '', user });
      if (session) hold(await session.hold());
      const history = session ? await session.messages({ replacing }) : start.history;
      // A rulebook is everyone's, so one user's words must not become its rules.
      const learn = operator || this.options.learnFromUsers ? undefined : false;
      const metadata = { ...start.metadata, session: id, user, learn, replaces: replacing };
      const run = new LiveRun(runId, this.store, agent, { ...this.watching(watched, chat), always: true, context });
      return [run, run.agent.run(task, { ...run.controls, runId, history, metadata })];
    });
  }

  /** Resolves once the run is under way. If it rejects, the run is as it was. */
  async resume(caller: Caller, stored: RunSummary, answers: Answers, how: Resume = {}): Promise<LiveRun> {
    const { id, agent: name = '', user, metadata } = stored;
    if (isErased(stored)) throw refuse('conflict', `Run ${id} was erased by its user.`);
    // Whether a run that met a limit has an answer is known only from its journal.
    if (stored.status !== 'limited') checkResumable(id, stored.status, answers);
    const { agent, context } = await this.agentFor(caller, stored);
    const { approvals = {}, results = {} } = answers;
    await guard(agent, context, [...Object.values(approvals).flatMap(wordsIn), ...Object.values(results)]);
    return this.launch(caller, async (hold) => {
      const { session } = metadata;
      if (typeof session === 'string') {
        hold(await openSession(this.store, { id: session, agent: name, user }).hold());
        if (await this.isReplaced(stored, session)) {
          throw refuse('unknown_call', `Run ${id} was withdrawn when its message was edited or regenerated.`);
        }
      }
      const release = await this.store.journal.claim(id);
      hold(release);
      // Read under the claim, as another resume may have come and gone since the run was looked up.
      const entries = await this.store.journal.read(id);
      const [header, last] = [entries[0] as JournalHeader, entries.at(-1)];
      if (last?.type === 'end')
        checkResumable(id, last.status === 'limited' && !last.answer ? 'failed' : last.status, answers);
      const pending = pendingIn(entries);
      const answered = Object.keys({ ...approvals, ...results });
      const stray = answered.find((call) => !pending.some(({ id }) => id === call));
      if (stray !== undefined) throw refuse('unknown_call', `Run ${id} is not waiting on a call "${stray}".`);
      const left = pending.filter((call) => !answered.includes(call.id));
      const { unwatched, chat, adapt = (same) => same } = how;
      const setting = { ...this.watching(!unwatched, chat), context, left, header };
      const run = new LiveRun(id, this.store, adapt(withClientSchemas(agent, header)), setting);
      return [run, run.agent.resume(id, { ...run.controls, ...answers }).finally(release)];
    });
  }

  /** Cancels a run that is paused or was interrupted, so that no call which it waits on can run. Says whether it did. */
  async withdraw(caller: Caller, { id }: RunSummary): Promise<boolean> {
    const { journal, runs } = this.store;
    const stored = await runs.get(id);
    if (stored?.status !== 'paused' && stored?.status !== 'interrupted') return false;
    const { agent, context } = await this.agentFor(caller, stored);
    const header = (await journal.read(id))[0] as JournalHeader;
    const onEvent = (event: RunEvent) => {
      this.store.onEvent(event);
      agent.onEvent?.(event);
    };
    const canceller = createAgent({ ...withClientSchemas(agent, header), journal, onEvent });
    const { status, error } = await canceller.cancel(id, { context });
    // Waits for the result to be stored.
    if ((await runs.get(id))?.status === 'paused' && error) throw refuse('journal_failed', error.message);
    return status === 'cancelled';
  }

  /** Admits work that starts runs of its own, such as a comparison, so that `stop` ends it too. */
  async beside<T extends { controller: AbortController; done: Promise<unknown> }>(begin: () => Promise<T>): Promise<T> {
    const free = this.admit({ operator: true });
    const work = await begin().catch((error) => {
      free();
      throw error;
    });
    this.others.add(work.controller);
    if (this.stopping) work.controller.abort();
    void work.done.finally(() => {
      this.others.delete(work.controller);
      free();
    });
    return work;
  }

  async pending(run: RunSummary): Promise<PendingCall[]> {
    return this.live.get(run.id)?.approvals.pending ?? storedPending(this.store, run);
  }

  /** Takes no more runs, pauses those that wait for a person, and cancels those still going after `graceMs`. */
  async stop(graceMs: number): Promise<void> {
    this.stopping = true;
    for (const controller of this.others) controller.abort();
    for (const { approvals } of this.live.values()) approvals.pauseAll();
    const ended = Promise.all(this.admitted.keys());
    await Promise.race([ended, delay(graceMs, undefined, { ref: false })]);
    for (const { controller } of this.live.values()) controller.abort();
    await ended;
  }

  /** The agent that goes on with a stored run, and its owner's context. A fork keeps its model through every pause. */
  private async agentFor(caller: Caller, { agent: name = '', user, metadata }: RunSummary) {
    const { strategy } = (metadata.agentFile ?? metadata) as { strategy?: string };
    const agent = onModel(this.catalog, await this.catalog.options(name, strategy), metadata.forkModel);
    return { agent, context: user === caller.user ? caller.context : user && (await this.options.contextFor?.(user)) };
  }

  private watching(watched = false, chat = false): Watching {
    const { approvalWaitMs, whenChatCloses } = this.options;
    return { holdMs: watched ? approvalWaitMs : 0, needed: chat && whenChatCloses === 'stop' };
  }

  private async isReplaced({ id, agent, user }: RunSummary, session: string): Promise<boolean> {
    const filter = { agent, session, user: user ?? null };
    const [newest] = await this.store.runs.list({ ...filter, limit: 1 });
    if (newest?.id === id) return false;
    const turns = (await this.store.runs.list({ ...filter, limit: Infinity })).reverse();
    return !shownTurns(turns).some((turn) => turn.id === id);
  }

  private async launch(caller: Caller, begin: (hold: Hold) => Promise<[LiveRun, LiveRun['done']]>): Promise<LiveRun> {
    const held: (() => Awaitable<unknown>)[] = [this.admit(caller)];
    const letGo = async () => {
      for (const release of held.splice(0).reverse()) await Promise.resolve().then(release).catch(this.logFault);
    };
    const [run, first] = await this.checkAllInstances(caller)
      .then(() => begin((release) => held.push(release)))
      .catch((error) => letGo().then(() => Promise.reject(error)));
    const { id } = run;
    this.live.set(id, run);
    if (this.stopping) run.controller.abort();
    // Reading a run that has just ended waits for its result to be stored, which the session's next turn needs.
    held.push(() => this.store.runs.get(id));
    held.push(() => this.live.get(id) === run && this.live.delete(id));
    run.follow(first, letGo);
    await run.begun;
    run.done.then(({ error }) => {
      if (/^(replay_diverged|journal_failed)$/.test(error?.code ?? ''))
        this.options.log(`run ${id}: ${error?.message}`);
    }, this.logFault);
    return run;
  }

  private readonly logFault = (error: Error) => this.options.log(error.stack ?? error.message);

  /** Takes one of the places for runs, and gives the way to free it. */
  private admit({ user, operator }: Caller): () => void {
    const { admitted, options } = this;
    if (this.stopping) throw refuse('shutting_down', 'The server is shutting down: try again once it is back.');
    if (admitted.size >= options.maxRuns) {
      throw refuse(
        'overloaded',
        `${admitted.size} runs are under way, which is the most that this server takes: try again shortly.`,
      );
    }
    if (!operator) this.checkShare([...admitted.values()].filter((other) => other === user).length);
    let free = () => {};
    const place = new Promise<void>((resolve) => {
      free = resolve;
    });
    admitted.set(place, user);
    return () => {
      admitted.delete(place);
      free();
    };
  }

  private async checkAllInstances({ user, operator }: Caller): Promise<void> {
    const limit = this.options.maxRunsPerUser;
    if (!operator) this.checkShare((await this.store.runs.list({ user, status: 'running', limit })).length);
  }

  private checkShare(running: number): void {
    if (running < this.options.maxRunsPerUser) return;
    throw refuse('overloaded', `You have ${running} runs under way: wait for one to end, or cancel one.`);
  }
}

function checkResumable(id: string, status: RunSummary['status'], { retry }: Answers): void {
  if (/^(paused|cancelled|interrupted)$/.test(status) || (status === 'failed' && retry)) return;
  const why =
    status === 'failed' ? ': send "retry": true to go on from its last good step' : ', so there is nothing to resume';
  throw refuse('conflict', `Run ${id} is ${status}${why}.`);
}

import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { AgentOptions, JournalHeader, JsonObject, PendingCall, ResumeOptions, RunOptions, Task } from '@mull/core';
import { type Awaitable, openSession, type RunStore, type RunSummary } from '@mull/store';
import type { Caller } from './callers.js';
import type { Catalog } from './catalog.js';
import { forkedAgent } from './forked-agent.js';
import { refuse } from './http-error.js';
import { LiveRun } from './live-run.js';
import { withClientTools } from './openai/client-tools.js';
import { pendingIn, storedPending } from './pending.js';

export interface RunnerOptions {
  maxRuns: number;
  maxRunsPerUser: number;
  approvalWaitMs: number;
  learnFromUsers: boolean;
  contextFor: ((user: string) => unknown) | undefined;
  log(line: string): void;
}

interface Start extends Pick<RunOptions, 'history'> {
  session?: string;
  /** The turn of the session that this one does again. */
  replacing?: string;
  metadata?: JsonObject;
  /** Somebody is watching, so wait for their approval before pausing. */
  watched?: boolean;
}

export type Answers = Pick<ResumeOptions, 'approvals' | 'results' | 'retry'>;

/** Registers what to undo when the run ends, or fails to begin. */
type Hold = (release: () => Awaitable<unknown>) => void;

/** Starts and resumes runs in this process. All else about a run is in the store. */
export class Runner {
  readonly live = new Map<string, LiveRun>();
  /** One for each run that is live or about to be. Each settles when its run has let go of everything. */
  private readonly admitted = new Map<Promise<unknown>, string | undefined>();
  private stopping = false;

  constructor(
    private readonly store: RunStore,
    private readonly catalog: Catalog,
    private readonly options: RunnerOptions,
  ) {}

  start(caller: Caller, agent: AgentOptions, task: Task, start: Start): Promise<LiveRun> {
    const { user, context, operator } = caller;
    const { session: id, replacing, watched } = start;
    const runId = `run_${Date.now().toString(36)}${randomBytes(8).toString('hex').slice(0, 10)}`;
    return this.launch(caller, context, async (hold) => {
      const session = id === undefined ? undefined : openSession(this.store, { id, agent: agent.name ?? '', user });
      if (session) hold(await session.hold());
      const history = session ? await session.messages({ replacing }) : start.history;
      // A rulebook is everyone's, so one user's words must not become its rules.
      const learn = operator || this.options.learnFromUsers ? undefined : false;
      const metadata = { ...start.metadata, session: id, user, learn, replaces: replacing };
      const run = new LiveRun(runId, this.store, agent, { holdMs: watched ? this.options.approvalWaitMs : 0 });
      return [run, run.agent.run(task, { ...run.controls, runId, history, metadata, context })];
    });
  }

  /** Resolves once the run is under way. If it rejects, the run is as it was. */
  async resume(caller: Caller, stored: RunSummary, answers: Answers, watched = true): Promise<LiveRun> {
    const { id, agent: name = '', user, metadata } = stored;
    checkResumable(id, stored.status, answers);
    const { strategy } = (metadata.agentFile ?? metadata) as { strategy?: string };
    const agent = forkedAgent(this.catalog, metadata, await this.catalog.options(name, strategy));
    const context = user === caller.user ? caller.context : user && (await this.options.contextFor?.(user));
    return this.launch(caller, context, async (hold) => {
      const { session } = metadata;
      if (typeof session === 'string') hold(await openSession(this.store, { id: session, agent: name, user }).hold());
      const release = await this.store.journal.claim(id);
      hold(release);
      // Read under the claim, as another resume may have come and gone since the run was looked up.
      const entries = await this.store.journal.read(id);
      const [header, last] = [entries[0] as JournalHeader, entries.at(-1)];
      if (last?.type === 'end') checkResumable(id, last.status, answers);
      const pending = pendingIn(entries);
      const answered = Object.keys({ ...answers.approvals, ...answers.results });
      const stray = answered.find((call) => !pending.some(({ id }) => id === call));
      if (stray !== undefined) throw refuse('unknown_call', `Run ${id} is not waiting on a call "${stray}".`);
      const left = pending.filter((call) => !answered.includes(call.id));
      const holdMs = watched ? this.options.approvalWaitMs : 0;
      const run = new LiveRun(id, this.store, withClientTools(agent, header), { holdMs, left, header });
      return [run, run.agent.resume(id, { ...run.controls, ...answers, context }).finally(release)];
    });
  }

  async pending(run: RunSummary): Promise<PendingCall[]> {
    return this.live.get(run.id)?.approvals.pending ?? storedPending(this.store, run);
  }

  /** Takes no more runs, pauses those that wait for a person, and cancels those still going after `graceMs`. */
  async stop(graceMs: number): Promise<void> {
    this.stopping = true;
    for (const { approvals } of this.live.values()) approvals.pauseAll();
    const ended = Promise.all(this.admitted.keys());
    await Promise.race([ended, delay(graceMs, undefined, { ref: false })]);
    for (const { controller } of this.live.values()) controller.abort();
    await ended;
  }

  private async launch(
    caller: Caller,
    context: unknown,
    begin: (hold: Hold) => Promise<[LiveRun, LiveRun['done']]>,
  ): Promise<LiveRun> {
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
    run.follow(first, context, letGo);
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

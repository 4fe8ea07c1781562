import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Approval, Message, PendingCall, Result, RunOptions, Task, ToolContext } from '@mull/core';
import type { Store } from '@mull/store-sqlite';
import { note } from '../terminal.js';
import { Approvals } from './approvals.js';
import type { AnyAgent } from './catalog.js';
import { refuse } from './http-error.js';

export interface LiveRun {
  id: string;
  agent: string | undefined;
  session: string | undefined;
  approvals: Approvals;
  controller: AbortController;
  done: Promise<Result>;
}

interface Start extends Pick<RunOptions, 'history' | 'output'> {
  session?: string;
  /** Somebody is watching, so wait for their approval before pausing. */
  watched?: boolean;
}

/** The runs that this process is running. All else about a run is in the store. */
export class Runner {
  readonly live = new Map<string, LiveRun>();
  private stopping = false;

  constructor(
    private readonly store: Store,
    private readonly limits: { maxRuns: number; approvalWaitMs: number },
  ) {}

  readonly approve = (call: PendingCall, { signal }: ToolContext): Approval | Promise<Approval> =>
    this.live.get(call.runId)?.approvals.ask(call, signal) ?? 'pause';

  start(agent: AnyAgent, task: Task, { session, watched, ...options }: Start): LiveRun {
    const id = `run_${Date.now().toString(36)}${randomBytes(5).toString('hex')}`;
    const approvals = new Approvals(watched ? this.limits.approvalWaitMs : 0);
    return this.launch(agent, { id, session, approvals }, (signal) => {
      const history = session === undefined ? options.history : this.historyOf(agent, session);
      return agent.run(task, { ...options, history, runId: id, signal, metadata: { session } });
    });
  }

  resume(agent: AnyAgent, id: string, decided: Record<string, boolean>): LiveRun {
    const { status, metadata } = this.store.runs.get(id) ?? {};
    if (this.live.has(id) || !/^(paused|cancelled|interrupted)$/.test(status ?? '')) {
      throw refuse(
        'conflict',
        `Run ${id} is ${this.live.has(id) ? 'running' : status}, so there is nothing to resume.`,
      );
    }
    const pending = this.pending(id);
    const stray = Object.keys(decided).find((call) => !pending.some(({ id }) => id === call));
    if (stray !== undefined) throw refuse('unknown_call', `Run ${id} is not waiting on a call "${stray}".`);
    const left = pending.filter((call) => !Object.hasOwn(decided, call.id));
    const session = typeof metadata?.session === 'string' ? metadata.session : undefined;
    const approvals = new Approvals(this.limits.approvalWaitMs, left);
    return this.launch(agent, { id, session, approvals }, (signal) => agent.resume(id, { signal, approvals: decided }));
  }

  pending(id: string): PendingCall[] {
    const live = this.live.get(id);
    if (live) return live.approvals.pending;
    const last = this.store.runs.get(id)?.status === 'paused' ? this.store.journal.read(id).at(-1) : undefined;
    return last?.type === 'end' ? Object.values(last.pending ?? {}) : [];
  }

  /** Takes no more runs, pauses those that wait for a person, and cancels those still going after `graceMs`. */
  async stop(graceMs: number): Promise<void> {
    this.stopping = true;
    const runs = [...this.live.values()];
    for (const { approvals } of runs) approvals.pauseAll();
    const ended = Promise.allSettled(runs.map(({ done }) => done));
    await Promise.race([ended, delay(graceMs, undefined, { ref: false })]);
    for (const { controller } of runs) controller.abort();
    await ended;
  }

  private launch(
    agent: AnyAgent,
    run: Pick<LiveRun, 'id' | 'session' | 'approvals'>,
    begin: (signal: AbortSignal) => Promise<Result>,
  ): LiveRun {
    const { name } = agent.options;
    this.admit(name, run.session);
    const controller = new AbortController();
    const { signal } = controller;
    const carryOn = async (result: Result): Promise<Result> => {
      // A decision may have come after its call paused, and before the whole run did.
      const late = (result.pending ?? []).map((call) => [call.id, run.approvals.take(call)] as const);
      const approvals = Object.fromEntries(late.filter((pair): pair is [string, boolean] => pair[1] !== undefined));
      return Object.keys(approvals).length ? agent.resume(run.id, { signal, approvals }).then(carryOn) : result;
    };
    const done = begin(signal)
      .then(carryOn)
      .finally(() => this.live.delete(run.id));
    done.catch((error) => note(`error: run ${run.id}: ${error.message}`, 'red'));
    const live = { ...run, agent: name, controller, done };
    this.live.set(run.id, live);
    return live;
  }

  private admit(agent: string | undefined, session: string | undefined): void {
    if (this.stopping) throw refuse('shutting_down', 'The server is shutting down: try again once it is back.');
    if (this.live.size >= this.limits.maxRuns) {
      throw refuse('overloaded', `${this.live.size} runs are under way: try again shortly, or raise --max-runs.`);
    }
    const busy = session && [...this.live.values()].find((run) => run.session === session && run.agent === agent);
    if (busy) throw refuse('conflict', `Session "${session}" is still on run ${busy.id}: wait for it, or cancel it.`);
  }

  /** The conversation as the session's latest answered message left it. */
  private historyOf({ options: { name: agent } }: AnyAgent, session: string): Message[] | undefined {
    const { runs } = this.store;
    const after = (before?: string) => runs.list({ agent, session, before, limit: 1 })[0];
    for (let run = after(); run; run = after(run.id)) {
      const result = runs.result(run.id);
      if (result?.answer !== undefined) return result.messages;
    }
    return undefined;
  }
}

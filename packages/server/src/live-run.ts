import {
  type AgentOptions,
  createAgent,
  createInbox,
  type Decision,
  type Inbox,
  type Journal,
  type JournalEntry,
  type Middleware,
  type PendingCall,
  type Result,
  type RunEvent,
} from '@mull/core';
import type { RunStore } from '@mull/store';
import { Approvals } from './approvals.js';
import { Audience } from './audience.js';
import type { AnyAgent } from './catalog.js';
import { guard, wordsIn } from './guardrail.js';
import { refuse } from './http-error.js';

/** What can be asked of a run while it works. It is JSON, as it may come from another instance. */
export type Command =
  | { type: 'cancel' | 'pause' | 'join' | 'leave' }
  | { type: 'steer'; text: string }
  | { type: 'decide'; call: string; decision: Decision };

/** Who waits on a run, and so can be asked for an approval. */
export interface Watching {
  /** How long a call is held open before it pauses the run. */
  holdMs: number;
  /** Holds it even while no stream is open, as for a client that will reconnect. */
  always?: boolean;
  /** Once its last stream closes, the run makes no more writes, and is cancelled unless another soon opens. */
  needed?: boolean;
}

interface Setting extends Watching {
  context: unknown;
  /** The calls that wait from the last pause. */
  left?: PendingCall[];
  header?: JournalEntry;
}

/** One run that this process is running: its agent, wired to the store and to the people who wait on it. */
export class LiveRun {
  readonly controller = new AbortController();
  readonly approvals: Approvals;
  readonly agent: AnyAgent;
  /** Settles once the store shows the run under way. Rejects if it could not begin, and then nothing has changed. */
  readonly begun: Promise<void>;
  /** Settles once the result is stored, and the session is free for its next turn. */
  done!: Promise<Result>;
  private readonly audience: Audience;
  private readonly context: unknown;
  private readonly inbox = createInbox();
  private steerable = true;
  private over = false;
  private begin!: (outcome?: Promise<void>) => void;
  private header: JournalEntry | undefined;

  constructor(
    readonly id: string,
    private readonly store: RunStore,
    options: AgentOptions,
    { holdMs, always, needed, context, left, header }: Setting,
  ) {
    this.audience = new Audience(needed ? () => this.controller.abort() : undefined);
    this.approvals = new Approvals(holdMs, async () => always || this.audience.present(), left);
    this.context = context;
    this.header = header;
    this.begun = new Promise((resolve) => {
      this.begin = resolve;
    });
    const journal = options.journal as Journal;
    this.agent = createAgent({
      ...options,
      // With no `claim`: the runner claims a run itself, so as to refuse the request.
      journal: {
        contract: 1,
        read: (runId) => journal.read(runId),
        result: (runId) => store.journal.result?.(runId),
        last: journal.last?.bind(journal),
        append: async (runId, index, entry) => {
          await journal.append(runId, index, entry);
          this.header ??= entry;
          this.begin();
        },
      },
      ...(needed && { middleware: [this.whileWatched(options), ...(options.middleware ?? [])] }),
      approve: async (call, context) => {
        const own = options.approve ? await options.approve(call, context) : 'pause';
        // A person has decided already, and the runtime is checking their edit against the agent's own rules.
        if (own !== 'pause' || call.approved) return own;
        const answer = await this.approvals.ask(call, context.signal);
        return typeof answer === 'object' ? { ...answer, recheck: true } : answer;
      },
      onEvent: (event) => {
        this.hear(event);
        options.onEvent?.(event);
      },
    });
  }

  /** For `run` and `resume`. */
  get controls(): { signal: AbortSignal; inbox: Inbox; context: unknown } {
    const listen: Inbox['listen'] = (receive) => {
      const stop = this.inbox.listen(receive);
      this.steerable = true;
      return () => {
        this.steerable = false;
        stop();
      };
    };
    return { signal: this.controller.signal, inbox: { ...this.inbox, listen }, context: this.context };
  }

  /** Sees the run through from its first `run` or `resume`. `finish` lets go of what it held. */
  follow(first: Promise<Result>, finish: () => Promise<void>): void {
    const ended = first.then((result) => this.carryOn(result));
    this.done = ended.finally(() => {
      this.over = true;
      this.audience.close();
      return finish();
    });
    const refused = ({ error }: Result) => {
      if (error?.code === 'replay_diverged' || error?.code === 'journal_failed')
        throw refuse(error.code as 'journal_failed', error.message);
    };
    this.done.then(refused).then(
      () => this.begin(),
      (error) => this.fail(error),
    );
  }

  /** False if the run has stopped, and the command did nothing. */
  async obey(command: Command): Promise<boolean> {
    await this.begun.catch(() => {});
    if (command.type === 'decide') await this.check(command.call, command.decision);
    if (this.over || (command.type === 'steer' && !this.steerable)) return false;
    if (command.type === 'steer') this.inbox.send(command.text);
    else if (command.type === 'decide') this.approvals.decide(this.waiting(command.call).id, command.decision);
    else if (command.type === 'join' || command.type === 'leave') this.audience[command.type]();
    else {
      if (command.type === 'cancel') this.controller.abort();
      else if (this.approvals.pending.length) this.approvals.pauseAll();
      else return false;
      await this.done;
    }
    return true;
  }

  /** A stop button and a reload both just close the connection, so a write waits to see which it was. */
  private whileWatched({ tools = [] }: AgentOptions): Middleware {
    const { audience } = this;
    const reads = new Set(tools.filter((tool) => tool.readOnly ?? tool.idempotent).map(({ name }) => name));
    return {
      async tool(call, next, { signal }) {
        if (!reads.has(call.name)) await audience.back;
        signal.throwIfAborted();
        return next(call);
      },
    };
  }

  private hear(event: RunEvent): void {
    this.store.onEvent(event);
    if (event.type === 'tool.external') {
      const { id, name, input, runId, scope } = event;
      this.approvals.awaitResult({ id, name, input, runId, scope, external: true });
    }
    // A resume that has followed its record to the end may take long to write its next entry.
    if (this.header && !event.replayed && /^(model\.call|tool\.approval)$/.test(event.type)) this.begin();
  }

  private fail(error: unknown): void {
    const failure = Promise.reject(error);
    // Nobody hears it if the run had begun.
    failure.catch(() => {});
    this.begin(failure);
  }

  /** A decision may have come after its call paused, and before the whole run did. */
  private async carryOn(result: Result): Promise<Result> {
    const late = (result.pending ?? []).map((call) => [call.id, this.approvals.take(call)] as const);
    const approvals = Object.fromEntries(late.filter((pair): pair is [string, Decision] => pair[1] !== undefined));
    this.over = !Object.keys(approvals).length;
    if (this.over) return result;
    const release = await this.store.journal.claim(this.id);
    const next = await this.agent.resume(this.id, { ...this.controls, approvals }).finally(release);
    return this.carryOn(next);
  }

  private waiting(id: string): PendingCall {
    const call = this.approvals.pending.find((call) => call.id === id);
    if (!call) throw unknownCall(id);
    if (call.external)
      throw refuse('bad_request', `Call "${id}" waits for a result: give it at /runs/${this.id}/resume.`);
    return call;
  }

  /** Only `resume` validates edited arguments before it acts, so this makes one that is cancelled from the start. */
  private async check(id: string, decision: Decision): Promise<void> {
    await guard(this.agent.options, this.context, wordsIn(decision));
    if (this.over || typeof decision === 'boolean' || !decision.input) return;
    const end = { type: 'end', at: 0, elapsed: 0, status: 'paused', pending: { id: this.waiting(id) } } as const;
    const journal: Journal = { contract: 1, read: () => [this.header as JournalEntry, end], append() {} };
    const trial = createAgent({ ...this.agent.options, journal, onEvent: undefined });
    await trial.resume(this.id, { approvals: { [id]: decision }, signal: AbortSignal.abort() });
  }
}

export const unknownCall = (id: string) =>
  refuse('unknown_call', `No call "${id}" is waiting: it may have been decided already.`);

import type { AgentOptions, ResumeOptions, RunOptions } from './contracts/agent.js';
import type { RunEvent } from './contracts/events.js';
import type { EndEntry, Journal, JournalEntry } from './contracts/journal.js';
import type { Task } from './contracts/message.js';
import type { Result } from './contracts/result.js';
import type { Strategy } from './contracts/strategy.js';
import type { Schema } from './contracts/tool.js';
import { badConfig, describe } from './errors.js';
import { memoryJournal } from './journal/memory-journal.js';
import { UNKNOWN_VERSION } from './journal/old-formats.js';
import { RunRecord } from './journal/record.js';
import { mayRetry } from './journal/retry.js';
import { direct } from './react/direct.js';
import { type Execution, execute, type Work, wake } from './run/execute.js';
import { newHeader, openEntries } from './run/header.js';
import { readOutput } from './run/output.js';
import { parker, unpark } from './run/parked.js';
import { reachableTools } from './run/peers.js';
import { readAnswers } from './run/pending.js';
import { cancelEvents, eventsOf, resultOf } from './run/recorded-result.js';
import { tell } from './scope/run-state.js';
import type { Settings } from './scope/settings.js';

type How = Pick<Execution, 'record' | 'mode'> & Partial<Execution>;

const pause = () => 'pause' as const;
const asksItself = ({ review, confirmWrites }: Pick<AgentOptions, 'review' | 'confirmWrites'>) =>
  review || confirmWrites;

/** The ways into a run of one agent: anew, on from its record, or through its record again. */
export class Runner {
  private readonly strategy: Strategy;
  private readonly approve: AgentOptions['approve'];
  private readonly journal: Journal | undefined;
  /** With no journal of the caller's, a run is kept only for as long as it is paused, and so is its own output schema. */
  private readonly scratch: ReturnType<typeof memoryJournal> | undefined;
  private readonly pausedOutputs = new Map<string, Schema | undefined>();

  constructor(
    private readonly options: AgentOptions,
    private readonly settings: Settings,
    private readonly warnings: string[],
  ) {
    const tools = [...reachableTools(options.tools)];
    const agents = [options, ...tools.flatMap(({ peer }) => peer ?? [])];
    this.strategy = options.strategy ?? direct;
    this.approve = options.approve ?? (agents.some(asksItself) ? pause : undefined);
    const mayPause =
      this.approve || agents.some(({ approve }) => approve) || tools.some(({ external, asks }) => external || asks);
    this.scratch = !options.journal && mayPause ? memoryJournal() : undefined;
    this.journal = options.journal ?? this.scratch;
  }

  async run(task: Task, own: RunOptions): Promise<Result> {
    const header = await newHeader({ ...this.options, strategy: this.strategy }, this.settings, task, own);
    return (await this.start(own, { record: new RunRecord(header, this.journal), mode: 'run' })) as Result;
  }

  async replay(source: string | readonly JournalEntry[], { strict, ...own }: ResumeOptions & { strict?: boolean }) {
    const { header, entries } = await this.read(source);
    const record = new RunRecord(header, undefined, entries);
    this.checkStrategy(record);
    const lenient = header.strategy.version === UNKNOWN_VERSION;
    const mayRead = !strict && !!record.end;
    const hasFallback = (upgraded: boolean) => mayRead && upgraded;
    const skip = hasFallback(record.differs('', this.strategy));
    return (
      (skip ? undefined : await this.start(own, { record, mode: 'replay', lenient, hasFallback })) ??
      this.retell(record, own)
    );
  }

  /** With `cancel`, the strategy goes only as far as the record does. */
  async resume(runId: string, own: ResumeOptions, cancel = false): Promise<Result> {
    let release: (() => unknown) | undefined;
    try {
      release = await this.journal?.claim?.(runId);
    } catch (error) {
      const refusal = { code: 'journal_failed', message: `Run ${runId} cannot be resumed now: ${describe(error)}` };
      const record = new RunRecord({ ...(await this.read(runId)).header, refusal }, undefined);
      return (await this.start({ ...own, signal: undefined }, { record, mode: 'resume' })) as Result;
    }
    try {
      const parked = await unpark(this.options, own, runId, this.journal);
      if (parked) return await this.wake(parked, own);
      const { header, entries } = await this.read(runId);
      const record = new RunRecord(header, this.journal, entries);
      const { end } = record;
      if (end && own.retry && mayRetry(end)) record.retry();
      else if (end && end.status !== 'paused' && (cancel || end.status !== 'cancelled'))
        return await this.retell(record, own);
      if (!own.takeOver && !cancel) this.checkStrategy(record);
      return await this.goOn(record, own);
    } finally {
      await release?.();
    }
  }

  private async goOn(record: RunRecord, own: ResumeOptions): Promise<Result> {
    const { name, version } = this.strategy;
    const answers = await readAnswers(record, this.options.tools, own);
    const hasFallback = (upgraded: boolean) => upgraded || !!own.takeOver || !!own.signal?.aborted;
    const followed =
      record.header.strategy.name === name &&
      (await this.start(own, {
        record,
        mode: 'resume',
        lenient: true,
        hasFallback,
        park: parker(this.options, own, record.results.length),
        ...answers,
      }));
    if (followed) return followed;
    if (own.signal?.aborted) return this.cancelUnfollowed(record, own);
    await record.takeOver({ strategy: { name, version }, tools: this.settings.tools.infos });
    return (await this.start(own, { record, mode: 'takeover', ...answers })) as Result;
  }

  private async wake(work: Work, own: ResumeOptions): Promise<Result> {
    const { record } = work.execution;
    record.journal = this.journal;
    const answers = await readAnswers(record, this.options.tools, own);
    return this.ended(record, own, wake(work, { ...this.termsOf(record, own), ...answers })) as Promise<Result>;
  }

  private start(own: ResumeOptions, how: How): Promise<Result | undefined> {
    const { options } = this;
    const { runId, ownOutput, output: shape } = how.record.header;
    const running = execute({
      ...how,
      ...this.termsOf(how.record, own),
      strategy: this.strategy,
      defaultStrategy: direct,
      settings: this.settings,
      guardrails: options.guardrails,
      optionNames: options.optionNames,
      warnings: this.warnings,
      output: own.output ?? this.pausedOutputs.get(runId) ?? ownOutput ?? options.output ?? shape,
    });
    return this.scratch && how.mode !== 'replay' ? this.ended(how.record, own, running) : running;
  }

  /** What each resume of a run may give it anew. */
  private termsOf({ header: { holds, confirmWrites } }: RunRecord, own: ResumeOptions) {
    const approve = this.approve ?? (asksItself({ review: holds === 'review', confirmWrites }) ? pause : undefined);
    return { approve, listeners: this.listeners(own), signal: own.signal, inbox: own.inbox, data: own.context };
  }

  /** Forgets a run that has ended, if it was kept only so that it could pause. */
  private async ended({ header: { runId } }: RunRecord, own: ResumeOptions, running: Promise<Result | undefined>) {
    const { scratch, pausedOutputs } = this;
    const result = await running;
    if (!scratch || !result || /^(journal_failed|replay_diverged)$/.test(`${result.error?.code}`)) return result;
    if (result.status === 'paused') pausedOutputs.set(runId, own.output ?? pausedOutputs.get(runId));
    else for (const kept of [scratch, pausedOutputs]) kept.delete(runId);
    return result;
  }

  /** Gives a run's recorded result, and tells the listeners what its record shows. */
  private async retell(record: RunRecord, own: ResumeOptions): Promise<Result> {
    const end = record.end as EndEntry;
    const { runId, ownOutput, output: shape } = record.header;
    const result = resultOf(record, end, end.result ? undefined : await this.journal?.result?.(runId));
    const schema = own.output ?? ownOutput ?? this.options.output ?? shape;
    // A schema may make more of the answer than JSON can hold, such as a date.
    const typed = schema && result.answer ? await readOutput(schema, result.answer) : undefined;
    if (
      typed &&
      typed.problem === undefined &&
      (result.output === undefined || describe([typed.value]) === describe([result.output]))
    )
      result.output = typed.value;
    const listeners = this.listeners(own);
    for (const event of listeners.length ? eventsOf(record, result) : []) tell(listeners, event);
    return result;
  }

  /** Cancels a run whose record today's strategy cannot follow. */
  private async cancelUnfollowed(record: RunRecord, own: ResumeOptions): Promise<Result> {
    const end: EndEntry = { type: 'end', status: 'cancelled', at: Date.now(), elapsed: record.elapsed };
    const { replayed, fromRecord, ...result } = resultOf(record, end);
    const events = cancelEvents(record, result as Result);
    const last = events.pop() as RunEvent;
    for (const event of events) tell(this.listeners(own), event);
    await record.write(end);
    tell(this.listeners(own), last);
    return result as Result;
  }

  private listeners(own: ResumeOptions) {
    return [this.options.onEvent, own.onEvent].filter((listener) => listener !== undefined);
  }

  private async read(source: string | readonly JournalEntry[]) {
    const entries = typeof source === 'string' ? ((await this.journal?.read(source)) ?? []) : source;
    return openEntries(entries, source, !!this.options.journal);
  }

  private checkStrategy({ header }: RunRecord): void {
    if (header.strategy.name === this.strategy.name) return;
    const used = `Run ${header.runId} used strategy "${header.strategy.name}", not "${this.strategy.name}"`;
    throw badConfig(`${used}: use an agent with that one.`);
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AgentOptions,
  createAgent,
  createInbox,
  isMullError,
  type JournalEntry,
  type JsonObject,
  MullError,
  type PendingCall,
  type Result,
  type ResumeOptions,
  type RunEvent,
  suggest,
  type ToolCall,
} from '@mull/core';
import type { Recorded } from './history.js';
import { Outbox, steeringIn } from './outbox.js';
import type { PassInput, PassOutcome, Report, RunInput } from './protocol.js';
import type { Switchboard } from './switchboard.js';
import { WorkflowJournal } from './workflow-journal.js';

/** How long a worker that is closing waits for a run's calls in flight. */
const GRACE_MS = 30_000;
/** The workflow's own result is for people. The whole one is in the record. */
const SUMMARY_CHARS = 10_000;

/** What a worker gives each pass. */
export interface Host {
  agents: Map<string, AgentOptions>;
  context?(run: { runId: string; agent: string; metadata?: JsonObject }): unknown;
  switchboard: Switchboard;
  /** The task queue that this worker alone polls. */
  queue: string;
}

/** A pass's line to its workflow. */
export interface Line {
  runId: string;
  send(report: Report): Promise<void>;
  follow(): AsyncIterable<Recorded>;
  /** The run is cancelled, the worker is closing, or Temporal has given the run to another. */
  stopped: Promise<'cancelled' | 'closing' | 'lost'>;
  /** Is told all of the run's steering messages, whenever there is a new one. */
  onMessages?(listener: (messages: string[]) => void): void;
}

/** Runs or resumes the agent against the journal in the workflow's history. */
export async function runPass(host: Host, line: Line, input: PassInput): Promise<PassOutcome> {
  const controller = new AbortController();
  let fail!: (error: unknown) => void;
  const failed = new Promise<never>((_, reject) => (fail = reject));
  const outbox = new Outbox({ pass: input.pass, queue: host.queue }, line.send, fail);
  try {
    return await Promise.race([failed, reason(host, line, input, outbox, controller)]);
  } catch (error) {
    if (!isMullError(error)) throw error;
    return { status: 'failed', error: { code: error.code, message: error.message } };
  } finally {
    outbox.seal();
    controller.abort();
  }
}

async function reason(
  host: Host,
  line: Line,
  input: PassInput,
  outbox: Outbox,
  controller: AbortController,
): Promise<PassOutcome> {
  const { runId } = line;
  const { start, entries, asked, ended } = await takeOver(line, input.pass, outbox);
  if (ended) return outcomeOf(ended);
  const options = host.agents.get(start.agent);
  if (!options) {
    throw new MullError(
      'bad_config',
      `The worker has no agent "${start.agent}": ${suggest(start.agent, [...host.agents.keys()])}`,
    );
  }

  const journal = new WorkflowJournal(entries, outbox, host.switchboard);
  const cancel = () => controller.abort();
  // Cancelled at its first new call and not at once, so that the result holds the steps and usage so far.
  if (input.cancelled) void journal.drain(cancel);
  const known = (call: ToolCall & Pick<PendingCall, 'external'>) => asked.get(call.id) === askOf(call);
  const ask = (call: PendingCall) => {
    asked.set(call.id, askOf(call));
    outbox.ask(call);
  };
  const inbox = createInbox();
  let sent = steeringIn(entries);
  const steer = (messages: string[] = []) => {
    while (sent < messages.length) inbox.send(messages[sent++] as string);
  };
  steer(input.messages);
  line.onMessages?.(steer);
  const agent = createAgent({
    ...options,
    journal,
    async approve(call, context) {
      // Asked again about a call that a person has edited, only a denial counts.
      if (call.approved) return options.approve?.(call, context) ?? true;
      if (input.cancelled) cancel();
      const answer = options.approve && !input.cancelled ? await options.approve(call, context) : 'pause';
      if (answer === 'pause' && !known(call) && !input.cancelled) ask(call);
      return answer;
    },
  });
  function onEvent(event: RunEvent) {
    // Each pause would repeat the whole run so far, and the history would grow with its square.
    if (event.replayed || (event.type === 'tool.approval' && known(event))) return;
    if (event.type === 'tool.external') {
      const { id, name, input: given, scope } = event;
      const call: PendingCall = { id, name, input: given, runId, scope, external: true };
      if (input.cancelled) cancel();
      if (known(call) || input.cancelled) return;
      ask(call);
    }
    if (event.type !== 'reasoning.result' || event.result.status !== 'paused') return outbox.event(event);
    // A peer's own `approve` may have paused the run before the one above was asked.
    for (const call of event.result.pending) if (!known(call)) ask(call);
  }

  /**
   * The workflow cannot check edited arguments. A call whose edit does not validate goes back to waiting. A workflow
   * that has failed cannot be resumed by hand, so a run that today's code cannot follow is always taken over.
   */
  async function resume(shared: ResumeOptions, approvals: PassInput['approvals']): Promise<Result> {
    try {
      return await agent.resume(runId, { ...shared, takeOver: true, approvals, results: input.results });
    } catch (error) {
      const [id] = Object.keys(approvals).filter((each) => isMullError(error) && error.message.includes(`"${each}"`));
      if (id === undefined) throw error;
      const { [id]: _refused, ...others } = approvals;
      asked.delete(id);
      outbox.event({
        type: 'warning',
        code: 'bad_config',
        message: (error as Error).message,
        runId,
        scope: '',
        seq: 0,
        at: Date.now(),
      });
      return resume(shared, others);
    }
  }

  async function run(): Promise<PassOutcome> {
    const { agent: name, task, history, metadata } = start;
    const shared = {
      signal: controller.signal,
      onEvent,
      inbox,
      context: await contextOf(host, { runId, agent: name, metadata }),
    };
    const result = await (entries.length
      ? resume(shared, input.approvals)
      : agent.run(task, { ...shared, runId, history, metadata }));
    await outbox.flush();
    return outcomeOf(result);
  }

  const running = run();
  const leaving = line.stopped.then(async (why): Promise<PassOutcome> => {
    if (why === 'cancelled') {
      cancel();
      return running;
    }
    if (why === 'closing') {
      await Promise.race([journal.drain(), sleep(GRACE_MS, undefined, { ref: false })]);
      await outbox.flush();
    }
    return { status: 'handed-over' };
  });
  return Promise.race([running, leaving]);
}

/** What a call waits with. It is asked about again only when this changes. */
const askOf = ({ input, external }: Pick<PendingCall, 'input' | 'external'>) => JSON.stringify([input, external]);

async function contextOf(host: Host, run: Parameters<NonNullable<Host['context']>>[0]): Promise<unknown> {
  try {
    return await host.context?.(run);
  } catch (cause) {
    throw new MullError('effect_failed', `The worker's context function failed: ${cause}`, { cause });
  }
}

/** Reports once, which shuts out every earlier pass, and reads the record up to that report. */
async function takeOver(line: Line, pass: number, outbox: Outbox) {
  if (pass > 1) await outbox.flush();
  const entries: JournalEntry[] = [];
  const asked = new Map<string, string>();
  let start: RunInput | undefined;
  let ended: Result | undefined;
  for await (const read of line.follow()) {
    if (read.batch) {
      for (const entry of read.batch.entries) entries.push(entry);
      for (const call of read.batch.asks) asked.set(call.id, askOf(call));
      for (const event of read.batch.events) if (event.type === 'reasoning.result') ended = event.result;
      outbox.reports = read.reports;
      outbox.bytes = read.bytes;
    } else start = read.input;
    if (start && (read.batch ? read.pass >= pass : pass === 1)) return { start, entries, asked, ended };
  }
  throw new Error('The workflow has closed.');
}

function outcomeOf(result: Result): PassOutcome {
  const { status, reason, answer, error, pending } = result;
  if (status === 'paused') return { status, pending: pending.map(({ id }) => id) };
  if (status === 'failed')
    return { status, error: { code: error.code, message: error.message.slice(0, SUMMARY_CHARS) } };
  return { status, reason, answer: answer?.slice(0, SUMMARY_CHARS) };
}

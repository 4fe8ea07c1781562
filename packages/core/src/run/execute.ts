import type { AgentOptions, Inbox } from '../contracts/agent.js';
import type { EndEntry } from '../contracts/journal.js';
import type { Ending, Result } from '../contracts/result.js';
import type { Strategy } from '../contracts/strategy.js';
import type { Schema } from '../contracts/tool.js';
import { Conversation } from '../conversation/conversation.js';
import { SentView } from '../conversation/sent-view.js';
import { toRunError } from '../errors.js';
import { divergence } from '../journal/divergence.js';
import { textOf } from '../parts.js';
import { type RunInputs, RunState } from '../scope/run-state.js';
import type { Settings } from '../scope/settings.js';
import { isStop } from '../stop.js';
import { infoOf, narrow } from '../tools/define-tool.js';
import type { Finished } from './ending.js';
import { resultFor, saidSoFar } from './final-result.js';
import { blank, refusalOf } from './guardrails.js';
import { runAgent } from './handoff.js';
import { reachableTools } from './peers.js';
import { packResult } from './recorded-result.js';
import { publish } from './steps.js';
import { open, type StrategyRun } from './strategy-run.js';
import { carryOver } from './takeover.js';

export interface Execution extends RunInputs, Pick<AgentOptions, 'guardrails'> {
  strategy: Strategy;
  settings: Settings;
  output: Schema | undefined;
  signal: AbortSignal | undefined;
  inbox: Inbox | undefined;
  warnings: string[];
  /** Says whether the caller has another way when the strategy cannot follow the record. No listener hears of it then. */
  hasFallback?(upgraded: boolean): boolean;
  /** Takes the run if it pauses, to keep it in memory. */
  park?(work: Work): void;
}

/** A strategy at work. */
export interface Work {
  root: StrategyRun;
  execution: Execution;
  done: Promise<Finished | Ending>;
}

const failure = (error: unknown): Ending => ({ status: 'failed', error: toRunError(error, 'strategy_failed') });

/**
 * Runs the strategy from the top, whether the run is new, resumed or replayed, and records how it ended. Gives nothing
 * if the caller is to fall back.
 */
export function execute(execution: Execution): Promise<Result | undefined> {
  const { record, mode } = execution;
  const { header } = record;
  const run = new RunState(execution, !!execution.park);
  const root = openRoot(run, execution);
  const { agent, limits, tools } = header;
  const start = { agent, strategy: root.strategy.name, query: textOf(header.task), maxSteps: limits.maxSteps };
  const session = header.metadata?.session;
  run.emit('', {
    type: 'reasoning.start',
    ...start,
    ...(typeof session === 'string' && { session }),
    tools: tools.length,
  });
  for (const message of execution.warnings) run.emit('', { type: 'warning', code: 'config', message });

  const work = async (): Promise<Finished | Ending> => {
    if (mode === 'run') await record.write(header);
    if (execution.signal?.aborted) cancel(run);
    if (root.scope.closed || (run.cancelling && mode !== 'resume')) return { status: 'cancelled' };
    if (header.refusal) return { status: 'failed', error: header.refusal };
    if (run.timeline.replaying) run.onLive = () => listen(run, execution);
    else listen(run, execution);
    if (record.retried.length || record.takeovers.length)
      await carryOver(root).catch((error) => isStop(error) || Promise.reject(error));
    const finished = await runAgent(root);
    if (!run.timeline.behind) return root.settings.heldSteps ? guardOutput(root, finished, execution) : finished;
    return failure(divergence(run.id, `the strategy ended before its results did: ${run.timeline.mismatch()}`));
  };
  return conclude({ root, execution, done: work().catch(failure) });
}

/** Goes on with a parked run, on the terms of a new resume. It is where a replay of its journal would end. */
export function wake(work: Work, terms: Partial<Execution>): Promise<Result | undefined> {
  const { run } = work.root.scope;
  Object.assign(work.execution, terms);
  run.reopen();
  listen(run, work.execution);
  run.timeline.restart();
  return conclude(work);
}

/** Results that have come are given out first, so that they count. A resume is cancelled where its record ends. */
function cancel(run: RunState): void {
  const { timeline, inputs } = run;
  const interrupt = () => run.interrupt({ status: 'cancelled' });
  run.cancelling = true;
  if (inputs.mode === 'resume' && timeline.replaying) return;
  const draining = inputs.mode !== 'replay' && timeline.draining;
  if (draining) void draining.then(() => timeline.settled()).then(interrupt);
  else interrupt();
}

/** Waits for the run to end or pause, records that, and tells the listeners. */
async function conclude(work: Work): Promise<Result | undefined> {
  const { root, execution } = work;
  const { record, mode, signal } = execution;
  const { run } = root.scope;
  const onAbort = () => cancel(run);
  signal?.addEventListener('abort', onAbort);
  const ended = await Promise.race([work.done, run.interrupted]);
  signal?.removeEventListener('abort', onAbort);

  const pending = run.pending.size ? Object.fromEntries(run.pending) : undefined;
  const queued = run.queued.size ? Object.fromEntries(run.queued) : undefined;
  run.paused = 'status' in ended && ended.status === 'paused';
  const parking = run.paused && !!execution.park && run.mayPark;
  if (parking) run.timeline.suspend();
  else {
    root.scope.close();
    root.laterScope?.close();
    run.timeline.close();
  }
  if (execution.inbox) await run.steering.close();
  const finished = 'status' in ended ? { ending: ended, messages: saidSoFar(root) } : ended;
  const { status, reason, answer, error } = finished.ending;
  const diverged = error?.code === 'replay_diverged' && run.timeline.replaying;
  if (diverged && execution.hasFallback?.(run.upgraded)) return undefined;
  run.releaseEvents();
  const elapsed = run.timeline.replaying ? (record.end?.elapsed ?? run.timeline.elapsed) : run.stopwatch.elapsed;
  // A resume with the wrong code must leave the journal fit for one with the right code.
  const recorded = mode !== 'replay' && record.journal && !run.timeline.behind && error?.code !== 'replay_diverged';
  if (mode === 'resume') run.timeline.replaying = false;
  const { heldSteps } = root.settings;
  if (heldSteps && answer !== undefined) publish(run, heldSteps, undefined);
  if (!run.paused) publish(run, [...run.withheld].map(blank), undefined);
  let result = resultFor(root, finished, elapsed);
  if (recorded) {
    const { strategy } = root.scope;
    const end: EndEntry = { type: 'end', at: Date.now(), elapsed, status, reason, answer, error, pending, strategy };
    // Each pause would repeat the whole run so far.
    if (run.paused) end.queued = queued;
    else packResult(record, end, result);
    await record.write(end)?.catch((cause) => {
      result = resultFor(root, { ...finished, ending: failure(cause) }, elapsed);
    });
  }
  if (run.listening) run.answer.conclude({ emit: (body) => run.emit('', body) }, result.answer);
  const { steps, durationMs } = result.trace;
  run.emit('', { type: 'reasoning.result', steps: steps.length, confident: result.confident, durationMs, result });
  if (parking && result.status === 'paused') execution.park?.(work);
  return result;
}

/** The header, and not today's agent, says what the strategy is given. */
function openRoot(
  run: RunState,
  { record, strategy, settings: own, output, guardrails, mode }: Execution,
): StrategyRun {
  const { task, history, instructions, limits, capabilities, tools, guarded, output: shape } = record.header;
  const settings: Settings = { ...own, examples: record.header.examples, instructions, limits, capabilities };
  settings.holds = record.header.holds;
  settings.confirmWrites ||= record.header.confirmWrites;
  run.knownIds.vouched([instructions, textOf(task)]);
  if (tools !== own.tools.infos) settings.tools = narrow(own.tools, tools);
  if (guarded || (mode === 'replay' ? record.end?.error?.code === 'guardrail' : guardrails?.output)) {
    Object.assign(settings, { quiet: true, heldSteps: [] });
  }
  const conversation = new Conversation(task, history, new SentView(record.steering, history));
  const root = open(run, undefined, '', { strategy, conversation, settings, limits, close: true, shape, output });

  // A later turn takes up where the last left off: with the agent that had the conversation, and the tools it had found.
  const { byName } = settings.tools;
  const handoffs = [...reachableTools([...byName.values()], (tool) => !!tool.handoff)].filter((tool) => tool.handoff);
  const holder = handoffs.length && history.findLast((message) => message.holder)?.holder;
  root.handoff = handoffs.find((tool) => tool.name === holder);
  for (const { content } of byName.size > tools.length ? history : []) {
    const used = content.flatMap((part) => (part.type === 'call' && byName.get(part.name)) || []);
    for (const tool of used) run.found.set(tool.name, infoOf(tool));
  }
  return root;
}

/** Steering messages are the user's words too, so they pass the input guardrail. */
function listen(run: RunState, { inbox, guardrails, data, signal }: Execution): void {
  const ms = run.record.header.limits.stepTimeoutMs;
  if (guardrails?.input) run.guards.add(guardrails);
  const passes = async (text: string) => {
    for (const { input } of run.guards) {
      const refusal = await refusalOf(input, text, { data, ms, signal });
      if (!refusal) continue;
      run.fail(refusal);
      return false;
    }
    return true;
  };
  run.steering.listen(inbox, () => (run.guards.size ? passes : undefined));
}

async function guardOutput(root: StrategyRun, finished: Finished, execution: Execution): Promise<Finished> {
  const { record, mode, guardrails, data, signal } = execution;
  const { answer } = finished.ending;
  if (answer === undefined) return finished;
  const recorded = record.end?.error?.code === 'guardrail' ? record.end.error : undefined;
  const ms = root.settings.limits.stepTimeoutMs;
  const refusal = mode === 'replay' ? recorded : await refusalOf(guardrails?.output, answer, { data, ms, signal });
  return refusal ? { ...finished, ending: { status: 'failed', error: refusal } } : finished;
}

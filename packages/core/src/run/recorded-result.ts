// A finished run is read from its record. Nothing here runs a strategy.
import type { EventBody, RunEvent } from '../contracts/events.js';
import type { EffectEntry, EndEntry, JournalEntry } from '../contracts/journal.js';
import type { Message, Part } from '../contracts/message.js';
import type { ReasoningStep, Result } from '../contracts/result.js';
import type { Change } from '../contracts/tool.js';
import { PROMPTS } from '../conversation/prompts.js';
import { mend } from '../conversation/transcript.js';
import { badConfig, describe } from '../errors.js';
import { digest } from '../hash.js';
import { kindOf, scopeOf } from '../journal/keys.js';
import { failureOf, type Observation, resultEvent } from '../journal/observation.js';
import { RunRecord } from '../journal/record.js';
import { sharedStart, textOf, textPart } from '../parts.js';
import { UNNAMED } from '../writes/write.js';
import { openEntries } from './header.js';
import { conclusionOf } from './result.js';
import { usageIn, writesIn } from './takeover.js';

/** Adds a result to its ending, by reference where the journal has its parts already. */
export function packResult({ requests, header }: RunRecord, end: EndEntry, result: Result): void {
  const { confident, usage, plan, unread, messages, changes, output } = result;
  const { query, conclusion, ...rest } = result.trace;
  // A strategy's metadata and a schema's output need not be JSON.
  const {
    trace: { steps, ...trace },
    ...typed
  } = JSON.parse(describe({ trace: rest, output }));
  const history = sharedStart(header.history, messages);
  end.result = requests.storing(end, () => ({
    ...{ confident, usage, plan, unread, trace, ...typed },
    steps: requests.rangesOf(steps),
    ...(history > 0 && { history }),
    messages: requests.rangesOf(messages.slice(history)),
    changes: requests.rangesOf(changes),
  }));
}

/**
 * The result of a run that has ended, from its entries. An ending that holds none, as in a pause or an earlier release,
 * gives the one that a store has `kept`, or else all but the steps.
 */
export function recordedResult(stored: readonly JournalEntry[], kept?: Result): Result {
  const { header, entries } = openEntries(stored, stored);
  const record = new RunRecord(header, undefined, entries);
  if (!record.end) throw badConfig(`Run ${header.runId} has not ended, so it has no result: resume it.`);
  return resultOf(record, record.end, kept);
}

export function resultOf(record: RunRecord, end: EndEntry, kept?: Result): Result {
  const { header, requests } = record;
  const { status, reason, answer, error, pending, result } = end;
  const ending = {
    status,
    reason,
    answer,
    error,
    pending: status === 'paused' ? Object.values(pending ?? {}) : undefined,
  };
  const told = { query: textOf(header.task), conclusion: conclusionOf(end) };
  const marks = { runId: header.runId, replayed: true, fromRecord: true };
  if (result) {
    const { steps, history = 0, messages, changes, trace, ...rest } = result;
    const lists = {
      messages: header.history.slice(0, history).concat(requests.valuesIn<Message>(messages)),
      changes: requests.valuesIn<Change>(changes),
    };
    return {
      ...marks,
      ...ending,
      ...rest,
      ...lists,
      trace: { ...trace, ...told, steps: requests.valuesIn<ReasoningStep>(steps) },
    } as Result;
  }
  const all = resultsOf(record);
  const changes = writesIn(all).map(({ change }) => change);
  for (const [key, { name, input, step }] of record.openCalls) {
    const reads = header.tools.some((tool) => tool.name === name && tool.readOnly);
    if (record.started.has(key) && !reads) changes.push({ name: name || UNNAMED, input, status: 'unknown' });
    else if (step && status !== 'paused') changes.push({ name, input, status: 'skipped' });
  }
  if (kept?.status === status) return { ...kept, changes: kept.changes ?? changes, ...marks } as Result;
  const trace = {
    ...{ version: 1, strategy: header.strategy.name, steps: [], confidence: null, confidenceBasis: null, metadata: {} },
    ...{ timestamp: new Date(header.at).toISOString(), durationMs: end.elapsed, ...told },
  };
  const confident = status === 'completed' && changes.every((change) => change.status === 'done');
  return {
    ...marks,
    ...ending,
    confident,
    trace,
    usage: usageIn(all),
    messages: messagesOf(record, answer),
    changes,
  } as Result;
}

const resultsOf = ({ past, retried, results }: RunRecord) => [...past, ...retried, ...results];
const isCall = ({ key, value }: EffectEntry) => /^(tool|answer)$/.test(`${kindOf(key)}`) && !!value;

/** The conversation as it was last sent, if the answer continues it. Otherwise the task, each call, and the answer. */
function messagesOf(record: RunRecord, answer: string | undefined): Message[] {
  const { history, task } = record.header;
  const all = resultsOf(record);
  const answerIn = ({ value }: EffectEntry) =>
    textOf((value as { content?: Part[] } | undefined)?.content ?? []).trim();
  const last = all.findLast((entry) => entry.request && answerIn(entry) === answer);
  const sent = last?.request ? record.requests.unpack(last.request).messages : [];
  const opening: Message[] = [...history, { role: 'user', content: task }];
  const calls = all.filter(isCall).filter(({ key }) => kindOf(key) === 'tool' || !scopeOf(key));
  const whole =
    digest(sent.slice(0, opening.length)) === digest(opening) && (sent.length > opening.length || !calls.length);
  const turns = calls.flatMap(({ name = UNNAMED, value }): Message[] => {
    const { id = '', input = {}, content = [], isError } = value as Observation;
    return [
      { role: 'assistant', content: [{ type: 'call', id, name, input }] },
      { role: 'user', content: [{ type: 'result', id, name, content, ...(isError && { isError }) }] },
    ];
  });
  const steering = record.steering.map((text): Message => ({ role: 'user', content: [textPart(text)] }));
  const answered: Message[] = answer ? [{ role: 'assistant', content: [textPart(answer)] }] : [];
  return mend([...(whole ? sent : [...opening, ...turns, ...steering]), ...answered]);
}

/** The events that a record and its result show: the start, each call and step, the answer and the end. */
export function eventsOf(record: RunRecord, result: Result): RunEvent[] {
  const { runId, agent, strategy, limits, tools, at: startedAt } = record.header;
  const { steps, query, durationMs } = result.trace;
  const told: { at: number; scope: string; body: EventBody }[] = [];
  let requests = 0;
  for (const [number, entry] of resultsOf(record).entries()) {
    const { key, at, name = UNNAMED, value } = entry;
    const say = (...bodies: EventBody[]) => told.push(...bodies.map((body) => ({ at, scope: scopeOf(key), body })));
    if (kindOf(key) === 'model') {
      const { model: origin = '', error = entry.error } = Object(value);
      const request = { id: `request${++requests}`, model: entry.name ?? origin };
      say({ type: 'model.call', ...request, provider: origin.split('/')[0] });
      say({ type: 'model.result', ...request, usage: usageIn([entry]), durationMs: 0, error });
    } else if (isCall(entry)) {
      const seen = value as Observation;
      const call = { id: seen.id ?? `entry${number}`, name, input: seen.input ?? {} };
      say({ type: 'tool.call', ...call }, resultEvent(call, seen, 0));
    }
  }
  for (const step of steps) {
    const { number: index, content: thought, tool, observation, scope } = step;
    const body = {
      type: 'reasoning.step',
      index,
      thought,
      tool,
      observation,
      durationMs: step.durationMs,
      step,
    } as const;
    told.push({ at: Date.parse(step.timestamp), scope, body });
  }
  told.sort((a, b) => a.at - b.at);
  const atRoot = (at: number, ...bodies: EventBody[]) => bodies.map((body) => ({ at, scope: '', body }));
  const start = { agent, strategy: strategy.name, query, maxSteps: limits.maxSteps, tools: tools.length };
  return [
    ...atRoot(startedAt, { type: 'reasoning.start', ...start }),
    ...told,
    ...atRoot(
      record.end?.at ?? Date.now(),
      ...(result.answer ? [{ type: 'text.delta', text: result.answer } as const] : []),
      { type: 'reasoning.result', steps: steps.length, confident: result.confident, durationMs, result },
    ),
  ].map(({ at, scope, body }, number) => ({ ...body, runId, scope, seq: number + 1, at, replayed: true }));
}

/** The events of a cancel that runs no strategy: the start, the end of each open call, and the result. */
export function cancelEvents(record: RunRecord, result: Result): RunEvent[] {
  const told = eventsOf(record, result);
  const ends = [...record.openCalls].flatMap(([key, { id, name, input, external }]) => {
    const began = record.started.has(key) || external;
    const seen = began ? failureOf('unknown_outcome', PROMPTS.unknown) : failureOf('not_run', PROMPTS.notRun);
    return id ? { ...resultEvent({ id, name, input }, seen, 0), runId: result.runId, scope: scopeOf(key) } : [];
  });
  const { replayed, ...last } = told.at(-1) as RunEvent;
  const at = Date.now();
  return [told[0], ...[...ends, last].map((event, number) => ({ ...event, seq: number + 2, at }))] as RunEvent[];
}

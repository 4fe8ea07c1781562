import { type JournalHeader, type Message, textOf } from '@mull/core';
import { type AuditEntry, mayHaveActed } from './audit.js';
import type { RunFile } from './contract.js';
import { NOTES } from './prompts.js';
import { UnfinishedText } from './unfinished-text.js';

const headerOf = ({ journal }: RunFile) => journal[0] as JournalHeader;
const said = (role: Message['role'], text: string): Message => ({ role, content: [{ type: 'text', text }] });

function endOf({ journal }: RunFile) {
  const last = journal.at(-1);
  return last?.type === 'end' ? last : undefined;
}

const answerOf = (turn: RunFile) => endOf(turn)?.answer;

/** The calls that a later turn must know of: all but those that never began for a reason that is no person's. */
const callsOf = ({ audit }: RunFile) =>
  audit.filter((call) => mayHaveActed(call) || /^(waiting|denied)$/.test(call.status));

/** Without the look-ups, which are safe to repeat. */
function sideEffects(turn: RunFile, calls: AuditEntry[]): AuditEntry[] {
  const safe = new Set(
    headerOf(turn).tools.flatMap(({ name, readOnly, idempotent }) => ((readOnly ?? idempotent) ? name : [])),
  );
  return calls.filter((call) => mayHaveActed(call) && (call.approved || !safe.has(call.name)));
}

/** The agent that has the conversation is named on its last message, so a note takes that over. */
export function withNote(messages: Message[], lines: string[]): Message[] {
  if (!lines.length) return messages;
  const holder = messages.at(-1)?.holder;
  // A guardrail must not take a note for the user's words, and leave out what the tools have done.
  return [...messages, { ...said('user', NOTES.note(lines)), checked: true, ...(holder && { holder }) }];
}

/** The conversation as a session's newest turn left it. */
export function historyAfter(turn: RunFile): Message[] {
  const { history } = headerOf(turn);
  const answered = answerOf(turn) !== undefined;
  const calls = callsOf(turn);
  // A turn that came to nothing is left out, so that a message which a model or a guardrail refuses ends no session.
  const refused = endOf(turn)?.error?.code === 'guardrail';
  // One that was stopped is kept, as the next message is often about it.
  const stopped = turn.run.status === 'cancelled' && !headerOf(turn).refusal;
  if (!answered && !stopped && !(refused ? sideEffects(turn, calls) : calls).length) return history;
  const messages = stopped ? withUnfinished(messagesOf(turn), turn) : messagesOf(turn);
  // Calls inside plans, flows and sub-runs are in the audit alone.
  const shown = messages
    .slice(history.length)
    .flatMap(({ content }) => content.filter((part) => part.type === 'result'));
  // The runtime has put its writes into its result's messages.
  const listed = new Set(resultOf(turn)?.changes?.map(({ name }) => name));
  const hidden = calls.filter(
    ({ id, name, text, status }) =>
      !(status !== 'waiting' && listed.has(name) && shown.some((part) => part.name === name)) &&
      !shown.some((part) => part.id === id && part.name === name && textOf(part.content) === text),
  );
  const told = (answered ? sideEffects(turn, hidden) : hidden).map(NOTES.call);
  const cutShort = stopped && messages.at(-1)?.role === 'assistant';
  const opening = answered ? [] : [cutShort ? NOTES.cutShort : NOTES.unanswered(turn.run.status)];
  return withNote(messages, [...opening, ...(told.length ? [NOTES.hiddenCalls, ...told] : [])]);
}

/** What had streamed is on the user's screen, so the next message may well be about it. */
function withUnfinished(messages: Message[], { events }: RunFile): Message[] {
  const unfinished = new UnfinishedText();
  for (const event of events) unfinished.hear(event);
  if (!unfinished.text.trim()) return messages;
  const holder = messages.at(-1)?.holder;
  return [...messages, { ...said('assistant', unfinished.text), ...(holder && { holder }) }];
}

function resultOf({ events, run }: RunFile) {
  const last = events.at(-1);
  return last?.type === 'reasoning.result' && last.result.status === run.status ? last.result : undefined;
}

function messagesOf(turn: RunFile): Message[] {
  const result = resultOf(turn);
  if (result) return result.messages;
  // A run that was cut off has no result.
  const { history, task } = headerOf(turn);
  const answer = answerOf(turn);
  const holder = turn.events.findLast((event) => event.type === 'agent.handoff')?.to ?? history.at(-1)?.holder;
  const added: Message[] = [
    { role: 'user', content: task },
    ...turn.events.flatMap((event) => (event.type === 'inbox.message' ? said('user', event.text) : [])),
    ...(answer ? [said('assistant', answer)] : []),
  ];
  return [...history, ...added.with(-1, { ...(added.at(-1) as Message), ...(holder && { holder }) })];
}

/** What to say of a turn that was approved, resumed or retried after later turns had been taken. */
export function lateNote(turn: RunFile): string[] {
  const [calls, answer] = [callsOf(turn).map(NOTES.call), answerOf(turn)];
  if (!calls.length && answer === undefined) return [];
  return [
    NOTES.late(textOf(headerOf(turn).task), turn.run.status),
    ...calls,
    ...(answer ? [NOTES.answer(answer)] : []),
  ];
}

/** The conversation as it stood before the first of these turns, which are being taken out of it. */
export function historyBefore(turns: [RunFile, ...RunFile[]]): Message[] {
  const calls = turns.flatMap((turn) => sideEffects(turn, turn.audit)).map(NOTES.call);
  return withNote(headerOf(turns[0]).history, calls.length ? [NOTES.replaced, ...calls] : []);
}

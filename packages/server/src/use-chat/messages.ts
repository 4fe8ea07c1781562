import type { ContentPart, JournalHeader, JsonObject } from '@mull/core';
import type { RunFile, RunSummary } from '@mull/store';
import { type Chunk, Chunks } from './chunks.js';

type Part = Chunk;

/** The id that the client gave the message which began this turn. */
export const messageIdOf = ({ id, metadata }: RunSummary) => String(metadata.message ?? `${id}-user`);

/** The changes that were made by the turns which this one replaced. */
export const earlierChangesOf = ({ metadata: { earlierChanges } }: RunSummary) =>
  Array.isArray(earlierChanges) ? (earlierChanges as JsonObject[]) : [];

/** The parts with which a turn's reply opens. */
export const openingOf = (turn: RunSummary | undefined): Chunk[] =>
  (turn ? earlierChangesOf(turn) : []).map((data) => ({ type: 'data-earlier-change', data }));

/** A session's turns, less those that a regenerated or edited message has replaced. */
export function shownTurns(turns: readonly RunSummary[]): RunSummary[] {
  const shown: RunSummary[] = [];
  for (const turn of turns) {
    const replaced = turn.metadata.replaces ? shown.findIndex(({ id }) => id === turn.metadata.replaces) : -1;
    if (replaced >= 0) shown.length = replaced;
    shown.push(turn);
  }
  return shown;
}

/** One turn as `useChat` would hold it, had it heard the stream. A running turn has no answer here: the client gets that from the stream. */
export function messagesOf({ run, journal, events }: RunFile): object[] {
  const { task, history, refusal } = journal[0] as JournalHeader;
  if (run.metadata.imported) {
    const shown = history.map(({ role, content }, at) => ({
      id: `${run.id}-${at}`,
      role,
      parts: content.filter((part) => part.type === 'text' || part.type === 'file').map(userPart),
    }));
    return shown.filter(({ parts }) => parts.length);
  }
  if (refusal?.code === 'guardrail') return [];
  const asked = { id: messageIdOf(run), role: 'user', parts: task.map(userPart) };
  if (run.status === 'running') return [asked];
  const teller = new Chunks();
  const chunks = [...openingOf(run), ...events.flatMap((event) => teller.of(event)), ...teller.end(run.id)];
  const metadata = chunks.findLast(({ type }) => type === 'message-metadata')?.messageMetadata;
  return [asked, { id: run.id, role: 'assistant', metadata, parts: partsOf(chunks) }];
}

function userPart(part: ContentPart): Part {
  if (part.type === 'text') return { type: 'text', text: part.text };
  const { mediaType, name: filename, url = `data:${mediaType};base64,${part.data}` } = part;
  return { type: 'file', mediaType, filename, url };
}

function partsOf(chunks: readonly Chunk[]): Part[] {
  const parts: Part[] = [];
  const byId = new Map<unknown, Part>();
  const add = (id: unknown, part: Part) => parts.push(part) && byId.set(id, part);
  for (const { type, id, toolCallId, approvalId, toolName, delta, ...fields } of chunks) {
    const part = byId.get(id ?? toolCallId ?? approvalId);
    const update = (state: string, more: object = fields) => part && Object.assign(part, { state }, more);
    if (type === 'start-step') parts.push({ type: 'step-start' });
    else if (type === 'reset-step') parts.length = parts.findLastIndex((each) => each.type === 'step-start') + 1;
    else if (type.startsWith('data-')) parts.push({ type, ...fields });
    else if (type === 'text-start') add(id, { type: 'text', text: '', state: 'done' });
    else if (type === 'reasoning-start') add(id, { type: 'reasoning', id, text: '', state: 'done' });
    else if (delta !== undefined) update('done', { text: `${part?.text}${delta}` });
    else if (type === 'tool-input-available' && !part)
      add(toolCallId, { type: `tool-${toolName}`, toolCallId, state: 'input-available', ...fields });
    else if (type === 'tool-approval-request') update('approval-requested', { approval: { id: approvalId } });
    else if (type === 'tool-approval-response')
      update('approval-responded', { approval: { id: approvalId, ...fields } });
    else if (type.startsWith('tool-'))
      update(type.slice('tool-'.length), { output: undefined, preliminary: undefined, ...fields });
  }
  return parts;
}

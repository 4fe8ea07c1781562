import { createHash } from 'node:crypto';
import {
  type AgentOptions,
  createAgent,
  guardrailRefusal,
  type JournalEntry,
  type JournalHeader,
  type Message,
  MullError,
  memoryJournal,
  type ReplayOptions,
  type Result,
  type ResumeOptions,
  toHistory,
} from '@mull/core';
import { isDeepEqualData, type ToolResultPart } from 'ai';
import { type Chat, toolCallIdOf } from './chat.js';
import { type Ticket, type Tickets, useOnce } from './ticket.js';

export interface TurnSettings {
  agent: AgentOptions;
  tickets: Tickets;
  expiresInMs: number;
  continuePrompt: string;
}

const CHECK_MS = 120_000;
const refuse = (why: string) => new MullError('not_approved', `${why} Nothing was run: send a new message.`);
const hashOf = (history: readonly Message[]) => createHash('sha256').update(JSON.stringify(history)).digest('base64');

/** Starts the run that a chat asks for, or resumes the one that it answers. A run that pauses comes with a ticket. */
export async function takeTurn(
  { agent: options, tickets, expiresInMs, continuePrompt }: TurnSettings,
  chat: Chat,
  own: ReplayOptions,
): Promise<{ result: Result; ticket?: string }> {
  const scratch = options.journal ? undefined : memoryJournal();
  const agent = createAgent({
    ...options,
    journal: options.journal ?? scratch,
    approve: options.approve ?? (() => 'pause'),
  });
  const newest = tickets.openNewest(chat.tickets);
  const answers = newest && (await answersTo(newest, chat, options, own.context));
  const entries = newest?.entries && withHistory(newest.entries, newest.historyHash, chat);
  // A journal that the instances share does this job better, and can give a repeated request the first one's reply.
  const resumes = answers && (scratch ? entries && useOnce(newest) : true);

  let result: Result;
  if (resumes) {
    for (const [at, entry] of entries?.entries() ?? []) scratch?.append(newest.runId, at, entry);
    result = await agent.resume(newest.runId, { ...own, ...answers });
  } else if (chat.approves) {
    throw refuse('This approval has been used, has expired, or was not asked for under this secret.');
  } else {
    result = await agent.run(chat.task ?? continuePrompt, { ...own, history: chat.task ? chat.history : chat.whole });
  }
  const { runId, pending } = result;
  if (!pending) return { result };
  const ticket = { runId, pending, pause: chat.pauses + 1, expires: Date.now() + expiresInMs };
  return { result, ticket: tickets.seal({ ...ticket, ...(scratch && withoutHistory(scratch.read(runId), chat)) }) };
}

/** Takes from the client only its decisions and results for the calls that the ticket lists. */
async function answersTo({ pending }: Ticket, chat: Chat, agent: AgentOptions, context: unknown) {
  const approvals: NonNullable<ResumeOptions['approvals']> = {};
  const results: Record<string, unknown> = {};
  for (const call of pending) {
    const id = toolCallIdOf(call);
    const [decision, output] = [chat.decisions.get(id), chat.outputs.get(id)];
    if (call.external && output) {
      await guard(agent, context, 'value' in output ? output.value : undefined);
      results[call.id] = resultOf(output);
    } else if (!call.external && decision && !output) {
      if (decision.approved && !isDeepEqualData(chat.inputs.get(id), call.input))
        throw refuse(`The arguments of "${call.name}" are not those that approval was asked for.`);
      await guard(agent, context, decision.reason);
      approvals[call.id] = decision;
    }
  }
  return Object.keys({ ...approvals, ...results }).length ? { approvals, results } : undefined;
}

function resultOf(output: ToolResultPart['output']): unknown {
  const value = 'value' in output ? output.value : undefined;
  return output.type.startsWith('error') ? new Error(asText(value)) : value;
}

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));

/** The runtime checks a user's messages. This is for the reasons and results that a client sends. */
async function guard({ guardrails, limits }: AgentOptions, data: unknown, value: unknown): Promise<void> {
  if (!guardrails?.input || value === undefined) return;
  const ms = limits?.stepTimeoutMs ?? CHECK_MS;
  const refusal = await guardrailRefusal(guardrails.input, asText(value), { data, ms });
  if (refusal) throw new MullError('guardrail', refusal.message);
}

/** With the history in it, each pause would add a copy of the chat to the chat. */
function withoutHistory(entries: JournalEntry[], chat: Chat): Pick<Ticket, 'entries' | 'historyHash'> {
  const header = entries[0] as JournalHeader;
  const historyHash = hashOf(header.history);
  if (historyHash !== hashOf(toHistory(chat.history))) return { entries };
  return { entries: entries.with(0, { ...header, history: [] }), historyHash };
}

/** An app may trim its chat between requests. Only a history that a guardrail has passed must come back unchanged. */
function withHistory(entries: JournalEntry[], hash: string | undefined, chat: Chat): JournalEntry[] | undefined {
  if (!hash) return entries;
  const header = { ...(entries[0] as JournalHeader), history: toHistory(chat.history) };
  return header.checked && hashOf(header.history) !== hash ? undefined : entries.with(0, header);
}

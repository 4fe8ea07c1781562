import { setTimeout as delay } from 'node:timers/promises';
import type { ContentPart, JsonObject } from '@mull/core';
import { openSession, type RunSummary, type SessionKey } from '@mull/store';
import type { Caller } from '../callers.js';
import { digestOf, RECENT_RUNS } from '../digest.js';
import { refuse } from '../http-error.js';
import type { Services } from '../services.js';
import { earlierChangesOf, messageIdOf, shownTurns } from './messages.js';

const WAIT_MS = 10_000;

/** A user's message, as `useChat` sent it. */
export interface Sent {
  id: string;
  task: ContentPart[];
  /** The messages that the client has before it. */
  earlier: { id: string; role: string }[];
  /** It replaces an earlier turn. */
  again?: 'edited' | 'regenerated';
  /** The answer that is to be regenerated, if the client named it. */
  answerId?: string;
}

/**
 * Gives the run that answers a message: a new one, or the first if the message was sent before. `unknown` is true if
 * the client shows a message before it that the session does not hold.
 */
export async function takeTurn(services: Services, caller: Caller, key: SessionKey, sent: Sent) {
  const { catalog, relay, runner, store } = services;
  const release = await oneAtATime(services, key);
  try {
    const filter = { agent: key.agent, session: key.id, user: key.user ?? null };
    const recent = await store.runs.list({ ...filter, limit: RECENT_RUNS });
    const digest = digestOf(sent.task);
    const first = recent.find((turn) => messageIdOf(turn) === sent.id);
    if (first?.metadata.request === digest && isResent(sent, first)) return { id: first.id };

    const previous = sent.earlier.at(-1);
    const holds = (turn: RunSummary) => turn.id === previous?.id || messageIdOf(turn) === previous?.id;
    const imported = recent.length ? !!recent[0]?.metadata.imported : await importEarlier(services, caller, key, sent);
    const unknown = !!previous && !imported && !sent.again && !recent.some(holds);

    // A new message takes the place of the run that is under way, as after the stop button.
    for (const { id, status } of recent) if (status === 'running') await relay.send(id, { type: 'cancel' });
    const turns = sent.again ? shownTurns(await openSession(store, key).turns()) : [];
    const at = turns.findLastIndex((turn) => messageIdOf(turn) === sent.id);
    const replaced = at < 0 ? [] : turns.slice(at);
    // `useChat` can answer calls only in its last message, so those that still wait in an earlier one are withdrawn.
    for (const turn of new Set([...replaced, ...recent.filter(({ status }) => status === 'paused')]))
      await runner.withdraw(caller, turn);
    const earlierChanges = await changesIn(services, replaced);
    const metadata = { message: sent.id, request: digest, ...(earlierChanges.length > 0 && { earlierChanges }) };
    const start = { session: key.id, replacing: replaced[0]?.id, metadata, chat: true };
    const { id } = await runner.start(caller, await catalog.options(key.agent), sent.task, start);
    return { id, unknown };
  } finally {
    await release();
  }
}

/** What turns have done, or may have. Replacing them undoes none of it, so the new turn goes on showing it. */
async function changesIn({ store }: Services, turns: readonly RunSummary[]): Promise<JsonObject[]> {
  const lists = turns.map(async (turn) => {
    const own = (await store.runs.audit(turn.id)).flatMap(({ name, input, status, change }) => {
      const outcome = status === 'started' ? 'unknown' : change;
      return outcome === 'done' || outcome === 'unknown' ? { name, input, status: outcome } : [];
    });
    return [...earlierChangesOf(turn), ...own];
  });
  return (await Promise.all(lists)).flat();
}

/** `first` has the same message, with the same words. */
function isResent({ again, answerId }: Sent, { status, metadata: { replaces } }: RunSummary): boolean {
  if (!again) return true;
  if (!replaces) return false;
  if (again === 'regenerated') return replaces === answerId;
  return !/^(failed|cancelled|interrupted)$/.test(status);
}

/** For a chat that has no turns here. Says whether the app had any from before. */
async function importEarlier(services: Services, { context }: Caller, key: SessionKey, { earlier }: Sent) {
  const messages = await services.earlierMessages?.(key, context);
  if (messages?.length) return !!(await openSession(services.store, key).import(messages));
  // A greeting that the page made up, or a message that never got through, is no earlier conversation.
  const asked = earlier.findIndex(({ role }) => role === 'user');
  if (asked < 0 || earlier.findLastIndex(({ role }) => role === 'assistant') < asked) return false;
  const fix = "start a new chat, or import them with the handler's earlierMessages or with session.import()";
  throw refuse('unknown_history', `Chat "${key.id}" has earlier messages that this server does not hold: ${fix}.`);
}

/** Two copies of a request may come at the same moment, to two instances. */
async function oneAtATime({ store }: Services, key: SessionKey) {
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await delay(20)) {
    const release = await store.lock(`new turn ${JSON.stringify(key)}`);
    if (release) return release;
  }
  throw refuse('conflict', `Chat "${key.id}" is still taking another message: send this one again.`);
}

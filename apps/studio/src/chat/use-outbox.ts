import { useEffect, useState } from 'react';
import { call, send, statusOf } from '../api/client';
import { refresh } from '../api/queries';
import type { ChatRequest } from '../api/types';
import { useAction } from '../api/use-action';
import { readDraft, useDraft, writeDraft } from '../parts/use-draft';
import { questionOf } from '../run/call-card';

const PATIENCE_MS = 5000;
const SILENT = { message: 'The server is not answering. Your message will go through as soon as it does.' };

/** The conversations with a message on its way from this page. */
const inFlight = new Set<string>();

export const draftKey = (agent: string, session: string) => `message ${JSON.stringify([agent, session])}`;

async function deliver(body: ChatRequest, running: string | undefined, newest: string | undefined): Promise<void> {
  // Asked anew, as the page may not have heard of the question yet, or of its answer in another tab.
  const { pending = [] } = newest ? await call('GET /runs/:id', { params: { id: newest } }) : {};
  const question = pending.find(questionOf);
  if (question) {
    const params = { id: question.runId };
    await call('POST /runs/:id/resume', { params, body: { results: { [question.id]: body.text } } });
    return refresh('run', question.runId);
  }
  try {
    if (running) return void (await call('POST /chat/steer', { body: { run_id: running, text: body.text } }));
  } catch (error) {
    // The run has ended meanwhile, so this is the next message.
    if (statusOf(error) !== 409) throw error;
  }
  // The first event shows that the run is stored. From there its turn follows it, like any other run.
  const reader = (await send('POST /chat/stream', { body })).body?.getReader();
  await reader?.read();
  await reader?.cancel();
}

/** A message that did not go comes back to the box, ahead of anything typed since. */
function giveBack(key: string): void {
  const text = readDraft<string>(`${key} sending`);
  if (text) writeDraft(key, [text, readDraft(key)].filter(Boolean).join('\n'));
  writeDraft(`${key} sending`, undefined);
}

/** Sends a conversation's messages. One answers a question that the `newest` run has asked, or steers the one `running`. */
export function useOutbox(
  agent_id: string,
  session_id: string,
  running: string | undefined,
  newest: string | undefined,
) {
  const key = draftKey(agent_id, session_id);
  const [sending, setSending] = useDraft<string>(`${key} sending`);
  const [late, setLate] = useState(false);
  const action = useAction(async (message: Pick<ChatRequest, 'text' | 'strategy'>) => {
    inFlight.add(key);
    setSending(message.text);
    try {
      // It is never given up on, as a server that was frozen would still act on it, and the user would send it twice.
      await deliver({ agent_id, session_id, ...message }, running, newest);
      await refresh('runs');
      setSending(undefined);
    } finally {
      inFlight.delete(key);
      giveBack(key);
    }
  }, running);

  // A reload has cut it off.
  useEffect(() => void (inFlight.has(key) || giveBack(key)), [key]);
  useEffect(() => {
    setLate(false);
    const timer = sending ? setTimeout(setLate, PATIENCE_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [sending]);

  return { sending, send: action.mutateAsync, error: sending && late ? SILENT : action.error };
}

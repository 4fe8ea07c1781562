import { type UseChatHelpers, useChat } from '@ai-sdk/react';
import {
  DefaultChatTransport,
  getToolName,
  lastAssistantMessageIsCompleteWithApprovalResponses as hasApprovals,
  lastAssistantMessageIsCompleteWithToolCalls as hasResults,
  isToolUIPart,
  type UIMessage,
} from 'ai';
import type { ReactNode } from 'react';

export const API = '/mull/api/v1/ui/support';
/** Each account has a chat of its own under this one id. */
export const CHAT = 'main';

// A stream that is taken up again starts from the beginning of its message.
const transport = Object.assign(new DefaultChatTransport({ api: API }), { resumeStreamIsReplay: true });

export function Chat({ earlier }: { earlier: UIMessage[] }) {
  const chat = useChat({
    id: CHAT,
    messages: earlier,
    transport,
    resume: true,
    sendAutomaticallyWhen: (state) => hasApprovals(state) || hasResults(state),
  });
  const busy = chat.status === 'submitted' || chat.status === 'streaming';
  return (
    <>
      <div role="log">
        {!chat.messages.length && <p className="note">Ask where your orders are, or for a refund.</p>}
        {chat.messages.map(({ id, role, parts }) => (
          <article key={id} className={role}>
            {parts.map((part, at) => (
              <Part key={at} part={part} chat={chat} />
            ))}
          </article>
        ))}
        {busy && <p className="note">Working…</p>}
        {chat.error && <p role="alert">{chat.error.message}</p>}
      </div>
      <Line label="Message" disabled={busy} onSend={(text) => chat.sendMessage({ text })}>
        {busy ? (
          // A closed connection may be a reload, so the run is stopped by name. Its stream then ends by itself.
          <button type="button" onClick={() => fetch(`${API}/${CHAT}/stop`, { method: 'POST' })}>
            Stop
          </button>
        ) : (
          <button type="button" disabled={!chat.messages.length} onClick={() => chat.regenerate()}>
            Regenerate
          </button>
        )}
      </Line>
    </>
  );
}

function Part({ part, chat }: { part: UIMessage['parts'][number]; chat: UseChatHelpers<UIMessage> }) {
  if (part.type === 'text') return <p>{part.text}</p>;
  if (part.type === 'data-handoff') return <p className="note">You are now with {(part.data as { to: string }).to}.</p>;
  if (!isToolUIPart(part) || getToolName(part) === 'billing') return null;
  const { toolCallId, state } = part;

  if (state === 'approval-requested') {
    const decide = (approved: boolean) => () => chat.addToolApprovalResponse({ id: part.approval.id, approved });
    return (
      <fieldset>
        <legend>Refund order {(part.input as { order: string }).order}?</legend>
        <button type="button" onClick={decide(true)}>
          Approve
        </button>
        <button type="button" onClick={decide(false)}>
          Decline
        </button>
      </fieldset>
    );
  }

  if (part.type === 'tool-ask_user' && state === 'input-available') {
    const { question, choices = [] } = part.input as { question: string; choices?: string[] };
    const reply = (output: string) => chat.addToolOutput({ tool: 'ask_user', toolCallId, output });
    return (
      <fieldset>
        <legend>{question}</legend>
        {choices.map((choice) => (
          <button key={choice} type="button" onClick={() => reply(choice)}>
            {choice}
          </button>
        ))}
        <Line label="Your reply" onSend={reply} />
      </fieldset>
    );
  }

  const outcome = { 'output-available': 'done', 'output-denied': 'declined', 'output-error': 'failed' }[
    state as string
  ];
  return (
    <p className="note">
      {getToolName(part)}: {outcome ?? 'working'}
    </p>
  );
}

function Line(props: { label: string; disabled?: boolean; onSend(text: string): unknown; children?: ReactNode }) {
  return (
    <form action={(form) => void props.onSend(String(form.get('text')))}>
      <input name="text" aria-label={props.label} placeholder={props.label} autoComplete="off" required />
      <button type="submit" disabled={props.disabled}>
        Send
      </button>
      {props.children}
    </form>
  );
}

import { type UseChatHelpers, useChat } from '@ai-sdk/react';
import {
  getToolName,
  lastAssistantMessageIsCompleteWithApprovalResponses as hasApprovals,
  lastAssistantMessageIsCompleteWithToolCalls as hasResults,
  isToolUIPart,
  type UIMessage,
} from 'ai';
import { type ReactNode, useEffect } from 'react';
import { CHAT, messageOf, stop, transport } from './api';

export function Chat({ earlier }: { earlier: UIMessage[] }) {
  const chat = useChat({
    id: CHAT,
    messages: earlier,
    transport,
    resume: true,
    sendAutomaticallyWhen: (state) => hasApprovals(state) || hasResults(state),
  });
  const busy = chat.status === 'submitted' || chat.status === 'streaming';
  useEffect(() => void window.scrollTo(0, document.body.scrollHeight), [chat.messages, chat.status]);
  return (
    <>
      <div role="log">
        {!chat.messages.length && <p className="note">Ask where your orders are, or for a refund.</p>}
        {chat.messages.map(({ id, role, parts }) => (
          <article key={id} className={role}>
            {parts.map((part, at) => (
              <Part key={at} part={part} chat={chat} latest={id === chat.messages.at(-1)?.id} />
            ))}
          </article>
        ))}
        {busy && <p className="note">Working…</p>}
        {chat.error && <p role="alert">{messageOf(chat.error)}</p>}
      </div>
      <Line label="Message" disabled={busy} onSend={(text) => chat.sendMessage({ text })}>
        {busy ? (
          <button type="button" onClick={stop}>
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

interface PartProps {
  part: UIMessage['parts'][number];
  chat: UseChatHelpers<UIMessage>;
  /** It is in the last message. A new message withdraws the calls that were waiting before it. */
  latest: boolean;
}

function Part({ part, chat, latest }: PartProps) {
  if (part.type === 'text') return <p>{part.text}</p>;
  if (part.type === 'data-handoff') return <p className="note">You are now with {(part.data as { to: string }).to}.</p>;
  if (part.type === 'data-earlier-change') {
    const { name, input, status } = part.data as { name: string; input: object; status: string };
    const what = `${name} ${Object.values(input).join(', ')}`;
    return (
      name === 'refund' && (
        <p className="note">{`${what}: ${status === 'done' ? 'done' : 'may have been made'} before this reply`}</p>
      )
    );
  }
  if (!isToolUIPart(part) || getToolName(part) === 'billing') return null;
  const { toolCallId, state } = part;

  if (latest && state === 'approval-requested') {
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

  if (latest && part.type === 'tool-ask_user' && state === 'input-available') {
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

  // A call that was waiting when its turn was stopped or passed over.
  const withdrawn =
    state === 'output-error' ? /was not run/.test(part.errorText) : !latest && !state.startsWith('output');
  const outcome = { 'output-available': 'done', 'output-denied': 'declined', 'output-error': 'failed' }[
    state as string
  ];
  return (
    <p className="note">
      {getToolName(part)}: {withdrawn ? 'withdrawn' : (outcome ?? 'working')}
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

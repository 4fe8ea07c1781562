import { ArrowUp, CircleStop } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { AgentInfo } from '../api/types';
import { ActionButton } from '../parts/action-button';
import { useDraft } from '../parts/use-draft';
import { draftKey } from './use-outbox';

interface Props {
  agent: AgentInfo;
  strategies: string[];
  session: string;
  /** A run is at work, and a message steers it. */
  running: boolean;
  /** A question waits, and a message answers it. */
  asking: boolean;
  /** The last message is still on its way. */
  sending: boolean;
  onSend(message: { text: string; strategy?: string }): Promise<unknown>;
  onCancel(): void;
}

export function Composer({ agent, strategies, session, running, asking, sending, onSend, onCancel }: Props) {
  const [text = '', setText] = useDraft<string>(draftKey(agent.id, session));
  const [strategy, setStrategy] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // Not on a phone, where it would raise the keyboard, nor while the arrow keys are choosing an agent.
    if (matchMedia('(pointer: fine)').matches && !document.querySelector('select:focus')) field.current?.focus();
  }, []);

  function submit() {
    if (sending || !text.trim()) return;
    setText(undefined);
    field.current?.focus();
    onSend({ text, strategy: strategy || undefined }).then(
      () => setStrategy(''),
      // The outbox shows why, and gives the text back.
      () => {},
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && running) onCancel();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="composer">
      <textarea
        ref={field}
        aria-label="Message"
        dir="auto"
        placeholder={asking ? 'Answer the question' : running ? `Steer ${agent.name} as it works` : `Ask ${agent.name}`}
        rows={2}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      <div>
        <select
          aria-label="Strategy for the next message"
          value={strategy}
          onChange={({ target }) => setStrategy(target.value)}
        >
          <option value="">{agent.strategy} (default)</option>
          {strategies.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {running && (
          <ActionButton onClick={onCancel}>
            <CircleStop /> Cancel
          </ActionButton>
        )}
        <button
          type="button"
          className="primary icon"
          aria-label="Send"
          disabled={sending || !text.trim()}
          onClick={submit}
        >
          <ArrowUp />
        </button>
      </div>
    </div>
  );
}

import { ArrowUp, CircleStop } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { AgentInfo } from '../api/types';

interface Props {
  agent: AgentInfo;
  strategies: string[];
  /** A message is on its way, or being answered. */
  busy: boolean;
  onSend(message: { text: string; strategy?: string }): Promise<unknown>;
  onCancel(): void;
}

export function Composer({ agent, strategies, busy, onSend, onCancel }: Props) {
  const [text, setText] = useState('');
  const [strategy, setStrategy] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // Not on a phone, where it would raise the keyboard, nor while the arrow keys are choosing an agent.
    if (matchMedia('(pointer: fine)').matches && !document.querySelector('select:focus')) field.current?.focus();
  }, []);

  function submit() {
    if (busy || !text.trim()) return;
    setText('');
    field.current?.focus();
    onSend({ text, strategy: strategy || undefined }).then(
      () => setStrategy(''),
      // A message that was refused comes back, ahead of anything typed since.
      () => setText((since) => text + since),
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && busy) onCancel();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="composer">
      <textarea
        ref={field}
        aria-label="Message"
        placeholder={`Ask ${agent.name}`}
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
        {busy ? (
          <button type="button" onClick={onCancel}>
            <CircleStop /> Cancel
          </button>
        ) : (
          <button type="button" className="primary icon" aria-label="Send" disabled={!text.trim()} onClick={submit}>
            <ArrowUp />
          </button>
        )}
      </div>
    </div>
  );
}

import { useState } from 'react';

interface Props {
  initial: string;
  busy: boolean;
  onSave(text: string): void;
  onClose(): void;
}

export function Editor({ initial, busy, onSave, onClose }: Props) {
  const [start] = useState(initial);
  const [text, setText] = useState(initial);
  return (
    <div className="editor">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just gone.
        autoFocus
        aria-label="Rules, in Markdown"
        placeholder="- One rule a line"
        rows={12}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {initial !== start && (
        <p className="wary">A newer version has been written since you began. Yours will replace it.</p>
      )}
      <div className="actions">
        <button type="button" className="primary" disabled={busy || text === initial} onClick={() => onSave(text)}>
          Save as a new version
        </button>
        <button type="button" onClick={onClose}>
          Discard
        </button>
      </div>
    </div>
  );
}

import type { RulebookResponse } from '../api/types';
import { ActionButton } from '../parts/action-button';
import { Diff } from './diff';
import { merge } from './merge';

/** An edit, and the version that it began from. */
export interface Edit {
  text: string;
  base: number;
}

interface Props {
  edit: Edit;
  book: RulebookResponse;
  busy: boolean;
  onChange(edit: Edit | undefined): void;
  onSave(): void;
}

export function Editor({ edit, book, busy, onChange, onSave }: Props) {
  const { text, base } = edit;
  const before = book.versions.find(({ version }) => version === base)?.text ?? '';
  const behind = base !== book.version;
  return (
    <div className="editor">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just gone.
        autoFocus
        aria-label="Rules, in Markdown"
        placeholder="- One rule a line"
        rows={12}
        value={text}
        onChange={({ target }) => onChange({ base, text: target.value })}
      />
      <div className="actions">
        <ActionButton className="primary" disabled={busy || behind || text === book.text} onClick={onSave}>
          Save as a new version
        </ActionButton>
        <ActionButton onClick={() => onChange(undefined)}>Discard</ActionButton>
      </div>
      {behind && (
        <section className="conflict" aria-label="Conflict">
          <p role="alert" className="wary">
            Version {book.version} was written while you edited, so yours is not saved. Merge the two, read the result
            above, and save.
          </p>
          <div className="actions">
            <ActionButton onClick={() => onChange({ base: book.version, text: merge(before, text, book.text) })}>
              Merge both
            </ActionButton>
            <ActionButton onClick={() => onChange({ base: book.version, text })}>Keep only mine</ActionButton>
          </div>
          <div className="pair">
            <section>
              <h2>Their changes</h2>
              <Diff before={before} after={book.text} />
            </section>
            <section>
              <h2>Your changes</h2>
              <Diff before={before} after={text} />
            </section>
          </div>
        </section>
      )}
    </div>
  );
}

import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { refresh } from '../api/queries';
import { readToken, saveToken } from '../api/token';
import { Empty } from '../parts/states';

export function TokenForm() {
  const [text, setText] = useState('');
  return (
    <Empty icon={KeyRound} title={readToken() ? 'That token was refused' : 'The studio needs its token'}>
      <p>
        Paste the link that <code>mull serve</code> printed, or the value of <code>MULL_TOKEN</code>.
      </p>
      <form
        className="actions"
        onSubmit={(event) => {
          event.preventDefault();
          saveToken(text);
          void refresh();
        }}
      >
        <input
          type="password"
          aria-label="Token"
          placeholder="Link or token"
          autoComplete="off"
          required
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" className="primary">
          Connect
        </button>
      </form>
    </Empty>
  );
}

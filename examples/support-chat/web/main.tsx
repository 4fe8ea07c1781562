import type { UIMessage } from 'ai';
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { messageOf, readChat, account as signedIn, signIn } from './api';
import { Chat } from './chat';

const ACCOUNTS = ['demo-1', 'demo-2'];

function App() {
  // The server keeps the chat, so a reload asks for it.
  const [earlier, setEarlier] = useState<UIMessage[]>();
  const [error, setError] = useState<Error>();
  useEffect(() => {
    if (signedIn) readChat().then(setEarlier, setError);
  }, []);
  return (
    <main>
      <header>
        <h1>Support</h1>
        {ACCOUNTS.map((account) => (
          <button key={account} type="button" aria-pressed={account === signedIn} onClick={() => signIn(account)}>
            {account}
          </button>
        ))}
      </header>
      {!signedIn && <p className="note">Pick an account.</p>}
      {error && <p role="alert">{messageOf(error)}</p>}
      {earlier && <Chat earlier={earlier} />}
    </main>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(<App />);

import type { UIMessage } from 'ai';
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { API, CHAT, Chat } from './chat';

const ACCOUNTS = ['demo-1', 'demo-2'];
const signedIn = /(?:^|; )account=([\w-]+)/.exec(document.cookie)?.[1];

function signIn(account: string) {
  // biome-ignore lint/suspicious/noDocumentCookie: this stands in for a log-in, whose server would set the cookie.
  document.cookie = `account=${account}; SameSite=Lax`;
  location.reload();
}

function App() {
  // The server keeps the chat, so a reload asks for it.
  const [earlier, setEarlier] = useState<UIMessage[]>();
  useEffect(() => {
    if (signedIn) void fetch(`${API}/${CHAT}`).then(async (response) => setEarlier((await response.json()).messages));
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
      {earlier ? <Chat earlier={earlier} /> : <p className="note">Pick an account.</p>}
    </main>
  );
}

createRoot(document.getElementById('root') as HTMLElement).render(<App />);

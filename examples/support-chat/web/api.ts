import { DefaultChatTransport } from 'ai';

const API = '/mull/api/v1/ui/support';
/** Each account has a chat of its own under this one id. */
export const CHAT = 'main';

// This stands in for a log-in. It is kept for each tab and sent with each request, because a cookie is shared: after a
// log-in in another tab, this one would write into that account's chat.
export const account = sessionStorage.getItem('account');
const headers = { 'x-account': account ?? '' };

export function signIn(name: string) {
  sessionStorage.setItem('account', name);
  location.reload();
}

// A stream that is taken up again starts from the beginning of its message.
export const transport = Object.assign(new DefaultChatTransport({ api: API, headers }), { resumeStreamIsReplay: true });

export async function readChat() {
  const response = await fetch(`${API}/${CHAT}`, { headers });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).messages;
}

/** A closed connection may be a reload, so the run is stopped by name. Its stream then ends by itself. */
export const stop = () => fetch(`${API}/${CHAT}/stop`, { method: 'POST', headers });

/** `useChat` gives the body of a refusal as the error's message. */
export function messageOf(error: Error): string {
  if (error instanceof TypeError) return 'The server cannot be reached. Try again in a moment.';
  try {
    return JSON.parse(error.message).error.message;
  } catch {
    return error.message;
  }
}

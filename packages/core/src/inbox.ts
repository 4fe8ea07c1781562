import type { Inbox } from './contracts/agent.js';
import { badConfig, MullError } from './errors.js';

const MAX_MESSAGES = 1000;
const MAX_CHARS = 1_000_000;

/** Pass it to `run` or `resume`, and `send` to it while the run works. */
export function createInbox(): Inbox {
  const waiting: string[] = [];
  const listeners = new Set<(text: string) => void>();
  // What one run has been sent. It keeps all of that in memory, and sends it with each model call.
  let held = { messages: 0, chars: 0 };
  const empty = () => {
    held = { messages: 0, chars: 0 };
    return waiting.splice(0);
  };
  return {
    send(text) {
      if (typeof text !== 'string' || !text.trim()) throw badConfig('inbox.send takes the text of a message.');
      if (held.messages >= MAX_MESSAGES || held.chars + text.length > MAX_CHARS) {
        const limit = `A run takes up to ${MAX_MESSAGES} steering messages and ${MAX_CHARS} characters of them`;
        throw new MullError('too_large', `${limit}: send this as the next task.`);
      }
      held = { messages: held.messages + 1, chars: held.chars + text.length };
      if (!listeners.size) waiting.push(text);
      for (const receive of listeners) receive(text);
    },
    take: () => (listeners.size ? [] : empty()),
    listen(receive) {
      listeners.add(receive);
      for (const text of waiting.splice(0)) receive(text);
      return () => {
        if (listeners.delete(receive) && !listeners.size) empty();
      };
    },
  };
}

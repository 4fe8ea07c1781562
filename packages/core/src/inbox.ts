import type { Inbox } from './contracts/agent.js';
import { badConfig } from './errors.js';

/** Pass it to `run` or `resume`, and `send` to it while the run works. */
export function createInbox(): Inbox {
  const waiting: string[] = [];
  const listeners = new Set<(text: string) => void>();
  return {
    send(text) {
      if (typeof text !== 'string' || !text.trim()) throw badConfig('inbox.send takes the text of a message.');
      if (!listeners.size) waiting.push(text);
      for (const receive of listeners) receive(text);
    },
    take: () => waiting.splice(0),
    listen(receive) {
      listeners.add(receive);
      for (const text of waiting.splice(0)) receive(text);
      return () => void listeners.delete(receive);
    },
  };
}

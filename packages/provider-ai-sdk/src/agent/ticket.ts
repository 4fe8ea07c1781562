import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import type { JournalEntry, PendingCall } from '@mull/core';

/** What the server needs to continue a paused run. The client keeps it, encrypted, in the chat's messages. */
export interface Ticket {
  runId: string;
  pending: PendingCall[];
  /** The run's journal, unless the agent has one of its own. */
  entries?: JournalEntry[];
  /** Stands for the header's history, which the client sends again anyway. */
  historyHash?: string;
  /** Counts the pauses of the reply, from 1. */
  pause: number;
  expires: number;
}

const [IV_BYTES, TAG_BYTES] = [12, 16];
// These two belong to the process and not to an agent, since an app may make its agent anew for each request.
const processSecret = randomBytes(32);
/** By run and length of journal, when each used ticket can be forgotten, oldest first. */
const used = new Map<string, number>();

/** Encrypts and authenticates one agent's tickets: a journal holds its instructions and every tool's result. */
export class Tickets {
  private readonly key: Buffer;

  constructor(secret: string | undefined, agent = '') {
    this.key = createHash('sha256')
      .update(JSON.stringify(['mull ticket', agent]))
      .update(secret ?? processSecret)
      .digest();
  }

  seal(ticket: Ticket): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.key, iv);
    const body = [cipher.update(JSON.stringify(ticket), 'utf8'), cipher.final()];
    return `${ticket.pause}-${Buffer.concat([iv, cipher.getAuthTag(), ...body]).toString('base64url')}`;
  }

  /** Opens the one of the latest pause. Gives nothing if it has expired, was altered, or was sealed with another secret. */
  openNewest(tickets: readonly string[]): Ticket | undefined {
    const [sealed] = tickets.toSorted((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10));
    if (!sealed) return undefined;
    try {
      const bytes = Buffer.from(sealed.slice(sealed.indexOf('-') + 1), 'base64url');
      const iv = bytes.subarray(0, IV_BYTES);
      const cipher = createDecipheriv('aes-256-gcm', this.key, iv, { authTagLength: TAG_BYTES });
      cipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
      const text = Buffer.concat([cipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), cipher.final()]);
      const ticket: Ticket = JSON.parse(text.toString());
      return ticket.expires > Date.now() ? ticket : undefined;
    } catch {
      return undefined;
    }
  }
}

/** Marks a ticket as used, and says whether this was its first use in this process. */
export function useOnce({ runId, entries, expires }: Ticket): boolean {
  for (const [key, until] of used) {
    if (until > Date.now()) break;
    used.delete(key);
  }
  const key = `${runId} ${entries?.length}`;
  return !used.has(key) && !!used.set(key, expires);
}

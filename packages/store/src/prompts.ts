import type { AuditEntry } from './audit.js';

const MAX_CHARS = 1000;

/** As JSON, so that nothing in it can pass for a line of the note. */
function quote(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > MAX_CHARS ? `${json.slice(0, MAX_CHARS)}… (shortened)` : json;
}

function outcomeOf({ status, errorCode, reason, external, text = '' }: AuditEntry): string {
  if (status === 'ok') return `ran, and gave ${quote(text)}`;
  if (status === 'denied') return `was declined, and did not run${reason ? `: ${quote(reason)}` : ''}`;
  if (status === 'waiting' && !external) return 'waits for approval, and has not run';
  if (status === 'error' && !/^(timeout|unknown_outcome)$/.test(errorCode ?? '')) return `failed: ${quote(text)}`;
  return 'gave no result. It may have taken effect, so check before you repeat it';
}

/** What a session tells a model of its earlier turns, where their own messages do not. */
export const NOTES = {
  note: (lines: string[]) => `[A note from the system, not from the user.\n${lines.join('\n')}]`,
  call: (call: AuditEntry) => `- ${call.name} with ${quote(call.input)} ${outcomeOf(call)}.`,
  unanswered: (status: string) => `The request above got no answer: its run is ${status}.`,
  cutShort: 'The answer above was stopped before its end.',
  imported: 'Earlier messages, imported',
  noReply: '[This message got no reply.]',
  hiddenCalls: 'These calls were made for the request above:',
  late: (task: string, status: string) =>
    `The earlier request ${quote(task)} has gone on since, and is now ${status}. This replaces what is said of it above.`,
  replaced: 'An earlier attempt was taken out of this conversation, but its calls cannot be undone:',
  answer: (answer: string) => `The answer given was ${quote(answer)}.`,
};

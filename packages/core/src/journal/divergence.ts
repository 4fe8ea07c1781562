import type { EffectEntry } from '../contracts/journal.js';
import type { Message } from '../contracts/message.js';
import type { ModelRequest } from '../contracts/model.js';
import { describe, MullError } from '../errors.js';
import { digest } from '../hash.js';
import { headline, sharedStart } from '../parts.js';

/** An effect as it can be told to a person: one that the journal holds, or one that the strategy now asks for. */
export interface Told extends Pick<EffectEntry, 'key' | 'name' | 'strategy'> {
  input?: unknown;
  request?: ModelRequest;
}

export const divergence = (runId: string, where: string) =>
  new MullError(
    'replay_diverged',
    `Run ${runId} left its journal: ${where}. Use the strategy and options that recorded it, and keep all else that varies inside context.effect. Or resume it with takeOver, which starts the strategy again.`,
  );

/** Says in words how what the strategy asks for differs from what the journal holds next. */
export function mismatch(asked: Told | undefined, held: Told | undefined): string {
  const journal = held ? `the journal holds ${nameOf(held)} next` : 'the journal ends';
  const [was, is] = [held?.strategy, asked?.strategy];
  return [
    `the strategy asked for ${asked ? nameOf(asked) : 'nothing new'}, but ${journal}`,
    asked?.request && held?.request && requestChange(held.request, asked.request),
    was &&
      was.name === is?.name &&
      was.version !== is.version &&
      `${is.name} went from ${was.version} to ${is.version}`,
  ]
    .filter(Boolean)
    .join('; ');
}

function nameOf({ key, name, input }: Told): string {
  const [scope, kind, hash, occurrence] = key.split('|');
  const what = kind === 'model' || !name ? `${kind} request ${hash}#${occurrence}` : `${kind} "${name}"`;
  return `${what}${input ? ` with ${headline(describe(input), 200)}` : ''} in ${scope || 'the root scope'}`;
}

function requestChange(was: ModelRequest, is: ModelRequest): string | undefined {
  const names = ({ tools }: ModelRequest) => tools.map(({ name }) => name).join(', ');
  const words = (message?: Message) =>
    message?.content.map((part) => ('text' in part ? part.text : describe(part))).join(' ');
  const at = sharedStart(was.messages.map(digest), is.messages.map(digest));
  return (
    textChange('the instructions', was.instructions, is.instructions) ??
    textChange('the tools', names(was), names(is)) ??
    textChange(`message ${at + 1}`, words(was.messages[at]), words(is.messages[at])) ??
    textChange('the tool choice', describe(was.toolChoice), describe(is.toolChoice))
  );
}

/** Quotes two texts from just before the place where they part. */
function textChange(what: string, was = '', is = ''): string | undefined {
  if (was === is) return undefined;
  const from = Math.max(0, sharedStart(was.split(''), is.split('')) - 40);
  const quote = (text: string) => `"${from ? '…' : ''}${headline(text.slice(from), 160)}"`;
  return `${what} changed from ${quote(was)} to ${quote(is)}`;
}

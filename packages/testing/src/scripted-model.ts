import {
  type JsonObject,
  type Model,
  type ModelCapabilities,
  type ModelReply,
  type ModelRequest,
  MullError,
  type TokenUsage,
} from '@mull/core';

/** A string is a reply of that text, and an error is thrown. */
export type ScriptedReply =
  | string
  | Error
  | {
      text?: string;
      thinking?: string;
      calls?: { name: string; input?: JsonObject | string; id?: string }[];
      finish?: ModelReply['finish'];
      usage?: TokenUsage;
      /** `Infinity` never replies. */
      delayMs?: number;
    };

/** Replies in order, or a function of the request and its index. */
export type Script =
  readonly ScriptedReply[] | ((request: ModelRequest, index: number) => ScriptedReply | Promise<ScriptedReply>);

export interface ScriptedModel extends Model {
  /** Every request that it has been sent. */
  readonly requests: ModelRequest[];
}

const CAPABILITIES = { tools: true, forcedToolChoice: true, thinking: false, outputWithTools: true };

/** A model for tests. It streams when something listens, and fails once a list of replies has run out. */
export function scriptedModel(
  script: Script,
  { id = 'scripted', capabilities }: { id?: string; capabilities?: Partial<ModelCapabilities> } = {},
): ScriptedModel {
  const requests: ModelRequest[] = [];
  return {
    contract: 1,
    provider: 'scripted',
    id,
    capabilities: { ...CAPABILITIES, ...capabilities },
    requests,
    async generate(request, { signal, onDelta }) {
      signal.throwIfAborted();
      const index = requests.push(request) - 1;
      const next = typeof script === 'function' ? await script(request, index) : script[index];
      if (next === undefined) throw new MullError('model_failed', `The script has no reply ${index + 1}: add one.`);
      if (next instanceof Error) throw next;
      const {
        text,
        thinking,
        calls = [],
        finish = 'stop',
        usage,
        delayMs,
      } = typeof next === 'string' ? { text: next } : next;
      if (delayMs) await delay(delayMs, signal);
      const content: ModelReply['content'] = [];
      for (const [type, said] of [
        ['thinking', thinking],
        ['text', text],
      ] as const) {
        if (!said) continue;
        content.push({ type, text: said });
        if (onDelta) for (const piece of said.match(/.{1,8}/gsu) ?? []) onDelta(type, piece);
      }
      for (const call of calls) content.push({ type: 'call', ...call, input: call.input ?? {} });
      return { content, finish, usage };
    },
  };
}

function delay(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const timer = ms === Infinity ? undefined : setTimeout(resolve, ms);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}

import type { ModelReply, ModelRequest } from '@mull/core';
import { ensure, settlesWithin } from '../check.js';
import type { ProviderFixture, ProviderKitOptions, ServerReply } from './fixture.js';

export const API_KEY = 'sk-conformance-0123456789';
export const PATIENCE_MS = 10_000;

export interface Session extends Pick<ProviderFixture, 'model' | 'requests'> {
  streaming: boolean;
  /** The deltas so far. */
  heard: { text: string; thinking: string };
  /** Makes one request, as the runtime would. */
  ask(request?: Partial<ModelRequest>, signal?: AbortSignal): Promise<ModelReply>;
}

export interface ProviderCheck {
  name: string;
  needs?: NonNullable<ProviderKitOptions['without']>[number];
  reply: ServerReply;
  verify(session: Session): Promise<void>;
}

export async function withSession(options: ProviderKitOptions, check: ProviderCheck, streaming: boolean) {
  const thinking = options.without?.includes('thinking') ? undefined : check.reply.thinking;
  const fixture = await options.connect({ ...check.reply, thinking }, API_KEY);
  const { model, requests } = fixture;
  const heard = { text: '', thinking: '' };
  const onDelta = (type: keyof typeof heard, text: string) => {
    heard[type] += text;
  };
  const ask: Session['ask'] = async (request, signal = new AbortController().signal) => {
    await model.prepare?.(signal);
    const messages = [{ role: 'user' as const, content: [{ type: 'text' as const, text: 'Hello.' }] }];
    return model.generate(
      { messages, tools: [], toolChoice: 'auto', ...request },
      { signal, ...(streaming && { onDelta }) },
    );
  };
  try {
    const verified = check.verify({ model, requests, streaming, heard, ask });
    ensure(
      await settlesWithin(PATIENCE_MS * 3, verified),
      'generate() never settled: resolve or reject on every path.',
    );
    await verified;
  } finally {
    await fixture.close();
  }
}

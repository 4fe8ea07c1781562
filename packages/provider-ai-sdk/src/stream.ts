import type { LanguageModelV4Reasoning, LanguageModelV4StreamPart, LanguageModelV4Text } from '@ai-sdk/provider';
import type { GenerateOptions } from '@mull/core';
import { type Generated, isCommentary } from './reply.js';

type Block = LanguageModelV4Text | LanguageModelV4Reasoning;

/** Gathers a stream into what `doGenerate` would have given. */
export async function readStream(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  signal: AbortSignal,
  onDelta: NonNullable<GenerateOptions['onDelta']>,
): Promise<Generated> {
  const content: Generated['content'] = [];
  const blocks = new Map<string, Block>();
  let end: Omit<Generated, 'content'> | undefined;

  function write(part: LanguageModelV4StreamPart): void {
    if (part.type === 'error') throw part.error;
    if (part.type === 'finish') end = part;
    if (part.type === 'tool-call') content.push(part);
    const [, type, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(part.type) ?? [];
    if (!(type === 'text' || type === 'reasoning') || !('id' in part)) return;
    const key = `${type} ${part.id}`;
    let block = blocks.get(key);
    if (!block || phase === 'start') {
      block = { type, text: '' } as Block;
      blocks.set(key, block);
      content.push(block);
    }
    if ('providerMetadata' in part && part.providerMetadata) block.providerMetadata = part.providerMetadata;
    if (!('delta' in part) || !part.delta) return;
    block.text += part.delta;
    onDelta(type === 'text' && !isCommentary(block.providerMetadata) ? 'text' : 'thinking', part.delta);
  }

  await stream.pipeTo(new WritableStream({ write }), { signal });
  if (!end) throw new Error('the stream ended before its finish');
  return { ...end, content };
}

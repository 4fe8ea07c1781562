import type {
  LanguageModelV4Message,
  LanguageModelV4ToolResultOutput,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import { type ContentPart, type FilePart, fileAsText, type ModelRequest, type Part, type ResultPart } from '@mull/core';
import { isCommentary } from './reply.js';

type Content<Role> = Extract<LanguageModelV4Message, { role: Role }>['content'];
interface Target {
  specificationVersion: string;
  provider: string;
}

const isMedia = ({ mediaType }: FilePart) => /^(image|audio|video)\/|^application\/pdf/i.test(mediaType);

function dataOf({ data, url = '' }: FilePart, { specificationVersion }: Target) {
  if (specificationVersion !== 'v4') return (data ?? new URL(url)) as never;
  return data === undefined ? ({ type: 'url', url: new URL(url) } as const) : ({ type: 'data', data } as const);
}

function fromUser(part: Part, target: Target): Content<'user'> {
  if (part.type === 'text') return [{ type: 'text', text: part.text }];
  if (part.type !== 'file') return [];
  if (!isMedia(part)) return [{ type: 'text', text: fileAsText(part, target.provider, false) }];
  return [{ type: 'file', mediaType: part.mediaType, filename: part.name, data: dataOf(part, target) }];
}

function fromAssistant(part: Part): Content<'assistant'> {
  // What came as a part's providerMetadata goes back as its providerOptions.
  const providerOptions = ('opaque' in part ? part.opaque : undefined) as SharedV4ProviderOptions | undefined;
  if (part.type === 'text' || (part.type === 'thinking' && isCommentary(providerOptions)))
    return part.text ? [{ type: 'text', text: part.text, providerOptions }] : [];
  if (part.type === 'thinking') return [{ type: 'reasoning', text: part.text, providerOptions }];
  if (part.type !== 'call') return [];
  return [{ type: 'tool-call', toolCallId: part.id, toolName: part.name, input: part.input, providerOptions }];
}

/** Many providers would turn a file in a result into JSON text, so media follows in the user's turn. */
function outputOf({ content, isError }: ResultPart, { provider }: Target): LanguageModelV4ToolResultOutput {
  const told = (part: ContentPart) =>
    part.type === 'text' ? part.text : isMedia(part) ? '[The file follows.]' : fileAsText(part, provider, true);
  return { type: isError ? 'error-text' : 'text', value: content.map(told).join('\n') };
}

export function toPrompt({ instructions, messages }: ModelRequest, target: Target): LanguageModelV4Message[] {
  const turns = messages.flatMap(({ role, content }): LanguageModelV4Message[] => {
    if (role === 'assistant') return [{ role, content: content.flatMap(fromAssistant) }];
    const results = content.filter((part) => part.type === 'result');
    const media = results.flatMap((result) => result.content.filter((part) => part.type === 'file' && isMedia(part)));
    return [
      {
        role: 'tool',
        content: results.map((result) => ({
          type: 'tool-result',
          toolCallId: result.id,
          toolName: result.name,
          output: outputOf(result, target),
        })),
      },
      { role, content: [...media, ...content].flatMap((part) => fromUser(part, target)) },
    ];
  });
  const prompt: LanguageModelV4Message[] = instructions ? [{ role: 'system', content: instructions }] : [];
  for (const turn of turns.filter(({ content }) => content.length)) {
    const last = prompt.at(-1);
    // Some chat templates insist that roles alternate.
    if (last?.role === 'user' && turn.role === 'user') last.content.push(...turn.content);
    else prompt.push(turn);
  }
  return prompt;
}

import { type ContentPart, fileAsText, type Message, type Part, type ResultPart, textOf } from '@mull/core';
import type { Message as SdkMessage } from 'ollama/browser';

/** The server also takes call ids, which the SDK's types lack. */
type ChatMessage = SdkMessage & { images?: string[]; tool_call_id?: string };

function textAndImages(parts: readonly Part[], fromTool: boolean) {
  const texts: string[] = [];
  const images: string[] = [];
  for (const part of parts as ContentPart[]) {
    if (part.type === 'text' && part.text) texts.push(part.text);
    if (part.type !== 'file') continue;
    if (part.data && /^image\/(?!svg)/.test(part.mediaType)) images.push(part.data);
    else texts.push(fileAsText(part, 'Ollama', fromTool));
  }
  return { content: texts.join('\n\n'), ...(images.length > 0 && { images }) };
}

function fromResult({ id, name, content, isError }: ResultPart): ChatMessage {
  const said = textAndImages(content, true);
  // The protocol cannot flag a result as an error, so its text must say so.
  if (isError && !/^\W*error/i.test(said.content)) said.content = `Error: ${said.content}`;
  return { role: 'tool', tool_name: name, tool_call_id: id, ...said };
}

function convert({ role, content: parts }: Message): ChatMessage[] {
  if (role === 'user') {
    const results = parts.filter((part) => part.type === 'result').map(fromResult);
    const said = textAndImages(parts, false);
    return said.content || said.images ? [...results, { role, ...said }] : results;
  }
  const content = textOf(parts);
  const thinking = parts.map((part) => (part.type === 'thinking' && part.opaque ? part.text : '')).join('');
  const calls = parts
    .filter((part) => part.type === 'call')
    .map(({ id, name, input }) => ({ id, function: { name, arguments: input } }));
  if (!content && !calls.length) return [];
  return [{ role, content, ...(thinking && { thinking }), ...(calls.length > 0 && { tool_calls: calls }) }];
}

const known = new WeakMap<Message, ChatMessage[]>();

/** Many chat templates insist that roles alternate, so neighbours of one role are joined. */
export function toChatMessages(instructions: string | undefined, messages: readonly Message[]): ChatMessage[] {
  const sent: ChatMessage[] = instructions ? [{ role: 'system', content: instructions }] : [];
  for (const message of messages) {
    if (!known.has(message)) known.set(message, convert(message));
    for (const next of known.get(message) ?? []) {
      const last = sent.at(-1);
      if (last?.role !== next.role || next.role === 'tool') sent.push(next);
      else {
        const content = [last.content, next.content].filter(Boolean).join('\n\n');
        const images = last.images && next.images && { images: [...last.images, ...next.images] };
        sent[sent.length - 1] = { ...last, ...next, content, ...images };
      }
    }
  }
  return sent;
}

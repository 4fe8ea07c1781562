import { type FilePart, fileAsText, type Message, type Part, type ResultPart } from '@mull/core';
import type {
  ResponseInputContent as Content,
  ResponseInputItem as Item,
  ResponseReasoningItem,
} from 'openai/resources/responses/responses';
import { acceptedId, cached, isImage, resultText, urlOf } from '../wire-forms.js';

/** What a text or a call keeps of the item that it came from. */
export type ItemEcho = { id?: string; phase?: 'commentary' | 'final_answer' };

const callId = (id: string) => acceptedId(id, /^.{1,64}$/);
const text = (value: string): Content => ({ type: 'input_text', text: value });

function fileContent(file: FilePart, fromTool: boolean): Content {
  if (isImage(file)) return { type: 'input_image', image_url: urlOf(file), detail: 'auto' };
  if (file.data === undefined) return { type: 'input_file', file_url: file.url };
  if (!/^application\/(pdf|msword|rtf|vnd\.)/.test(file.mediaType)) return text(fileAsText(file, 'OpenAI', fromTool));
  return { type: 'input_file', filename: file.name ?? 'document.pdf', file_data: urlOf(file) };
}

function resultItem(result: ResultPart): Item {
  const said = resultText(result);
  const files = result.content.flatMap((part) => (part.type === 'file' ? [fileContent(part, true)] : []));
  const output = files.length ? [...(said ? [text(said)] : []), ...files] : said;
  return { type: 'function_call_output', call_id: callId(result.id), output };
}

function fromUser(parts: Part[]): Item[] {
  const results = parts.flatMap((part) => (part.type === 'result' ? [resultItem(part)] : []));
  const content = parts.flatMap((part) => {
    if (part.type === 'file') return [fileContent(part, false)];
    return part.type === 'text' && part.text ? [text(part.text)] : [];
  });
  return content.length ? [...results, { role: 'user', content }] : results;
}

/** A reasoning item and the item after it refer to each other by id, so the ids go back only when both are there. */
function fromAssistant(parts: Part[]): Item[] {
  const items: Item[] = [];
  let waiting: ResponseReasoningItem[] = [];
  let reasoned = false;
  for (const part of parts) {
    if (part.type === 'file' || part.type === 'result') continue;
    const { id: ownId, phase } = (part.opaque ?? {}) as ItemEcho;
    const isReasoning = part.type === 'thinking' && !phase;
    if (isReasoning && part.opaque) waiting.push(part.opaque as unknown as ResponseReasoningItem);
    if (isReasoning || (part.type !== 'call' && !part.text)) continue;
    if (waiting.length) reasoned = Boolean(ownId);
    if (reasoned) items.push(...waiting);
    waiting = [];
    const id = reasoned ? ownId : undefined;
    if (part.type === 'call') {
      const { name, input } = part;
      items.push({ type: 'function_call', id, call_id: callId(part.id), name, arguments: JSON.stringify(input) });
    } else if (id) {
      const content = [{ type: 'output_text' as const, text: part.text, annotations: [] }];
      items.push({ type: 'message', id, role: 'assistant', status: 'completed', phase, content });
    } else items.push({ role: 'assistant', phase, content: part.text });
  }
  return items;
}

export const toInputItems = cached(({ role, content }: Message) =>
  role === 'user' ? fromUser(content) : fromAssistant(content),
);

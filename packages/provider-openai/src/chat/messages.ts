import { type CallPart, type FilePart, fileAsText, type Json, type JsonObject, type Message, textOf } from '@mull/core';
import type { ChatCompletionContentPart as Content } from 'openai/resources/chat/completions';
import { acceptedId, isImage, resultText, urlOf } from '../wire-forms.js';
import { ACKNOWLEDGED } from './prompts.js';
import type { ReasoningEcho } from './reply.js';
import type { Server } from './servers.js';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant' | 'tool';
  content: string | Content[] | null;
  tool_call_id?: string;
  tool_calls?: JsonObject[];
  reasoning?: string;
  reasoning_content?: string;
  reasoning_details?: Json;
}

const text = (value: string): Content => ({ type: 'text', text: value });

function fileContent(file: FilePart, fromTool: boolean): Content {
  const { data, mediaType, name = 'document.pdf' } = file;
  if (isImage(file)) return { type: 'image_url', image_url: { url: urlOf(file) } };
  if (data && mediaType === 'application/pdf')
    return { type: 'file', file: { filename: name, file_data: urlOf(file) } };
  if (data && /^audio\/(mpeg|mp3|(x-)?wav)$/.test(mediaType)) {
    return { type: 'input_audio', input_audio: { data, format: mediaType.endsWith('wav') ? 'wav' : 'mp3' } };
  }
  return text(fileAsText(file, 'A Chat Completions server', fromTool));
}

/** Text alone goes as a string, which is all that some servers take. */
const compact = (parts: Content[]) =>
  parts.every((part) => part.type === 'text') ? parts.map((part) => part.text).join('\n\n') : parts;

function fromUser({ content }: Message, server: Server): ChatMessage[] {
  const messages: ChatMessage[] = [];
  const said: Content[] = [];
  for (const part of content) {
    if (part.type === 'text' && part.text) said.push(text(part.text));
    else if (part.type === 'file') said.push(fileContent(part, false));
    else if (part.type === 'result') {
      let result = resultText(part);
      for (const file of part.content) {
        if (file.type !== 'file') continue;
        // A tool message holds only text, so other files follow in a user message.
        const sent = fileContent(file, true);
        if (sent.type !== 'text') said.push(text(`The file from the tool ${part.name}:`), sent);
        result += `${result && '\n\n'}${sent.type === 'text' ? sent.text : '[A file follows.]'}`;
      }
      messages.push({ role: 'tool', tool_call_id: acceptedId(part.id, server.callIds), content: result });
    }
  }
  if (said.length) messages.push({ role: 'user', content: compact(said) });
  return messages;
}

const toolCall = ({ id, name, input, opaque }: CallPart, server: Server): JsonObject => ({
  id: acceptedId(id, server.callIds),
  type: 'function',
  function: { name, arguments: JSON.stringify(input) },
  extra_content: opaque,
});

function fromAssistant({ content }: Message, server: Server): ChatMessage[] {
  const message: ChatMessage = { role: 'assistant', content: textOf(content) };
  for (const part of content) {
    if (part.type === 'call') {
      message.tool_calls ??= [];
      message.tool_calls.push(toolCall(part, server));
    } else if (part.type === 'thinking' && part.opaque) {
      const { field, details } = part.opaque as ReasoningEcho;
      if (details) message.reasoning_details = details;
      else if (field) message[field] = (message[field] ?? '') + part.text;
    }
  }
  if (server.thinksByDefault) message.reasoning_content ??= '';
  const first = message.tool_calls?.[0];
  if (!first) return message.content ? [message] : [];
  message.content ||= null;
  if (server.unsigned && !message.tool_calls?.some((call) => call.extra_content)) first.extra_content = server.unsigned;
  return [message];
}

export const toChatMessages = (message: Message, server: Server) =>
  message.role === 'user' ? fromUser(message, server) : fromAssistant(message, server);

const partsOf = ({ content }: ChatMessage) => (typeof content === 'string' ? [text(content)] : (content ?? []));

/** Puts a word from the assistant between a tool's message and a user's. */
export const bridged = (messages: ChatMessage[]) =>
  messages.flatMap((message, at): ChatMessage[] =>
    message.role === 'user' && messages[at - 1]?.role === 'tool'
      ? [{ role: 'assistant', content: ACKNOWLEDGED }, message]
      : [message],
  );

/** Many chat templates insist that roles alternate, so a message joins the last one if that has its role. */
export function append(messages: ChatMessage[], next: ChatMessage): void {
  const last = messages[messages.length - 1];
  if (last?.role !== next.role || next.role === 'tool') messages.push(next);
  else messages[messages.length - 1] = { ...last, ...next, content: compact([...partsOf(last), ...partsOf(next)]) };
}

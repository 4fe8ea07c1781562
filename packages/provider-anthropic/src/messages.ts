import type Anthropic from '@anthropic-ai/sdk';
import { type ContentPart, type FilePart, fileAsText, type Message, type Part } from '@mull/core';

type Block = Anthropic.ContentBlockParam;
type Content = Anthropic.TextBlockParam | Anthropic.ImageBlockParam | Anthropic.DocumentBlockParam;
type Turn = { role: Message['role']; content: Block[] };

/**
 * What a thinking part keeps: its signature, or the whole of a redacted block. A signature covers all that came before,
 * so `asked` keeps any text that the adapter added to that request, and it is sent again in the same place.
 */
export type ThinkingEcho = { signature?: string; redacted?: string; asked?: string };

/** Other providers' ids hold dots and colons. Each becomes its code, so that distinct ids stay distinct. */
const callId = (id: string) => id.replace(/[^\w-]/g, (char) => `_${char.charCodeAt(0).toString(16)}_`);

function fileBlock(file: FilePart, fromTool: boolean): Content {
  const { data, url = '', name } = file;
  const media_type = file.mediaType.replace('image/jpg', 'image/jpeg');
  const source = data === undefined ? { type: 'url', url } : { type: 'base64', media_type, data };
  // Behind a URL, the server finds out the kind of image itself.
  if (/^image\/(jpeg|png|gif|webp)$/.test(media_type) || (media_type === 'image/*' && data === undefined))
    return { type: 'image', source } as Content;
  if (media_type === 'application/pdf') return { type: 'document', source, title: name } as Content;
  return { type: 'text', text: fileAsText(file, 'Claude', fromTool) };
}

function contentBlocks(part: ContentPart, fromTool: boolean): Content[] {
  if (part.type === 'file') return [fileBlock(part, fromTool)];
  return part.type === 'text' && part.text.trim() ? [{ type: 'text', text: part.text }] : [];
}

function blocksOf(part: Part): Block[] {
  switch (part.type) {
    case 'thinking': {
      const { signature, redacted } = (part.opaque ?? {}) as ThinkingEcho;
      if (redacted) return [{ type: 'redacted_thinking', data: redacted }];
      return signature ? [{ type: 'thinking', thinking: part.text, signature }] : [];
    }
    case 'call':
      return [{ type: 'tool_use', id: callId(part.id), name: part.name, input: part.input }];
    case 'result': {
      const blocks = part.content.flatMap((inner) => contentBlocks(inner, true));
      const content = blocks.length ? blocks : '(no output)';
      return [{ type: 'tool_result', tool_use_id: callId(part.id), content, is_error: part.isError || undefined }];
    }
    default:
      return contentBlocks(part, false);
  }
}

const userText = (text: string): Turn => ({ role: 'user', content: [{ type: 'text', text }] });

function turnsOf({ role, content: parts }: Message): Turn[] {
  const content = parts.flatMap(blocksOf);
  // A turn may not end in thinking.
  while (content.at(-1)?.type.endsWith('thinking')) content.pop();
  if (!content.length) return [];
  const echoes = parts.map((part) =>
    part.type === 'thinking' ? (part.opaque as ThinkingEcho | undefined) : undefined,
  );
  const asked = echoes.find((echo) => echo?.asked)?.asked;
  return asked ? [userText(asked), { role, content }] : [{ role, content }];
}

const known = new WeakMap<Message, Turn[]>();

/** The conversation as alternating turns, with `asking` added to the last. */
export function toTurns(messages: readonly Message[], asking: string | undefined): Turn[] {
  const turns: Turn[] = [];
  const add = (turn: Turn) => {
    const last = turns.at(-1);
    if (last?.role !== turn.role) turns.push(turn);
    else turns[turns.length - 1] = { role: turn.role, content: [...last.content, ...turn.content] };
  };
  for (const message of messages) {
    if (!known.has(message)) known.set(message, turnsOf(message));
    known.get(message)?.forEach(add);
  }
  if (asking) add(userText(asking));
  return turns;
}

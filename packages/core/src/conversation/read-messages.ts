import type { ContentPart, JsonObject, Message, Part } from '../contracts/message.js';
import { badConfig, describe } from '../errors.js';
import { isObject, readOnlyJson } from '../json.js';
import { textPart } from '../parts.js';

/** A message or a part in any library's shape: mull's, OpenAI's two, Anthropic's or the AI SDK's. */
type Given = ReturnType<typeof JSON.parse>;

const TEXT = /^((input_|output_)?text|refusal)$/;
const FILE = /^((input_)?(file|image)|(file|image)[_-](url|data)|input_audio|document|media)$/;
const CALL = /^(call|function|function_call|tool_use|tool-call)$/;
const RESULT = /^(result|function_call_output|tool[_-]result)$/;
/** These hold nothing that another model could be sent. */
const PRIVATE = /^(thinking|redacted_thinking|reasoning|step-start|data-.*|source-(url|document))$/;
/** `useChat` keeps a call and its result in one part. */
const isUiCall = (part: Given) => /^(tool-|dynamic-tool$)/.test(part?.type) && typeof part.state === 'string';
/** How each kind of image begins, in base64. */
const IMAGES = Object.entries({ png: 'iVBOR', gif: 'R0lG', webp: 'UklG', jpeg: '' });

/** A task, or a tool's result, as text and files. */
export function readTask(task: unknown, where = 'The task'): ContentPart[] {
  const parts = readParts(task, where, new Map());
  const other = parts.find(({ type }) => type !== 'text' && type !== 'file');
  if (other) throw badConfig(`${where} holds a ${other.type} part, but takes only text and files: put it in history.`);
  return parts as ContentPart[];
}

/** Messages that are already mull's keep their identity. The first `checked` are known to be. */
export function readHistory(history: readonly unknown[], checked = 0): Message[] {
  const messages = history.slice(0, checked) as Message[];
  const names = new Map<string, string>();
  for (let at = checked; at < history.length; at++) {
    const given: Given = history[at];
    const where = `history[${at}]`;
    const { role: written, type, content = given?.parts, refusal, tool_calls, tool_call_id: id } = given ?? {};
    if (written ? !/^(user|assistant|tool)$/.test(written) : !type) {
      const fix = /system|developer/.test(written) ? 'pass its text as instructions' : 'use user, assistant or tool';
      throw badConfig(`${where} has the role ${JSON.stringify(written)}: ${fix}.`);
    }
    if (given.function_call) throw badConfig(`${where} has a function_call, which has no id: write it as tool_calls.`);
    if (Array.isArray(given.parts) && given.parts.some(isUiCall)) {
      for (const [role, step] of uiTurns(given.parts)) messages.push({ role, content: readParts(step, where, names) });
      continue;
    }
    const role = written === 'assistant' || (!written && !RESULT.test(type)) ? 'assistant' : 'user';
    // The Responses API lists calls and results beside the messages, with no role.
    const said = !written ? [given] : id ? [{ type: 'tool_result', id, content }] : (content ?? refusal ?? []);
    const parts = readParts(tool_calls ? [said || [], tool_calls].flat() : said, where, names);
    const last = messages.at(-1);
    if (parts === given.content && role === written) messages.push(given);
    else if (written || last?.role !== role) messages.push({ role, content: parts, ...modelOf(given) });
    else messages[messages.length - 1] = { ...last, content: [...last.content, ...parts] };
  }
  return messages;
}

/** An assistant message of `useChat` holds several steps. Each becomes a turn, followed by its calls' results. */
function uiTurns(parts: Given[]): [Message['role'], Given[]][] {
  const turns: [Message['role'], Given[]][] = [];
  let [said, results]: [Given[], Given[]] = [[], []];
  for (const [at, part] of parts.entries()) {
    if (!at || (results.length && !isUiCall(part))) {
      [said, results] = [[], []];
      turns.push(['assistant', said], ['user', results]);
    }
    const { toolCallId, toolName = part?.type?.slice(5), input, state, output, errorText } = part ?? {};
    said.push(isUiCall(part) ? { type: 'tool-call', toolCallId, toolName, input } : part);
    if (!isUiCall(part) || !state.startsWith('output-')) continue;
    const failure = state !== 'output-available' && { type: 'error-text', value: errorText ?? 'The user declined it.' };
    results.push({ type: 'tool-result', toolCallId, toolName, output: failure || { type: 'json', value: output } });
  }
  return turns.filter(([, content]) => content.length);
}

const modelOf = ({ model }: Given) => typeof model === 'string' && { model };

/** `names` gathers each call's tool by its id, as most shapes leave the name out of a result. */
function readParts(given: unknown, where: string, names: Map<string, string>): Part[] {
  const list: Given[] = Array.isArray(given) ? given : [given];
  const parts = list.flatMap((part) => readPart(part, where, names) ?? []);
  return parts.length === list.length && parts.every((part, at) => part === list[at]) ? list : parts;
}

function readPart(part: Given, where: string, names: Map<string, string>): Part | undefined {
  if (typeof part === 'string') return textPart(part);
  const { type, text = part?.refusal } = part ?? {};
  const id = part?.call_id ?? part?.toolCallId ?? part?.tool_use_id ?? part?.id;
  if (typeof text === 'string' && (type === 'text' || type === 'thinking')) return part;
  if (typeof text === 'string' && TEXT.test(type)) return textPart(text);
  if (PRIVATE.test(type)) return undefined;
  if (FILE.test(type)) return readFile(part, where);
  if (CALL.test(type)) {
    const { toolName, name = toolName, args, input = args, arguments: json = input ?? {} } = part.function ?? part;
    const read = typeof json === 'string' ? readOnlyJson(json.trim() || '{}') : json;
    if (!isObject(read)) throw badConfig(`${where} calls "${name}" with arguments that are no JSON object: mend them.`);
    names.set(id, name);
    return type === 'call' ? part : { type: 'call', id, name, input: read as JsonObject };
  }
  if (RESULT.test(type)) {
    // The AI SDK wraps a result as `{ type, value }`, and any value will do.
    const { type: kind = '', value = part.result ?? part.output?.reason ?? kind } = part.output ?? {};
    const wrapped = type === 'tool-result' && (kind === 'content' ? value : describe(value));
    const content = readTask(wrapped || (part.content ?? (kind ? '' : part.output) ?? ''), where);
    if (type === 'result') return content === part.content ? part : { ...part, content };
    const isError = part.is_error || part.isError || /error|denied/.test(kind);
    return { type: 'result', id, name: part.toolName ?? names.get(id) ?? 'tool', content, ...(isError && { isError }) };
  }
  throw badConfig(`${where} has a part of type ${JSON.stringify(type)} that mull cannot read: give text or a file.`);
}

function readFile(part: Given, where: string): ContentPart {
  const held = { ...part, ...(part.source ?? part.file ?? part.input_audio) };
  if (held.type === 'text') return textPart(held.data);
  const found = held.data ?? held.image ?? held.file_data ?? held.url ?? held.image_url ?? held.file_url;
  const source = found?.href ?? found?.url?.href ?? found?.url ?? found?.data ?? found;
  const bytes = source?.byteLength === undefined ? undefined : new Uint8Array(source);
  const text = bytes ? btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) : source;
  if (typeof text !== 'string')
    throw badConfig(`${where} has a part of type "${part.type}" with no data or URL: give one.`);
  const [head = '', stated] = /^data:([^;,]*)[^,]*;base64,/.exec(text) ?? [];
  const place = head || !/^[a-z\d]+:/i.test(text) ? { data: text.slice(head.length) } : { url: text };
  if (part.type === 'file' && part.mediaType && !part.filename && text === (place.data ? part.data : part.url) && !head)
    return part;
  const image =
    /image/.test(part.type) && `image/${IMAGES.find(([, start]) => (place.data ?? '').startsWith(start))?.[0]}`;
  const implied = held.format ? `audio/${held.format}` : image || 'application/pdf';
  const name = held.filename ?? held.title ?? held.name;
  const mediaType = stated || (held.mediaType ?? held.media_type ?? held.mimeType ?? implied);
  return { type: 'file', mediaType, ...place, ...(name && { name }) };
}

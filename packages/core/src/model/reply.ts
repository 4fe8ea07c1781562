import type { CallPart, JsonObject, Part } from '../contracts/message.js';
import type { JsonSchema, ModelReply, RawCall } from '../contracts/model.js';
import type { ModelCall } from '../contracts/strategy.js';
import { createReader, type Piece, type ReadOptions } from '../dialects/reader.js';
import { MAX_CALLS } from '../dialects/scanner.js';
import { isObject, readOnlyJson } from '../json.js';
import { preview } from '../parts.js';
import { NO_TOOLS, namesFor } from './tool-names.js';

const CUT = 'The reply was cut off inside this call, so it was not run. Send it again, shorter if you can.';
const TOO_MANY = `A reply may hold ${MAX_CALLS} calls, so this one and any after it were not run.`;

export const readOptions = (
  { tools = NO_TOOLS, nativeTools = true, classic }: ModelCall,
  _markup = true,
): ReadOptions => ({
  tools: nativeTools ? namesFor(tools).specs : tools,
  classic,
});

/** A provider's reply as parts: markup in its text is read, and arguments are parsed. Ids are left as they came. */
export function readReply({ content, finish }: ModelReply, call: ModelCall, markup = true): Part[] {
  const options = readOptions(call, markup);
  const names = namesFor(call.nativeTools === false ? NO_TOOLS : (call.tools ?? NO_TOOLS));
  const toCall = (raw: RawCall, cut: boolean): CallPart => {
    const schema = call.classic ? options.tools.find(({ name }) => name === raw.name)?.input : undefined;
    const read = cut ? { input: {}, problem: CUT } : readArguments(raw.input, schema);
    return {
      ...raw,
      id: raw.id ?? '',
      name: names.fromWire(raw.name),
      ...read,
      ...(raw.problem && { problem: raw.problem }),
    };
  };
  const native = new Map<RawCall, CallPart>();
  for (const part of content) {
    if (part.type === 'call') native.set(part, toCall(part, finish === 'length' && part === content.at(-1)));
  }
  // Some servers parse a call and leave it in the text as well.
  const isEcho = (written: CallPart) => [...native.values()].some((sent) => spelled(sent) === spelled(written));
  const parts = content.flatMap((part): Part[] => {
    if (part.type === 'call') return [native.get(part) as CallPart];
    if (part.type !== 'text') return [part];
    const pieces = readText(part.text, options);
    if (pieces.length === 1 && pieces[0]?.type === 'text') return [{ ...part, text: pieces[0].text }];
    return pieces
      .map((piece) => (piece.type === 'call' ? toCall(piece, false) : piece))
      .filter((piece) => (piece.type === 'call' ? !isEcho(piece) : /\S/.test(piece.text)));
  });
  const excess = parts.filter((part) => part.type === 'call')[MAX_CALLS];
  return excess ? [...parts.slice(0, parts.indexOf(excess)), { ...excess, problem: TOO_MANY }] : parts;
}

/** XML dialects give every value as text, so quotes and spaces make no difference. */
const spelled = ({ name, input }: CallPart) => name + JSON.stringify(input).replace(/["\\\s]/g, '');

function readText(text: string, options: ReadOptions): Piece[] {
  const reader = createReader(options);
  const pieces: Piece[] = [];
  for (const piece of [...reader.push(text), ...reader.end()]) {
    const last = pieces.at(-1);
    if (piece.type !== 'call' && last?.type === piece.type) last.text += piece.text;
    else pieces.push({ ...piece });
  }
  // Some chat templates open the thinking block in the prompt, so that the reply has only its closer.
  const closer = text.indexOf('</think>');
  const unopened = closer >= 0 && text.lastIndexOf('<think>', closer) < 0 && /\S/.test(text.slice(closer + 8));
  return unopened && !JSON.stringify(pieces).includes('</think>') ? readText(`<think>${text}`, options) : pieces;
}

/** `bare` is the tool's schema where the protocol lets a lone argument go without its name. */
function readArguments(raw: unknown, bare?: JsonSchema, decoded = false): { input: JsonObject; problem?: string } {
  if (isObject(raw)) return { input: raw as JsonObject };
  const text = typeof raw === 'string' ? raw.trim() : (JSON.stringify(raw) ?? '');
  if (!text || text === 'null') return { input: {} };
  // Some models encode the object twice.
  const [inner] = !decoded && text[0] === '"' ? ((readOnlyJson(`[${text}]`) as unknown[] | undefined) ?? []) : [];
  if (typeof inner === 'string') return readArguments(inner, bare, true);
  const value = readOnlyJson(text);
  if (isObject(value)) return { input: value as JsonObject };
  const keys = bare && !/^[{`]/.test(text) ? Object.keys(bare.properties ?? {}) : undefined;
  if (keys && keys.length < 2) return { input: Object.fromEntries(keys.map((key) => [key, text])) };
  return { input: {}, problem: `The arguments are not one complete JSON object: ${preview(text, 200)}` };
}

import type { CallPart, JsonObject, Part } from '../contracts/message.js';
import type { JsonSchema, ModelReply, RawCall } from '../contracts/model.js';
import type { ModelCall } from '../contracts/strategy.js';
import type { MarkupReader } from '../dialects/markup.js';
import { bracketed, isObject, isTooDeep, MAX_DEPTH, readOnlyJson } from '../json.js';
import { MAX_CALLS, preview } from '../parts.js';
import { onDemand } from '../scope/on-demand.js';
import { NO_TOOLS, namesFor } from './tool-names.js';

const CUT = 'The reply was cut off inside this call, so it was not run. Send it again, shorter if you can.';
const TOO_MANY = `A reply may hold ${MAX_CALLS} calls, so this one and any after it were not run.`;
const ROUNDED = 'An integer here is too long for a number, so the call was not run. Send its digits as a string.';
const TOO_DEEP = `The arguments are nested over ${MAX_DEPTH} deep, so the call was not run. Flatten them.`;
const BACKSLASH = 'Write each backslash in a JSON string twice, as in "C:\\\\temp".';
/** What a drive's path or a LaTeX command turns into when its backslash is read as an escape. */
const SWALLOWED = /^[C-F]:[\b\f\n\r\t][a-z]|\f(rac|orall)|[\b](eta|egin|oxed|inom)|\t(imes\b|heta|ext\{)|\right/;

const dialects = /* @__PURE__ */ onDemand('readers of markup', () => import('../dialects/markup.js'));

/** Nothing for a model whose API leaks no markup, unless the prompt itself asks for some. */
export async function markupReaderFor(call: ModelCall, leaksMarkup = true): Promise<MarkupReader | undefined> {
  const { tools = NO_TOOLS, nativeTools = true, classic } = call;
  if (!leaksMarkup && nativeTools && !classic) return undefined;
  const { markupReader } = await dialects();
  return markupReader({ tools: nativeTools ? namesFor(tools).specs : tools, classic, textProtocol: !nativeTools });
}

/** A provider's reply as parts: markup in its text is read, and arguments are parsed. Ids are left as they came. */
export function readReply({ content, finish }: ModelReply, call: ModelCall, markup: MarkupReader | undefined): Part[] {
  const names = namesFor(call.nativeTools === false ? NO_TOOLS : (call.tools ?? NO_TOOLS));
  const toCall = (raw: RawCall, cut: boolean): CallPart => {
    const schema = call.classic ? markup?.tools.find(({ name }) => name === raw.name)?.input : undefined;
    const read = cut ? { input: {}, problem: CUT } : readArguments(raw.input, schema);
    const problem = raw.problem ?? read.problem ?? spoiled(read.input);
    // Servers leave gpt-oss's next token in the name.
    const name = names.fromWire(raw.name.replace(/<\|.*/s, ''));
    return {
      ...raw,
      id: raw.id ?? '',
      name,
      input: problem === TOO_DEEP ? {} : read.input,
      ...(problem && { problem }),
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
    if (part.type !== 'text' || !markup) return [part];
    const pieces = markup.whole(part.text, native.size > 0);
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

/** Signs that a value was changed before it got here, by a server's JSON parser or a model's missing escape. */
function spoiled(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string') return SWALLOWED.test(value) ? `The call was not run. ${BACKSLASH}` : undefined;
  if (typeof value === 'number') return Math.abs(value) >= 2 ** 53 && /\d{15}/.test(`${value}`) ? ROUNDED : undefined;
  if (depth >= MAX_DEPTH && value && typeof value === 'object') return TOO_DEEP;
  return Object.values(value || {}).reduce((found, one) => found ?? spoiled(one, depth + 1), undefined);
}

/** Gateways stream `{}` before a call's arguments or after them, or send them twice. */
function withoutEchoes(text: string): string {
  const objects = [...bracketed(text)].map(({ json }) => json);
  const [only = '{}', other] = new Set(objects.filter((json) => json !== '{}'));
  return !other && objects.join('') === text ? only : '';
}

/** `bare` is the tool's schema where the protocol lets a lone argument go without its name. */
function readArguments(raw: unknown, bare?: JsonSchema, decoded = false): { input: JsonObject; problem?: string } {
  if (isObject(raw)) return { input: raw as JsonObject };
  const text = typeof raw === 'string' ? raw.trim() : (JSON.stringify(raw) ?? '');
  if (!text || text === 'null') return { input: {} };
  // Some models encode the object twice.
  const [inner] = !decoded && text[0] === '"' ? ((readOnlyJson(`[${text}]`) as unknown[] | undefined) ?? []) : [];
  if (typeof inner === 'string') return readArguments(inner, bare, true);
  const value = readOnlyJson(text) ?? readOnlyJson(withoutEchoes(text));
  if (isObject(value)) return { input: value as JsonObject };
  if (isTooDeep(text)) return { input: {}, problem: TOO_DEEP };
  const keys = bare && !/^[{`]/.test(text) ? Object.keys(bare.properties ?? {}) : undefined;
  if (keys && keys.length < 2) return { input: Object.fromEntries(keys.map((key) => [key, text])) };
  const hint = /\\[^"\\/bfnrtu]/.test(text) ? `\n${BACKSLASH}` : '';
  return { input: {}, problem: `The arguments are not one complete JSON object: ${preview(text, 200)}${hint}` };
}

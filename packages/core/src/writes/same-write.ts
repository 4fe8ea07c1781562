// When two calls count as one write, or as two tries at one.
import type { Json, JsonObject } from '../contracts/message.js';
import type { PlannedWrite } from '../contracts/tool.js';
import { isObject } from '../json.js';

interface Shape {
  type?: unknown;
  default?: Json;
  items?: Shape;
  properties?: Record<string, Shape | undefined>;
}

/** Two models spell one call differently: in key order, `"5"` for 5, and `null` or the default for nothing. */
export function canonical(given: Json | undefined, shape?: Shape): Json | undefined {
  const value =
    typeof given === 'string' && shape && shape.type !== 'string' ? decoded(given) : (given ?? shape?.default);
  if (value === undefined || value === null) return undefined;
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return value.map((item) => canonical(item, shape?.items) ?? null);
  const keys = Object.keys({ ...shape?.properties, ...value }).sort();
  return Object.fromEntries(keys.map((key) => [key, canonical(value[key], shape?.properties?.[key])]));
}

function decoded(spelled: string): Json {
  try {
    // Long ids would lose digits as numbers, and so pass for each other.
    return /\d{16}/.test(spelled) ? spelled : JSON.parse(spelled);
  } catch {
    return spelled;
  }
}

/** Each single value in some arguments as text, with the name of the field that holds it. */
export function leavesOf(value: unknown, field = ''): [field: string, text: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, field));
  if (isObject(value)) return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, key));
  return value === undefined || value === null ? [] : [[field, String(value)]];
}

/** Whether two canonical values are equal, where `same` judges each pair that is not equal to the letter. */
export function equalBut(
  one: unknown,
  other: unknown,
  same: (one: unknown, other: unknown, field: string) => boolean,
  field = '',
): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return same(one, other, field);
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) =>
    equalBut((one as JsonObject)[key], (other as JsonObject)[key], same, Array.isArray(one) ? field : key),
  );
}

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const overlap = (some: string[], others: string[]) => {
  const set = new Set(others);
  return some.some((each) => set.has(each));
};
const valuesIn = (input: unknown) =>
  leavesOf(input).flatMap(([, text]) => (/^(true|false|)$/.test(text) ? [] : text.toLowerCase()));

/** Whether two calls name something in common, such as an order or a recipient. */
export const related = (one: unknown, other: unknown) => overlap(valuesIn(one), valuesIn(other));

/** Whether two calls of one tool differ at most in case and in the wording of their free text. */
export function reworded(one: unknown, other: unknown): boolean {
  const linked = related(one, other);
  return equalBut(one, other, (a = '', b = '') => {
    if (typeof a !== 'string' || typeof b !== 'string') return false;
    if (a.toLowerCase() === b.toLowerCase()) return true;
    return /\p{L}\S*\s/u.test(`${a}${b}`) && (linked || overlap(wordsIn(a), wordsIn(b)));
  });
}

/** By its last word, as `message_id` and `content_type` hold no message. */
const MESSAGE_FIELD =
  /(subject|body|(?<!con)text|message|note|memo|comment|description|summary|content|reason)s?(_?html)?$/i;
const SENTENCE_WORDS = 5;
/** Numbers, addresses, and names in the middle of a sentence. */
const FACT = /\S*[\d@]\S*|(?<=\p{Ll},? )\p{Lu}\p{L}+/gu;

/**
 * Two messages that the task did not dictate, and of which at most one adds a fact to the other. Where the field's name
 * does not say that it holds a message, both must be sentences: a list of recipients, a path or a query has many words too.
 */
function twoWordings(one: string, other: string, field: string, task: string): boolean {
  const length = (text: string) => text.match(/\p{L}+/gu)?.length ?? 0;
  const isSentence = (text: string) => length(text) >= SENTENCE_WORDS && /\p{L}[.!?]\s*$/u.test(text);
  const free = MESSAGE_FIELD.test(field)
    ? Math.max(length(one), length(other)) >= 2
    : isSentence(one) && isSentence(other);
  const dictated = (text: string) =>
    task.includes(text) && (length(text) >= SENTENCE_WORDS || /['"“‘]/.test(task[task.indexOf(text) - 1] ?? ''));
  if (!free || !/\s/.test(one + other) || dictated(one) || dictated(other)) return false;
  const adds = (text: string, to: string) =>
    text.match(FACT)?.some((fact) => !` ${wordsIn(to).join(' ')} `.includes(` ${wordsIn(fact).join(' ')} `));
  return !(adds(one, other) && adds(other, one));
}

/** Whether two plans make the same writes, in any order. Two wordings of a message that `task` leaves open are one. */
export function samePlan(one: readonly PlannedWrite[] = [], other: readonly PlannedWrite[] = [], task = ''): boolean {
  const same = (a: unknown, b: unknown, field: string) =>
    typeof a === 'string' && typeof b === 'string' && twoWordings(a, b, field, task);
  // Reversed, so that plans in the same order are matched from the end, without a search.
  const left = other.map(({ name, input }) => ({ name, input: canonical(input) })).reverse();
  const pairs = ({ name, input }: PlannedWrite) => {
    const wanted = canonical(input);
    const at = left.findLastIndex((each) => each.name === name && equalBut(wanted, each.input, same));
    return at >= 0 && left.splice(at, 1).length > 0;
  };
  return one.length === other.length && one.every(pairs);
}

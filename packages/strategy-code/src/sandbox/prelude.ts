import { CHECKS } from './checks.js';
import { HELPERS } from './helpers.js';

/** Runs inside the sandbox, before the program. It is text, so that no bundler rewrites it. */
export const PRELUDE = String.raw`(setup, halt, localize) => {
  const { variables, bindings, seed, maxCalls, maxPrintedChars } = JSON.parse(setup);
  const { parse, stringify } = JSON, { hasOwn } = Object, { isArray } = Array;
  const MAX_VALUE_CHARS = 5e6;
  const misses = new Map(), doubts = new Set(), failures = new Map(), ending = {};
  let wanted = [], asked = [], made = 0, printed = '', ended = false;

  /** Ends the program in a way that it cannot catch. */
  function stop(why) {
    Object.assign(ending, why, { stopped: true });
    halt();
    throw new Error('The program was stopped.');
  }

  /** An error in the program itself. It is reported even if the program catches it. */
  function fault(message) {
    ending.fault ??= message;
    return new TypeError(message);
  }

  const isRecord = (value) => typeof value === 'object' && value !== null && !isArray(value);

  function toJson(value, strict) {
    const json = stringify(value, (key, inner) => {
      if (typeof inner === 'bigint') return Number.isSafeInteger(Number(inner)) ? Number(inner) : String(inner);
      if (inner instanceof Set) return [...inner];
      if (inner instanceof Map) return Object.fromEntries(inner);
      if (inner instanceof Error) return String(inner);
      if (typeof inner === 'number' && isFinite(inner) && isRounded(inner)) doubts.add(ROUNDED);
      const broken = inner instanceof Promise ? 'a promise' : typeof inner === 'number' && !isFinite(inner) && String(inner);
      if (broken && strict) throw fault(strict + (key ? ' holds ' : ' is ') + broken + '.');
      return broken || inner;
    });
    if (json?.length > MAX_VALUE_CHARS) throw new RangeError('A value is over ' + MAX_VALUE_CHARS + ' characters long');
    return json;
  }

  function print(...values) {
    if (printed.length > maxPrintedChars) return;
    const words = values.map((value) => (typeof value === 'string' ? value : (toJson(value) ?? 'undefined')));
    printed += words.join(' ').slice(0, maxPrintedChars + 1) + '\n';
  }

  // A held write has no result yet. Its placeholder can be passed on or quoted, whole or in part, and any other use
  // ends the dry run there. A part that was read and not passed on may have steered the program.
  const placeholders = new WeakSet(), steering = new Set();
  const need = (value) => placeholders.has(value) && stop({ blocked: true });
  function placeholder(text) {
    const spell = (hint) => (steering.delete(proxy), hint === 'number' ? need(proxy) : text);
    const proxy = new Proxy(() => {}, {
      get(_, field) {
        if (field === Symbol.toPrimitive || field === 'toJSON' || field === 'toString') return spell;
        // The write is expected to succeed.
        if (field === 'then' || /^(is_?)?(err|fail)/i.test(String(field))) return undefined;
        if (typeof field === 'symbol') need(proxy);
        const part = placeholder(text.slice(0, -1) + '.' + field + ']');
        steering.delete(proxy);
        steering.add(part);
        return part;
      },
      ...Object.fromEntries(['apply', 'has', 'ownKeys'].map((trap) => [trap, () => need(proxy)])),
    });
    placeholders.add(proxy);
    return proxy;
  }

  ${CHECKS}

  const words = (name) => name.replace(/(?<=[a-z0-9])[A-Z]+/g, (capitals) => '_' + capitals.toLowerCase());
  // The plain items of the lists that tools gave, and the tool behind each.
  const items = new Map();

  /** The one thing that a missing field can mean, if there is one. */
  function meantBy(value, field) {
    if (isArray(value)) return value.length === 1 && !/^(count|size|total)$/.test(field) && typeof value[0] === 'object' && hasOwn(Object(value[0]), field) ? value[0][field] : undefined;
    if (isRecord(value)) return Object.entries(value).find(([key]) => words(key) === words(field))?.[1];
    // A plain item of list_orders is its own id and its own order_id.
    const tool = items.get(value);
    return tool && words(field).split('_').every((word) => word === 'id' || (word.length > 3 && words(tool).includes(word))) ? value : undefined;
  }

  // A prototype that notes each read of a field that is not there: the commonest error, and one that seldom throws.
  const spy = (kind, tool) =>
    new Proxy(Object.create(Object.prototype), {
      get(base, field, from) {
        if (typeof field !== 'string' || field in base || /^(then|toJSON|-?\d+)$/.test(field)) return Reflect.get(base, field, from);
        // Destructuring boxes a string or a number.
        const meant = meantBy(from instanceof String || from instanceof Number ? from.valueOf() : from, field);
        if (meant === undefined && misses.size < 8) {
          misses.set(kind + tool + field, { field, kind, tool, fields: tool && Object.keys(from).slice(0, 40) });
        }
        return meant;
      },
    });
  for (const type of [Number, String, Array, Promise]) Object.setPrototypeOf(type.prototype, spy(type.name.toLowerCase()));

  /** The reviver of a tool's value. */
  function watch(tool) {
    const prototype = spy('object', tool);
    return (_, value) => {
      if (typeof value === 'string' && /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(value)) figures.add(value);
      if (isArray(value)) for (const item of value) if (typeof item !== 'object') items.set(item, tool);
      return isRecord(value) ? Object.setPrototypeOf(value, prototype) : value;
    };
  }

  function toInput({ identifier, parameters, readOnly, open }, values) {
    // As a callback of map, a tool is also handed an index and the array.
    if (values.length === 3 && isArray(values[2]) && values[2][values[1]] === values[0]) values.length = 1;
    const parameter = (key) => parameters.find(({ name }) => name === key);
    const last = values.at(-1);
    const keys = isRecord(last) && !(last instanceof Date) ? Object.keys(last) : undefined;
    const byName = keys && (!parameters[values.length - 1]?.takesObject || (keys.length && keys.every(parameter)));
    const placed = (byName ? values.slice(0, -1) : values).map((value, at) => [parameters[at]?.name, value]);
    const entries = [...placed, ...(byName ? Object.entries(last) : [])];
    for (const entry of entries) {
      // A search that is given a field it does not take may have one free parameter that says it covers that field.
      const covers = ({ name, description }) => !entries.some(([key]) => key === name) && description.toLowerCase().split(/\W+/).includes(words(entry[0]).split('_')[0]);
      const [only, another] = readOnly && entry[0] && !open && !parameter(entry[0]) && /^\w{5}/.test(words(entry[0]).replace(/_.*/, '')) ? parameters.filter(covers) : [];
      if (only && !another) entry[0] = only.name;
      const [key, value] = entry;
      // A tool would ignore such an argument, and a search would then find too much.
      if (value !== undefined && !parameter(key) && !(open && key)) {
        throw fault(identifier + ' takes only { ' + parameters.map(({ name }) => name).join(', ') + ' }' + (key ? ', and no ' + key + '.' : '.'));
      }
    }
    // Where one value is wanted, a list of one stands for its item, and a record for its field of that name.
    const scalar = (key, value) => (isArray(value) && value.length === 1 ? scalar(key, value[0]) : isRecord(value) && hasOwn(value, key) ? value[key] : value);
    return Object.fromEntries(entries.map(([key, value]) => [key, parameter(key)?.scalar ? scalar(key, value) : value]));
  }

  Object.assign(globalThis, variables);
  globalThis.console = { log: print, info: print, warn: print, error: print, debug: print };
  ${HELPERS}
  // A program that is run again must draw the same numbers. This is Lehmer's generator.
  let state = 1 + Math.floor(seed * 2147483645);
  Math.random = () => ((state = (state * 48271) % 2147483647) - 1) / 2147483646;

  for (const binding of bindings) {
    const { name, identifier } = binding;
    globalThis[identifier] = async (...values) => {
      if (ending.stopped) stop();
      const input = parse(toJson(toInput(binding, values), 'An argument of ' + identifier));
      if (doubts.has(ROUNDED)) throw fault(ROUNDED);
      const number = made++;
      if (made > maxCalls) stop({ limit: 'calls' });
      const { json, error, placeholder: text } = await new Promise((resolve) => wanted.push({ name, input, resolve }));
      if (text) return placeholder(text);
      if (error !== undefined) {
        const failure = new Error(error);
        failures.set(failure, number);
        throw failure;
      }
      const value = json === undefined ? undefined : parse(json, watch(name));
      if (typeof value === 'string') texts.set(keyOf(value), { binding });
      return value;
    };
  }

  return {
    watch(program) {
      program
        .then((returned) => (ending.json = toJson(returned, 'The result')))
        .catch((error) => Object.assign(ending, { error: String(error).slice(0, 2000), failedCall: failures.get(error) }))
        .finally(() => (ended = true));
    },
    settle(round) {
      for (const [at, { placeholder, json, error }] of parse(round).entries()) asked[at].resolve({ placeholder, json, error });
    },
    report(thrown) {
      [asked, wanted] = [wanted, []];
      const { stopped, fault, limit, json, failedCall } = ending;
      // A program that has failed starts nothing more.
      if (asked.length && !(stopped || thrown || fault || ending.error)) return stringify({ calls: asked });
      const error = stopped ? undefined : (fault ?? ending.error ?? (thrown || (ended ? undefined : 'The program waits for a promise that never settles')));
      const blocked = ending.blocked || (!!error && !fault && steering.size > 0 && !error.startsWith('ReferenceError'));
      return stringify({ json, error, failedCall, limit, blocked, printed, misses: [...misses.values()], doubts: [...doubts] });
    },
  };
}`;

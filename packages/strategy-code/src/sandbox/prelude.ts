import { READ_AS_MEANT } from './read-as-meant.js';

/**
 * Runs inside the sandbox, before the program. It is text, so that no bundler rewrites it.
 *
 * QuickJS cannot wait in the middle of a call, yet a call with no `await` must give its value. So a call whose result
 * is not known gives a stand-in, and the pass runs on as far as it can. The calls are then made, and the next pass
 * starts from the top with their results. A stand-in that was awaited cannot have steered the program, so calls are
 * made together up to the first that was not awaited: those after it may rest on a guess.
 */
export const PRELUDE = String.raw`(setup, halt) => {
  const { task, bindings, known, seed, maxCalls, maxPrintedChars } = JSON.parse(setup);
  const { parse, stringify } = JSON;
  const MAX_VALUE_CHARS = 5e6;
  const counts = new Map(), wanted = [], held = [], misses = new Map(), failures = new Map();
  // The tool that gave each object, and each item of a list.
  const origins = new Map();
  const ending = {};
  let made = 0, printed = '', halted = false, ended = false;

  function stop() {
    halted = true;
    halt();
    throw new Error('The pass is over.');
  }

  const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

  function toJson(value, strict) {
    const json = stringify(value, (key, inner) => {
      if (typeof inner === 'bigint') return Number.isSafeInteger(Number(inner)) ? Number(inner) : String(inner);
      if (inner instanceof Set) return [...inner];
      if (inner instanceof Map) return Object.fromEntries(inner);
      if (inner instanceof Error) return String(inner);
      const broken = inner instanceof Promise ? 'a promise' : typeof inner === 'number' && !isFinite(inner) && String(inner);
      if (broken && strict) throw new TypeError(strict + (key ? ' holds ' : ' is ') + broken);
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

  ${READ_AS_MEANT}
  const anyTakes = (field) => bindings.some(({ parameters }) => parameters.some(({ name }) => name === field));
  const meantBy = (value, field) => (origins.has(value) ? readAsMeant(value, field, origins.get(value), anyTakes) : undefined);

  // A prototype that notes each read of a field that is not there: the commonest slip, and one that seldom throws.
  const spy = (kind, tool) =>
    new Proxy(Object.create(Object.prototype), {
      get(base, field, from) {
        if (field in base || field === 'then' || field === 'toJSON') return Reflect.get(base, field, from);
        // Destructuring boxes a string or a number.
        const meant = meantBy(from instanceof String || from instanceof Number ? from.valueOf() : from, field);
        if (meant === undefined && typeof field === 'string' && !/^-?\d+$/.test(field) && misses.size < 8) {
          misses.set(kind + tool + field, { field, kind, tool, fields: tool && Object.keys(from).slice(0, 40) });
        }
        return meant;
      },
    });
  for (const type of [Number, String, Array, Promise]) Object.setPrototypeOf(type.prototype, spy(type.name.toLowerCase()));

  function toInput({ identifier, parameters }, values) {
    // As a callback of map, a tool is also handed an index and the array.
    if (values.length === 3 && Array.isArray(values[2]) && values[2][values[1]] === values[0]) values.length = 1;
    // A tool's record, given where one of its fields is wanted, stands for that field.
    values = values.map((value, at) => {
      const { name, takesObject } = parameters[at] ?? {};
      if (!name || takesObject || typeof value !== 'object' || !origins.has(value)) return value;
      if (at === values.length - 1 && parameters.slice(at + 1).some((next) => Object.hasOwn(value, next.name))) return value;
      return (Object.hasOwn(value, name) ? value[name] : meantBy(value, name)) ?? value;
    });
    const last = values.at(-1);
    const isParameter = (key) => parameters.some(({ name }) => name === key);
    const keys = isRecord(last) ? Object.keys(last) : undefined;
    const place = parameters[values.length - 1];
    const byName = keys && (place?.takesObject ? keys.length && keys.every(isParameter) : true);
    const placed = byName ? values.slice(0, -1) : values;
    if (placed.slice(parameters.length).some((value) => value !== undefined)) {
      throw new TypeError(identifier + ' takes only (' + parameters.map(({ name }) => name).join(', ') + ')');
    }
    const entries = placed.slice(0, parameters.length).map((value, at) => [parameters[at].name, value]);
    return { ...Object.fromEntries(entries), ...(byName && last) };
  }

  function standIn(call) {
    const never = new Promise(() => {});
    const get = (_, field) => {
      if (field !== 'then' && field !== 'catch' && field !== 'finally') stop();
      call.awaited = true;
      return never[field].bind(never);
    };
    return new Proxy({}, { get, set: stop, has: stop, ownKeys: stop, getOwnPropertyDescriptor: stop });
  }

  globalThis.task = task;
  for (const binding of bindings) {
    const { name, identifier } = binding;
    const prototype = spy('object', name);
    function watched(_, value) {
      if (typeof value !== 'object' || value === null) return value;
      origins.set(value, name);
      if (isRecord(value)) return Object.setPrototypeOf(value, prototype);
      for (const item of value) if (item !== null) origins.set(item, name);
      return value;
    }
    function settle({ json, error }) {
      if (error === undefined) return json === undefined ? undefined : parse(json, watched);
      const failure = new Error(error);
      failures.set(failure, name);
      throw failure;
    }
    globalThis[identifier] = (...values) => {
      if (halted) stop();
      const input = toJson(toInput(binding, values), 'An argument of ' + identifier);
      if (++made > maxCalls) stop();
      const count = (counts.get(name + input) ?? 0) + 1;
      counts.set(name + input, count);
      const key = count + ' ' + name + input;
      const result = known[key];
      if (!result) return standIn(wanted[wanted.push({ key, name, input: parse(input), awaited: false }) - 1]);
      return result.awaited ? new Promise((resolve) => held.push(resolve)).then(() => settle(result)) : settle(result);
    };
  }

  globalThis.console = { log: print, info: print, warn: print, error: print, debug: print };
  // Every pass must draw the same numbers. This is Lehmer's generator.
  let state = 1 + Math.floor(seed * 2147483645);
  Math.random = () => ((state = (state * 48271) % 2147483647) - 1) / 2147483646;

  async function finish(program) {
    const outcome = await program;
    const last = await outcome.value;
    ending.json = toJson(outcome.returned, 'The result');
    return last;
  }

  let last;
  return {
    watch(program) {
      finish(program)
        .then((value) => (last = value))
        .catch((error) => Object.assign(ending, { error: String(error).slice(0, 2000), failedTool: failures.get(error) }))
        .finally(() => (ended = true));
    },
    /** Results arrive in the rounds in which they first did, so that every pass takes the same course. */
    release() {
      if (wanted.length || !held.length || ending.error) return false;
      for (const resolve of held.splice(0)) resolve();
      return true;
    },
    report(thrown) {
      const guess = wanted.findIndex(({ awaited }) => !awaited);
      const calls = guess < 0 ? wanted : wanted.slice(0, guess + 1);
      // A program that has thrown starts nothing more, unless a stand-in may be why it threw.
      if (calls.length && (guess >= 0 || !ending.error)) return stringify({ calls });
      if (!printed && last !== undefined) print(last);
      if (thrown || !ended) ending.error ??= thrown || 'The program waits for a promise that never settles';
      return stringify({ ...ending, printed, misses: [...misses.values()], limit: halted ? 'calls' : undefined });
    },
  };
}`;

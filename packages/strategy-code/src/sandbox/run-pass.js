import { QuickJS } from 'quickjs-wasi';

/** @import { Job, Pass, Program, Settled } from './protocol.js' */

const STACK_BYTES = 256 * 1024;
/** A run that pauses never comes back for its program, so only the latest are kept. */
const MAX_WAITING = 16;

/**
 * The programs that wait for results, oldest first. Each is a function that takes a round and runs on.
 * @type {Map<number, (round?: Settled[]) => Pass>}
 */
const waiting = new Map();

/** @type {(wasm: Promise<WebAssembly.Module>, job: Job) => Promise<Pass>} */
export async function runPass(wasm, { id, program, rounds }) {
  const advance = program ? await start(await wasm, program) : waiting.get(id);
  if (!advance) return { lost: true };
  waiting.delete(id);
  let pass = program ? advance() : { calls: [] };
  for (const round of rounds) if (pass.calls) pass = advance(round);
  if (pass.calls) waiting.set(id, advance);
  for (const oldest of [...waiting.keys()].slice(0, -MAX_WAITING)) waiting.delete(oldest);
  return pass;
}

/**
 * Sets a program up in a QuickJS of its own, which has no files, network or environment.
 * @type {(wasm: WebAssembly.Module, program: Program) => Promise<(round?: Settled[]) => Pass>}
 */
async function start(wasm, { script, prelude, now, timeoutMs, memoryBytes, ...setup }) {
  let deadline = Infinity;
  let timeLeft = timeoutMs;
  const vm = await QuickJS.create({
    wasm,
    memoryLimit: memoryBytes,
    maxStackSize: STACK_BYTES,
    timezoneOffset: 0,
    interruptHandler: () => Date.now() > deadline,
    wasi: (memory) => ({
      /** @type {(clock: number, precision: bigint, at: number) => number} */
      clock_time_get(_clock, _precision, at) {
        new DataView(memory.buffer).setBigUint64(at, BigInt(Math.round(now)) * 1_000_000n, true);
        return 0;
      },
    }),
  });
  const halt = vm.newFunction('halt', () => {
    deadline = 0;
    return vm.undefined;
  });
  const localize = vm.newFunction('localize', (call) => vm.newString(localized(JSON.parse(call.toString()))));
  /** @type {import('quickjs-wasi').JSValueHandle} */
  let guest;
  /** @type {(name: string, value: import('quickjs-wasi').JSValueHandle) => string} */
  const ask = (name, value) => vm.callFunction(guest.getProp(name), guest, value).toString();

  return (round) => {
    let thrown = '';
    try {
      guest ??= vm.callFunction(
        vm.evalCode(prelude),
        vm.undefined,
        vm.newString(JSON.stringify(setup)),
        halt,
        localize,
      );
      return vm.withScope(() => {
        deadline = Date.now() + timeLeft;
        try {
          if (round) ask('settle', vm.newString(JSON.stringify(round)));
          else ask('watch', vm.evalCode(script, 'program'));
          vm.executePendingJobs();
        } catch (error) {
          thrown = String(error);
        }
        if (deadline) timeLeft = deadline - Date.now();
        deadline = Date.now() + timeoutMs;
        return withLimit(JSON.parse(ask('report', vm.newString(thrown))), timeLeft < 0);
      });
    } catch (error) {
      return withLimit({ error: thrown || String(error) }, Date.now() > deadline);
    }
  };
}

/**
 * A `toLocale…String` or `localeCompare`, as JSON text. The defaults are fixed, so that every host gives the same.
 * @type {(call: [type: string, method: string, value: string, values: any[]]) => string}
 */
function localized([type, method, value, values]) {
  const [locale, options] = values.slice(type === 'String' ? 1 : 0);
  const how = /** @type {const} */ ([locale ?? 'en-US', { timeZone: 'UTC', ...options }]);
  if (type === 'String') return JSON.stringify(value.localeCompare(values[0], ...how));
  if (type !== 'Date')
    return JSON.stringify((type === 'BigInt' ? BigInt(value) : Number(value)).toLocaleString(...how));
  const name = method === 'toLocaleDateString' || method === 'toLocaleTimeString' ? method : 'toLocaleString';
  return JSON.stringify(new Date(Number(value))[name](...how));
}

/** @type {(pass: Pass, late: boolean) => Pass} */
function withLimit(pass, late) {
  if (pass.limit || pass.failedCall !== undefined) return pass;
  if (/out of memory|string too long|invalid (array|string) (buffer )?length/i.test(pass.error ?? '')) {
    return { ...pass, limit: 'memory' };
  }
  if (/stack (overflow|size)/.test(pass.error ?? '')) return { ...pass, limit: 'stack' };
  return late && pass.json === undefined ? { ...pass, calls: undefined, limit: 'time' } : pass;
}

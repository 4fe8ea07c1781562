import { EvalFlags, QuickJS } from 'quickjs-wasi';

const STACK_BYTES = 256 * 1024;

/**
 * Runs one pass in a QuickJS of its own, which has no files, network or environment.
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {import('./protocol.js').Job} job
 * @returns {Promise<import('./protocol.js').Pass>}
 */
export async function runPass(wasm, { source, prelude, now, timeoutMs, memoryBytes, ...setup }) {
  let deadline = Infinity;
  const vm = await QuickJS.create({
    wasm: await wasm,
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

  /** With a `return` at its top level, a program is a function's body. Otherwise its last value is of use. */
  function start() {
    if (compiles(source)) return vm.evalCode(source, 'program', EvalFlags.ASYNC);
    const body = `(async () => {${source}\n})().then((returned) => ({ returned }))`;
    // An `await` in a plain callback is a syntax error, and a tool needs none.
    const unawaited = setup.bindings.reduce(
      (rest, { identifier }) => rest.replaceAll(`await ${identifier}(`, `${identifier}(`),
      body,
    );
    return vm.evalCode([body, unawaited].find(compiles) ?? body, 'program');
  }

  /** @param {string} script */
  function compiles(script) {
    try {
      return !!vm.compile(script, 'program', EvalFlags.ASYNC);
    } catch {
      return false;
    }
  }

  let thrown = '';
  try {
    const guest = vm.callFunction(vm.evalCode(prelude), vm.undefined, vm.newString(JSON.stringify(setup)), halt);
    /** @type {(name: string, ...values: import('quickjs-wasi').JSValueHandle[]) => string} */
    const ask = (name, ...values) => vm.callFunction(guest.getProp(name), guest, ...values).toString();
    deadline = Date.now() + timeoutMs;
    try {
      ask('watch', start());
      do vm.executePendingJobs();
      while (ask('release') === 'true');
    } catch (error) {
      thrown = String(error);
    }
    const late = deadline > 0 && Date.now() > deadline;
    deadline = Date.now() + timeoutMs;
    return withLimit(JSON.parse(ask('report', vm.newString(thrown))), late);
  } catch (error) {
    return withLimit({ error: thrown || String(error) }, Date.now() > deadline);
  }
}

/** @type {(pass: import('./protocol.js').Pass, late: boolean) => import('./protocol.js').Pass} */
function withLimit(pass, late) {
  if (pass.calls || pass.limit || pass.failedTool) return pass;
  if (/out of memory|string too long|invalid (array|string) (buffer )?length/i.test(pass.error ?? '')) {
    return { ...pass, limit: 'memory' };
  }
  if (/stack (overflow|size)/.test(pass.error ?? '')) return { ...pass, limit: 'stack' };
  return late && pass.json === undefined ? { ...pass, limit: 'time' } : pass;
}

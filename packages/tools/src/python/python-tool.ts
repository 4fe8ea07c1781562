import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkOptions, defineTool, isMullError, MullError, type Schema, type Tool } from '@mull/core';
import { findInterpreter, type Interpreter } from './interpreter.js';
import { RUNNER } from './runner.js';
import { bubblewrap, pythonIsolation, SCRATCH } from './sandbox.js';
import { type Job, runJob } from './subprocess.js';

export interface PythonToolOptions
  extends Pick<Tool, 'description' | 'confirm' | 'pollable' | 'readOnly' | 'idempotent'> {
  /** The name of the tool, and of the Python function that gets the arguments as keywords. */
  name: string;
  input?: Schema;
  /** The Python file. Give this or `code`. */
  file?: string;
  code?: string;
  /** For each attempt. Without it, the agent's `stepTimeoutMs` covers them all. */
  timeoutMs?: number;
  /** More attempts after one that fails or times out. None by default. */
  retries?: number;
  /** The wait before each retry. 1,000 by default. */
  retryBackoffMs?: number;
  /** Address space for each process, on Linux. 1,024 by default. */
  memoryMb?: number;
  /** What may be printed and returned, together. 1,000,000 by default. */
  maxOutputBytes?: number;
  /** Opens the network in the sandbox. */
  network?: boolean;
  /** Folders that may be written in the sandbox, or `true` for `cwd`. */
  writable?: boolean | readonly string[];
  /** Paths to show in the sandbox, from the folders that it hides (home, `/tmp`, `/run`). */
  readable?: readonly string[];
  /** `false` lets it run without bubblewrap, where it has the network and all of your files. */
  requireIsolation?: boolean;
  /** Variables that the code may see. The caller's own are not passed on. */
  env?: Readonly<Record<string, string>>;
  /** Where the code runs, and what relative paths here start from. */
  cwd?: string;
  /** The interpreter, such as a virtual environment's. `python3` by default. */
  python?: string;
  /** Gets each line that the code prints, and tracebacks. */
  onLog?(line: string): void;
}

/** A Python function as a tool. Each call is a fresh process, in bubblewrap. */
export function pythonTool(options: PythonToolOptions): Tool {
  check(options);
  const { name, description, input, confirm, pollable, readOnly, idempotent, timeoutMs } = options;
  const { retries = 0, retryBackoffMs = 1000, python = 'python3' } = options;
  const cwd = resolve(options.cwd ?? '.');
  let interpreter: Interpreter | undefined;
  return defineTool({
    ...{ name, description, input, confirm, pollable, readOnly, idempotent },
    // The extra second a retry is for starting and ending processes.
    timeoutMs: timeoutMs && timeoutMs * (retries + 1) + (retryBackoffMs + 1000) * retries,
    async execute(values, { signal }) {
      interpreter ??= await findInterpreter(python, cwd, signal);
      const job = await prepare(options, cwd, interpreter, values);
      for (let attempt = 0; ; attempt++) {
        try {
          return await runJob(job, signal);
        } catch (error) {
          // A write that timed out may have taken effect.
          const unknown = isMullError(error) && error.code === 'timeout' && readOnly === false && !idempotent;
          if (attempt === retries || unknown) throw error;
          await sleep(retryBackoffMs, undefined, { signal });
        }
      }
    },
  });
}

async function prepare(options: PythonToolOptions, cwd: string, python: Interpreter, input: unknown): Promise<Job> {
  const { name, timeoutMs, onLog, memoryMb = 1024, maxOutputBytes = 1_000_000, network = false, env = {} } = options;
  const isolation = await pythonIsolation();
  const isolated = isolation.level === 'bubblewrap';
  if (options.requireIsolation !== false && !isolated) {
    const fix = 'Install bubblewrap or, if you trust the code, add `requireIsolation: false` to its options.';
    throw new Error(`"${name}" was not run, as it requires isolation. ${isolation.description} ${fix}`);
  }
  const from = (paths: readonly string[] = []) => paths.map((path) => resolve(cwd, path));
  const file = options.file && resolve(cwd, options.file);
  const home = file ? dirname(file) : cwd;
  const writable = options.writable === true ? [cwd] : from(options.writable || []);
  const readable = [python.executable, ...python.folders, home, ...(file ? [file] : []), ...from(options.readable)];
  for (const folder of writable) await mkdir(folder, { recursive: true });
  const code = options.code?.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return {
    command: [
      ...(isolated ? bubblewrap({ cwd, network, readable, writable }) : []),
      ...[python.executable, '-IBu', '-X', 'utf8', '-c', RUNNER],
    ],
    env: {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      // Each thread reserves address space, so on a big machine the defaults would use up memoryMb.
      OMP_NUM_THREADS: '1',
      MALLOC_ARENA_MAX: '1',
      ...(isolated && { HOME: SCRATCH, TMPDIR: SCRATCH }),
    },
    request: { name, file, code, input, env, memoryMb, path: [home, ...python.path] },
    ...{ cwd, timeoutMs, maxOutputBytes, onLog },
  };
}

function check(options: PythonToolOptions): void {
  const owner = options?.name ? `Python tool "${options.name}"` : 'pythonTool';
  checkOptions(owner, options, {
    name: 'string',
    description: 'string',
    input: 'object|function',
    file: 'string',
    code: 'string',
    timeoutMs: 'positive',
    retries: 'whole',
    retryBackoffMs: 'whole',
    memoryMb: 'count',
    maxOutputBytes: 'count',
    network: 'boolean',
    writable: 'boolean|array',
    readable: 'array',
    requireIsolation: 'boolean',
    env: 'object',
    cwd: 'string',
    python: 'string',
    onLog: 'function',
    confirm: 'boolean',
    pollable: 'boolean',
    readOnly: 'boolean',
    idempotent: 'boolean',
  });
  if (!options.file === !options.code) throw new MullError('bad_config', `${owner}: give either file or code.`);
  for (const option of ['env', 'readable', 'writable'] as const) {
    const wrong = Object.entries(options[option] ?? {}).find(([, value]) => typeof value !== 'string');
    if (wrong) throw new MullError('bad_config', `${owner}: ${option}[${wrong[0]}] must be a string.`);
  }
}

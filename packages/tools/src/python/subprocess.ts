import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { MullError } from '@mull/core';

export interface Job {
  command: string[];
  cwd: string;
  env: Record<string, string | undefined>;
  request: object;
  timeoutMs?: number;
  maxOutputBytes: number;
  onLog?(line: string): void;
}

/** Runs one attempt in a process group of its own, which is killed however the attempt ends. */
export async function runJob(job: Job, signal: AbortSignal): Promise<string> {
  signal.throwIfAborted();
  const [program = '', ...args] = job.command;
  const child = spawn(program, args, { cwd: job.cwd, env: job.env, detached: true, stdio: Array(4).fill('pipe') });
  const outputs = child.stdio.slice(1) as Readable[];
  const closed = new Promise((resolve) => child.on('close', resolve));
  let failure: unknown;
  let killed = false;

  function kill(reason?: unknown) {
    failure ??= reason;
    if (killed || !child.pid) return;
    killed = true;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch {
      // The group has gone already.
    }
  }

  const reply: Buffer[] = [];
  let bytes = 0;
  let lastLine = '';
  for (const output of outputs) {
    output.on('error', () => kill());
    output.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (output === outputs[2]) reply.push(chunk);
      if (bytes <= job.maxOutputBytes) return;
      kill(new Error(`The tool printed or returned too much: maxOutputBytes is ${job.maxOutputBytes}.`));
      output.destroy();
    });
  }
  for (const input of outputs.slice(0, 2)) {
    createInterface({ input, crlfDelay: Infinity })
      .on('error', () => kill())
      .on('line', (line) => {
        if (input === child.stderr) lastLine = line;
        try {
          job.onLog?.(line);
        } catch (error) {
          kill(error);
        }
      });
  }
  // stdin stays open, for the runner's watchdog. If the write fails, the exit status says why.
  child.stdin.on('error', () => {}).write(`${JSON.stringify(job.request)}\n`);

  const abort = () => kill(signal.reason);
  const late = () => kill(new MullError('timeout', `The tool timed out after ${job.timeoutMs} ms.`));
  const timer = job.timeoutMs && job.timeoutMs < 2 ** 31 ? setTimeout(late, job.timeoutMs) : undefined;
  signal.addEventListener('abort', abort);
  const [code, killedBy] = await once(child, 'exit').finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    kill();
  });
  // A process that left the group could hold the pipes open for ever.
  await Promise.race([closed, sleep(1000, undefined, { ref: false })]);
  for (const output of outputs) output.destroy();

  if (failure) throw failure;
  if (code !== 0 || !reply.length) {
    throw new Error(`Python ended with ${killedBy ?? `status ${code}`} and no result. ${lastLine}`.trim());
  }
  const { text, error } = JSON.parse(Buffer.concat(reply).toString());
  if (error) throw new Error(error);
  return text;
}
